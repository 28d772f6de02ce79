<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mine_props" tilewidth="96" tileheight="80" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="mine/bluecaps.png" width="48" height="48"/>
 </tile>
 <tile id="1">
  <image source="mine/crystals.png" width="64" height="64"/>
 </tile>
 <tile id="2">
  <image source="mine/blue_crystals.png" width="64" height="64"/>
 </tile>
 <tile id="3">
  <image source="mine/stalagmites.png" width="64" height="64"/>
 </tile>
 <tile id="4">
  <image source="mine/stalactites.png" width="64" height="64"/>
 </tile>
 <tile id="5">
  <image source="mine/mine_cart.png" width="64" height="48"/>
 </tile>
 <tile id="6">
  <image source="mine/crates.png" width="64" height="48"/>
 </tile>
 <tile id="7">
  <image source="mine/lantern.png" width="32" height="48"/>
 </tile>
 <tile id="8">
  <image source="mine/mine_entrance.png" width="96" height="80"/>
 </tile>
 <tile id="9">
  <image source="mine/ore_heap.png" width="80" height="48"/>
 </tile>
 <tile id="10">
  <image source="mine/kegs.png" width="48" height="48"/>
 </tile>
 <tile id="11">
  <image source="mine/winch.png" width="96" height="80"/>
 </tile>
 <tile id="12">
  <image source="mine/tea_table.png" width="64" height="48"/>
 </tile>
</tileset>
