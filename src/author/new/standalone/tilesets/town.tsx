<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="town" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="town.png" width="128" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="5" type="solid"/>
 <tile id="6" type="platform"/>
 <tile id="7" type="solid"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
</tileset>
