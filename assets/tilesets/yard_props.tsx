<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard_props" tilewidth="112" tileheight="144" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="yard/belfry.png" width="112" height="144"/>
 </tile>
 <tile id="1">
  <image source="yard/crypt.png" width="64" height="64"/>
 </tile>
 <tile id="2">
  <image source="yard/dead_tree.png" width="64" height="80"/>
 </tile>
 <tile id="3">
  <image source="yard/angel.png" width="32" height="48"/>
 </tile>
 <tile id="4">
  <image source="yard/railings.png" width="48" height="32"/>
 </tile>
 <tile id="5">
  <image source="yard/tomb.png" width="48" height="32"/>
 </tile>
 <tile id="6">
  <image source="yard/pumpkins.png" width="32" height="16"/>
 </tile>
 <tile id="7">
  <image source="yard/yew.png" width="80" height="96"/>
 </tile>
 <tile id="8">
  <image source="yard/lychgate.png" width="80" height="64"/>
 </tile>
 <tile id="9">
  <image source="yard/open_grave.png" width="48" height="48"/>
 </tile>
 <tile id="10">
  <image source="yard/obelisk.png" width="48" height="64"/>
 </tile>
 <tile id="11">
  <image source="yard/lamplight.png" width="64" height="40"/>
 </tile>
 <tile id="12">
  <image source="yard/moon_shadow.png" width="112" height="56"/>
 </tile>
 <tile id="13">
  <image source="yard/copper_beech.png" width="96" height="96"/>
 </tile>
 <tile id="14">
  <image source="yard/cottage.png" width="80" height="80"/>
 </tile>
 <tile id="15">
  <image source="yard/scarecrow.png" width="40" height="56"/>
 </tile>
 <tile id="16">
  <image source="yard/flower_bed.png" width="48" height="24"/>
 </tile>
 <tile id="17">
  <image source="yard/cross.png" width="48" height="48"/>
 </tile>
</tileset>
