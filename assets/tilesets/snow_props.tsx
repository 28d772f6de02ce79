<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow_props" tilewidth="136" tileheight="176" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="snow/tall_fir.png" width="68" height="124"/>
 </tile>
 <tile id="1">
  <image source="snow/fir.png" width="48" height="80"/>
 </tile>
 <tile id="2">
  <image source="snow/small_fir.png" width="32" height="48"/>
 </tile>
 <tile id="3">
  <image source="snow/chalet.png" width="112" height="92"/>
 </tile>
 <tile id="4">
  <image source="snow/kiosk.png" width="72" height="96"/>
 </tile>
 <tile id="5">
  <image source="snow/mammoth.png" width="104" height="76"/>
 </tile>
 <tile id="6">
  <image source="snow/old_postman.png" width="48" height="60"/>
 </tile>
 <tile id="7">
  <image source="snow/crystals.png" width="48" height="52"/>
 </tile>
 <tile id="8">
  <image source="snow/snowy_boulder.png" width="56" height="30"/>
 </tile>
 <tile id="9">
  <image source="snow/snowman.png" width="36" height="44"/>
 </tile>
 <tile id="10">
  <image source="snow/frozen_fall.png" width="80" height="144"/>
 </tile>
 <tile id="11">
  <image source="snow/icicles.png" width="96" height="48"/>
 </tile>
 <tile id="12">
  <image source="snow/skylight.png" width="96" height="72"/>
 </tile>
 <tile id="13">
  <image source="snow/longship.png" width="136" height="84"/>
 </tile>
 <tile id="14">
  <image source="snow/post_van.png" width="96" height="64"/>
 </tile>
 <tile id="15">
  <image source="snow/pylon.png" width="48" height="176"/>
 </tile>
</tileset>
