<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="breakable" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="breakable.png" width="16" height="16"/>
 <tile id="0" type="brick">
  <properties>
   <property name="shape" value="solid"/>
  </properties>
 </tile>
</tileset>
