<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island_props" tilewidth="208" tileheight="128" tilecount="25" columns="0">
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
 <tile id="13">
  <image source="island/harbour.png" width="64" height="48"/>
 </tile>
 <tile id="14">
  <image source="island/deeps.png" width="48" height="48"/>
 </tile>
 <tile id="15">
  <image source="island/glacier.png" width="64" height="56"/>
 </tile>
 <tile id="16">
  <image source="island/avalanche.png" width="80" height="80"/>
 </tile>
 <tile id="17">
  <image source="island/depot.png" width="80" height="48"/>
 </tile>
 <tile id="18">
  <image source="island/snowfield.png" width="208" height="128"/>
 </tile>
 <tile id="19">
  <image source="island/fir.png" width="16" height="32"/>
 </tile>
 <tile id="20">
  <image source="island/pennants.png" width="48" height="24"/>
 </tile>
 <tile id="21">
  <image source="island/red_balloon.png" width="24" height="40"/>
 </tile>
 <tile id="22">
  <image source="island/blue_balloon.png" width="24" height="40"/>
 </tile>
 <tile id="23">
  <image source="island/pink_house.png" width="32" height="32"/>
 </tile>
 <tile id="24">
  <image source="island/green_house.png" width="32" height="32"/>
 </tile>
</tileset>
