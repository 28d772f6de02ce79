<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island_props" tilewidth="80" tileheight="80" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="island/village.png" width="64" height="48"/>
 </tile>
 <tile id="1">
  <image source="island/treetops.png" width="64" height="80"/>
 </tile>
 <tile id="2">
  <image source="island/grotto.png" width="64" height="48"/>
 </tile>
 <tile id="3">
  <image source="island/mine.png" width="64" height="64"/>
 </tile>
 <tile id="4">
  <image source="island/works.png" width="80" height="64"/>
 </tile>
 <tile id="5">
  <image source="island/postmonster.png" width="64" height="80"/>
 </tile>
 <tile id="6">
  <image source="island/belfry.png" width="48" height="64"/>
 </tile>
 <tile id="7">
  <image source="island/mod_entrance.png" width="32" height="32"/>
 </tile>
 <tile id="8">
  <image source="island/lighthouse.png" width="32" height="64"/>
 </tile>
 <tile id="9">
  <image source="island/boat.png" width="32" height="32"/>
 </tile>
 <tile id="10">
  <image source="island/peak.png" width="64" height="56"/>
 </tile>
 <tile id="11">
  <image source="island/hill.png" width="40" height="32"/>
 </tile>
 <tile id="12">
  <image source="island/tree.png" width="32" height="32"/>
 </tile>
</tileset>
