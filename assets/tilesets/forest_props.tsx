<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest_props" tilewidth="240" tileheight="117" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="forest/tree_house.png" width="96" height="88"/>
 </tile>
 <tile id="1">
  <image source="forest/plum_house.png" width="96" height="88"/>
 </tile>
 <tile id="2">
  <image source="forest/buttress.png" width="176" height="64"/>
 </tile>
 <tile id="3">
  <image source="forest/sleeper.png" width="64" height="64"/>
 </tile>
 <tile id="4">
  <image source="forest/ivy.png" width="24" height="80"/>
 </tile>
 <tile id="5">
  <image source="forest/short_ivy.png" width="24" height="40"/>
 </tile>
 <tile id="6">
  <image source="forest/rope_rail.png" width="64" height="24"/>
 </tile>
 <tile id="7">
  <image source="forest/bird_box.png" width="24" height="32"/>
 </tile>
 <tile id="8">
  <image source="forest/knot_hole.png" width="32" height="32"/>
 </tile>
 <tile id="9">
  <image source="forest/toadstools.png" width="80" height="80"/>
 </tile>
 <tile id="10">
  <image source="forest/crown.png" width="240" height="117"/>
 </tile>
 <tile id="11">
  <image source="forest/spray.png" width="96" height="56"/>
 </tile>
 <tile id="12">
  <image source="forest/thicket.png" width="64" height="32"/>
 </tile>
</tileset>
