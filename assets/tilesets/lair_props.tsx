<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lair_props" tilewidth="208" tileheight="104" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="lair/heap.png" width="80" height="40"/>
 </tile>
 <tile id="1">
  <image source="lair/hoard.png" width="208" height="104"/>
 </tile>
 <tile id="2">
  <image source="lair/clerk.png" width="64" height="56"/>
 </tile>
 <tile id="3">
  <image source="lair/cabinets.png" width="64" height="80"/>
 </tile>
 <tile id="4">
  <image source="lair/portrait.png" width="48" height="56"/>
 </tile>
 <tile id="5">
  <image source="lair/web.png" width="48" height="48"/>
 </tile>
</tileset>
