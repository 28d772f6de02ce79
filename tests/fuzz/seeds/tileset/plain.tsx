<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="pea"><image width="8" height="8" source="pea.png"/></tile>
 <tile id="4" type="eel">
  <image width="16" height="10" source="eel.png"/>
 </tile>
</tileset>
