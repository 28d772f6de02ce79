<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="MOD_NAME" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="MOD_NAME.png" width="80" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="platform"/>
</tileset>
