<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="MOD_NAME_actors" tilewidth="32" tileheight="32" tilecount="6" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="hero">
  <image width="16" height="24" source="generated/actor_hero.png"/>
 </tile>
 <tile id="1" type="drip">
  <image width="16" height="16" source="generated/actor_drip.png"/>
 </tile>
 <tile id="2" type="spark">
  <image width="9" height="9" source="generated/actor_spark.png"/>
 </tile>
 <tile id="3" type="lamp">
  <image width="16" height="32" source="generated/actor_lamp.png"/>
 </tile>
 <tile id="4" type="door">
  <image width="24" height="32" source="generated/actor_door.png"/>
 </tile>
 <tile id="5" type="beacon">
  <image width="32" height="32" source="generated/actor_beacon.png"/>
 </tile>
</tileset>
