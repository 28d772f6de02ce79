<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ladder" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="ladder.png" width="16" height="16"/>
 <tile id="0">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
