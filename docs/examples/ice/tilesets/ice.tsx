<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ice" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="ice.png" width="16" height="16"/>
 <tile id="0" type="ice">
  <properties>
   <property name="friction" type="float" value="0.1"/>
   <property name="shape" value="solid"/>
  </properties>
 </tile>
</tileset>
