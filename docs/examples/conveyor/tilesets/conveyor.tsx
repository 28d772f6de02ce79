<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="conveyor" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="conveyor.png" width="64" height="16"/>
 <tile id="0" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="0" duration="38"/>
   <frame tileid="1" duration="38"/>
   <frame tileid="2" duration="38"/>
   <frame tileid="3" duration="38"/>
  </animation>
 </tile>
</tileset>
