<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave_props" tilewidth="112" tileheight="112" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="cave/glowcaps.png" width="112" height="112"/>
 </tile>
 <tile id="1">
  <image source="cave/pinkcaps.png" width="64" height="64"/>
 </tile>
 <tile id="2">
  <image source="cave/bluecaps.png" width="48" height="48"/>
 </tile>
 <tile id="3">
  <image source="cave/crystals.png" width="64" height="64"/>
 </tile>
 <tile id="4">
  <image source="cave/blue_crystals.png" width="64" height="64"/>
 </tile>
 <tile id="5">
  <image source="cave/stalagmites.png" width="64" height="64"/>
 </tile>
 <tile id="6">
  <image source="cave/stalactites.png" width="64" height="64"/>
 </tile>
 <tile id="7">
  <image source="cave/mine_cart.png" width="64" height="48"/>
 </tile>
 <tile id="8">
  <image source="cave/crates.png" width="64" height="48"/>
 </tile>
 <tile id="9">
  <image source="cave/lantern.png" width="32" height="48"/>
 </tile>
 <tile id="10">
  <image source="cave/mine_entrance.png" width="96" height="80"/>
 </tile>
 <tile id="11">
  <image source="cave/ribs.png" width="112" height="48"/>
 </tile>
</tileset>
