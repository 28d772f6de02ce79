<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour_props" tilewidth="288" tileheight="136" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="harbour/pink_house.png" width="80" height="112"/>
 </tile>
 <tile id="1">
  <image source="harbour/blue_house.png" width="80" height="136"/>
 </tile>
 <tile id="2">
  <image source="harbour/sand_house.png" width="80" height="104"/>
 </tile>
 <tile id="3">
  <image source="harbour/fish_shop.png" width="112" height="112"/>
 </tile>
 <tile id="4">
  <image source="harbour/trawler.png" width="176" height="128"/>
 </tile>
 <tile id="5">
  <image source="harbour/wreck.png" width="208" height="128"/>
 </tile>
 <tile id="6">
  <image source="harbour/crane.png" width="112" height="128"/>
 </tile>
 <tile id="7">
  <image source="harbour/barrels.png" width="48" height="48"/>
 </tile>
 <tile id="8">
  <image source="harbour/pots.png" width="48" height="32"/>
 </tile>
 <tile id="9">
  <image source="harbour/net.png" width="64" height="48"/>
 </tile>
 <tile id="10">
  <image source="harbour/anchor.png" width="48" height="48"/>
 </tile>
 <tile id="11">
  <image source="harbour/coral.png" width="48" height="48"/>
 </tile>
 <tile id="12">
  <image source="harbour/sea_fan.png" width="48" height="48"/>
 </tile>
 <tile id="13">
  <image source="harbour/chest.png" width="32" height="32"/>
 </tile>
 <tile id="14">
  <image source="harbour/pile.png" width="64" height="96"/>
 </tile>
 <tile id="15">
  <image source="harbour/white_band.png" width="288" height="64"/>
 </tile>
 <tile id="16">
  <image source="harbour/red_band.png" width="288" height="64"/>
 </tile>
 <tile id="17">
  <image source="harbour/porthole.png" width="32" height="32"/>
 </tile>
 <tile id="18">
  <image source="harbour/lantern.png" width="112" height="112"/>
 </tile>
 <tile id="19">
  <image source="harbour/railing.png" width="64" height="32"/>
 </tile>
 <tile id="20">
  <image source="harbour/dresser.png" width="48" height="64"/>
 </tile>
 <tile id="21">
  <image source="harbour/hammock.png" width="64" height="48"/>
 </tile>
 <tile id="22">
  <image source="harbour/outfall.png" width="64" height="64"/>
 </tile>
 <tile id="23">
  <image source="harbour/ribs.png" width="112" height="72"/>
 </tile>
 <tile id="24">
  <image source="harbour/sea_pipes.png" width="72" height="104"/>
 </tile>
 <tile id="25">
  <image source="harbour/diver.png" width="40" height="40"/>
 </tile>
</tileset>
