<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="actors" tilewidth="96" tileheight="96" tilecount="50" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="hero">
  <image width="40" height="48" source="actors/hero.png"/>
 </tile>
 <tile id="1" type="trundle">
  <image width="32" height="24" source="actors/trundle.png"/>
 </tile>
 <tile id="2" type="inchling">
  <image width="32" height="24" source="actors/inchling.png"/>
 </tile>
 <tile id="3" type="dropnut">
  <image width="24" height="32" source="actors/dropnut.png"/>
 </tile>
 <tile id="4" type="peckish">
  <image width="40" height="32" source="actors/peckish.png"/>
 </tile>
 <tile id="5" type="gumdrop">
  <image width="24" height="24" source="actors/gumdrop.png"/>
 </tile>
 <tile id="6" type="puffle">
  <image width="24" height="24" source="actors/puffle.png"/>
 </tile>
 <tile id="7" type="rammy">
  <image width="40" height="32" source="actors/rammy.png"/>
 </tile>
 <tile id="8" type="blimpet">
  <image width="56" height="22" source="actors/blimpet.png"/>
 </tile>
 <tile id="9" type="sprocket">
  <image width="26" height="26" source="actors/sprocket.png"/>
 </tile>
 <tile id="10" type="glowmoth">
  <image width="32" height="24" source="actors/glowmoth.png"/>
 </tile>
 <tile id="11" type="lobber">
  <image width="40" height="32" source="actors/lobber.png"/>
 </tile>
 <tile id="12" type="parcelisk">
  <image width="32" height="32" source="actors/parcelisk.png"/>
 </tile>
 <tile id="13" type="stampbot">
  <image width="32" height="32" source="actors/stampbot.png"/>
 </tile>
 <tile id="14" type="postmonster">
  <image width="96" height="96" source="actors/postmonster.png"/>
 </tile>
 <tile id="15" type="flitter">
  <image width="24" height="16" source="actors/flitter.png"/>
 </tile>
 <tile id="16" type="big_flitter">
  <image width="40" height="24" source="actors/big_flitter.png"/>
 </tile>
 <tile id="17" type="cherry">
  <image width="16" height="16" source="actors/cherry.png"/>
 </tile>
 <tile id="18" type="biscuit">
  <image width="16" height="16" source="actors/biscuit.png"/>
 </tile>
 <tile id="19" type="letter">
  <image width="16" height="16" source="actors/letter.png"/>
 </tile>
 <tile id="20" type="jam">
  <image width="16" height="16" source="actors/jam.png"/>
 </tile>
 <tile id="21" type="cake">
  <image width="16" height="16" source="actors/cake.png"/>
 </tile>
 <tile id="22" type="parcel">
  <image width="16" height="16" source="actors/parcel.png"/>
 </tile>
 <tile id="23" type="stamp">
  <image width="16" height="16" source="actors/stamp.png"/>
 </tile>
 <tile id="24" type="ink">
  <image width="16" height="16" source="actors/ink.png"/>
 </tile>
 <tile id="25" type="teddy">
  <image width="16" height="16" source="actors/teddy.png"/>
 </tile>
 <tile id="26" type="key_red">
  <image width="16" height="16" source="actors/key_red.png"/>
 </tile>
 <tile id="27" type="key_yellow">
  <image width="16" height="16" source="actors/key_yellow.png"/>
 </tile>
 <tile id="28" type="key_green">
  <image width="16" height="16" source="actors/key_green.png"/>
 </tile>
 <tile id="29" type="key_blue">
  <image width="16" height="16" source="actors/key_blue.png"/>
 </tile>
 <tile id="30" type="holder_red">
  <image width="16" height="24" source="actors/holder_red.png"/>
 </tile>
 <tile id="31" type="holder_yellow">
  <image width="16" height="24" source="actors/holder_yellow.png"/>
 </tile>
 <tile id="32" type="holder_green">
  <image width="16" height="24" source="actors/holder_green.png"/>
 </tile>
 <tile id="33" type="holder_blue">
  <image width="16" height="24" source="actors/holder_blue.png"/>
 </tile>
 <tile id="34" type="door_red">
  <image width="16" height="48" source="actors/door_red.png"/>
 </tile>
 <tile id="35" type="door_yellow">
  <image width="16" height="48" source="actors/door_yellow.png"/>
 </tile>
 <tile id="36" type="door_green">
  <image width="16" height="48" source="actors/door_green.png"/>
 </tile>
 <tile id="37" type="door_blue">
  <image width="16" height="48" source="actors/door_blue.png"/>
 </tile>
 <tile id="38" type="doorway">
  <image width="32" height="48" source="actors/doorway.png"/>
 </tile>
 <tile id="39" type="switch">
  <image width="16" height="32" source="actors/switch.png"/>
 </tile>
 <tile id="40" type="bridge">
  <image width="16" height="16" source="actors/bridge.png"/>
 </tile>
 <tile id="41" type="lift">
  <image width="48" height="16" source="actors/lift.png"/>
 </tile>
 <tile id="42" type="falling_platform">
  <image width="32" height="16" source="actors/falling_platform.png"/>
 </tile>
 <tile id="43" type="arena_gate">
  <image width="16" height="16" source="actors/arena_gate.png"/>
 </tile>
 <tile id="44" type="checkpoint">
  <image width="40" height="40" source="actors/checkpoint.png"/>
 </tile>
 <tile id="45" type="sign">
  <image width="24" height="24" source="actors/sign.png"/>
 </tile>
 <tile id="46" type="exit">
  <image width="48" height="48" source="actors/exit.png"/>
 </tile>
 <tile id="47" type="secret_exit">
  <image width="48" height="48" source="actors/secret_exit.png"/>
 </tile>
 <tile id="48" type="marker">
  <image width="16" height="16" source="actors/marker.png"/>
 </tile>
 <tile id="49" type="inkwell">
  <image width="16" height="16" source="actors/inkwell.png"/>
 </tile>
</tileset>
