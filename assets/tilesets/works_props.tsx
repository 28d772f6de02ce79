<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="works_props" tilewidth="128" tileheight="128" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="works/boiler.png" width="96" height="128"/>
 </tile>
 <tile id="1">
  <image source="works/sorter.png" width="128" height="96"/>
 </tile>
 <tile id="2">
  <image source="works/pigeonholes.png" width="80" height="64"/>
 </tile>
 <tile id="3">
  <image source="works/mail_sacks.png" width="64" height="48"/>
 </tile>
 <tile id="4">
  <image source="works/parcels.png" width="64" height="48"/>
 </tile>
 <tile id="5">
  <image source="works/clock.png" width="48" height="48"/>
 </tile>
 <tile id="6">
  <image source="works/lamp.png" width="48" height="48"/>
 </tile>
 <tile id="7">
  <image source="works/window.png" width="48" height="48"/>
 </tile>
 <tile id="8">
  <image source="works/poster.png" width="32" height="48"/>
 </tile>
</tileset>
