<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="deeps_props" tilewidth="96" tileheight="112" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="deeps/colossus.png" width="96" height="112"/>
 </tile>
 <tile id="1">
  <image source="deeps/gateway.png" width="96" height="96"/>
 </tile>
 <tile id="2">
  <image source="deeps/stumps.png" width="64" height="64"/>
 </tile>
 <tile id="3">
  <image source="deeps/hand.png" width="64" height="64"/>
 </tile>
 <tile id="4">
  <image source="deeps/bed.png" width="96" height="64"/>
 </tile>
 <tile id="5">
  <image source="deeps/crystals.png" width="64" height="64"/>
 </tile>
</tileset>
