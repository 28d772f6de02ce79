<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow_props" tilewidth="192" tileheight="160" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="meadow/oak.png" width="144" height="160"/>
 </tile>
 <tile id="1">
  <image source="meadow/apple_tree.png" width="96" height="112"/>
 </tile>
 <tile id="2">
  <image source="meadow/blossom_tree.png" width="96" height="112"/>
 </tile>
 <tile id="3">
  <image source="meadow/bush.png" width="64" height="32"/>
 </tile>
 <tile id="4">
  <image source="meadow/blossom_bush.png" width="48" height="32"/>
 </tile>
 <tile id="5">
  <image source="meadow/cottage.png" width="128" height="112"/>
 </tile>
 <tile id="6">
  <image source="meadow/red_house.png" width="112" height="144"/>
 </tile>
 <tile id="7">
  <image source="meadow/teal_house.png" width="112" height="144"/>
 </tile>
 <tile id="8">
  <image source="meadow/post_office.png" width="160" height="128"/>
 </tile>
 <tile id="9">
  <image source="meadow/well.png" width="48" height="64"/>
 </tile>
 <tile id="10">
  <image source="meadow/lamp.png" width="16" height="64"/>
 </tile>
 <tile id="11">
  <image source="meadow/fence.png" width="48" height="16"/>
 </tile>
 <tile id="12">
  <image source="meadow/sunflowers.png" width="48" height="48"/>
 </tile>
 <tile id="13">
  <image source="meadow/stones.png" width="48" height="32"/>
 </tile>
 <tile id="14">
  <image source="meadow/toadstools.png" width="48" height="48"/>
 </tile>
 <tile id="15">
  <image source="meadow/canopy.png" width="192" height="102"/>
 </tile>
 <tile id="16">
  <image source="meadow/small_canopy.png" width="112" height="75"/>
 </tile>
 <tile id="17">
  <image source="meadow/dark_canopy.png" width="160" height="84"/>
 </tile>
 <tile id="18">
  <image source="meadow/bunting.png" width="96" height="32"/>
 </tile>
 <tile id="19">
  <image source="meadow/roots.png" width="96" height="32"/>
 </tile>
 <tile id="20">
  <image source="meadow/hollow.png" width="32" height="32"/>
 </tile>
 <tile id="21">
  <image source="meadow/clump.png" width="88" height="60"/>
 </tile>
</tileset>
