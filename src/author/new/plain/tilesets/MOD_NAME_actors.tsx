<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="MOD_NAME_actors" tilewidth="24" tileheight="28" tilecount="1" columns="0" objectalignment="bottom">
 <tile id="0" type="MOD_NAME_toadstool">
  <image width="24" height="28" source="MOD_NAME_toadstool.png"/>
 </tile>
</tileset>
