<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="actors" tilewidth="104" tileheight="100" tilecount="153" columns="0" objectalignment="bottom">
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
 <tile id="50" type="hint">
  <image width="24" height="32" source="actors/hint.png"/>
 </tile>
 <tile id="51" type="springcap">
  <image width="32" height="32" source="actors/springcap.png"/>
 </tile>
 <tile id="52" type="cloudlet">
  <image width="56" height="22" source="actors/cloudlet.png"/>
 </tile>
 <tile id="53" type="village_hen">
  <image width="20" height="20" source="actors/village_hen.png"/>
 </tile>
 <tile id="54" type="village_neighbour">
  <image width="48" height="56" source="actors/village_neighbour.png"/>
 </tile>
 <tile id="55" type="twangle">
  <image width="32" height="40" source="actors/twangle.png"/>
 </tile>
 <tile id="56" type="fusspot">
  <image width="32" height="36" source="actors/fusspot.png"/>
 </tile>
 <tile id="57" type="trow">
  <image width="48" height="36" source="actors/trow.png"/>
 </tile>
 <tile id="58" type="huffer">
  <image width="40" height="24" source="actors/huffer.png"/>
 </tile>
 <tile id="59" type="firebowl">
  <image width="24" height="28" source="actors/firebowl.png"/>
 </tile>
 <tile id="60" type="lamplily">
  <image width="48" height="48" source="actors/lamplily.png"/>
 </tile>
 <tile id="61" type="deeps_lamp">
  <image width="16" height="16" source="actors/deeps_lamp.png"/>
 </tile>
 <tile id="62" type="cave_glow">
  <image width="16" height="16" source="actors/cave_glow.png"/>
 </tile>
 <tile id="63" type="nipper">
  <image width="40" height="32" source="actors/nipper.png"/>
 </tile>
 <tile id="64" type="bloater">
  <image width="36" height="36" source="actors/bloater.png"/>
 </tile>
 <tile id="65" type="wobbler">
  <image width="32" height="32" source="actors/wobbler.png"/>
 </tile>
 <tile id="66" type="gullet">
  <image width="36" height="28" source="actors/gullet.png"/>
 </tile>
 <tile id="67" type="harbour_sprat">
  <image width="12" height="8" source="actors/harbour_sprat.png"/>
 </tile>
 <tile id="68" type="inkspector">
  <image width="104" height="100" source="actors/inkspector.png"/>
 </tile>
 <tile id="69" type="harbour_dinghy">
  <image width="60" height="24" source="actors/harbour_dinghy.png"/>
 </tile>
 <tile id="70" type="bath_duck">
  <image width="80" height="48" source="actors/bath_duck.png"/>
 </tile>
 <tile id="71" type="sea_plug">
  <image width="68" height="60" source="actors/sea_plug.png"/>
 </tile>
 <tile id="72" type="sea_tap">
  <image width="68" height="72" source="actors/sea_tap.png"/>
 </tile>
 <tile id="73" type="coast_windsock">
  <image width="52" height="44" source="actors/coast_windsock.png"/>
 </tile>
 <tile id="74" type="storm_lamp">
  <image width="8" height="10" source="actors/storm_lamp.png"/>
 </tile>
 <tile id="75" type="tobogguin">
  <image width="40" height="32" source="actors/tobogguin.png"/>
 </tile>
 <tile id="76" type="snivel">
  <image width="64" height="48" source="actors/snivel.png"/>
 </tile>
 <tile id="77" type="dripfang">
  <image width="24" height="24" source="actors/dripfang.png"/>
 </tile>
 <tile id="78" type="glacier_stone">
  <image width="32" height="24" source="actors/glacier_stone.png"/>
 </tile>
 <tile id="79" type="avalanche_fence">
  <image width="56" height="96" source="actors/avalanche_fence.png"/>
 </tile>
 <tile id="80" type="franker">
  <image width="32" height="32" source="actors/franker.png"/>
 </tile>
 <tile id="81" type="forkling">
  <image width="40" height="44" source="actors/forkling.png"/>
 </tile>
 <tile id="82" type="nixie">
  <image width="28" height="28" source="actors/nixie.png"/>
 </tile>
 <tile id="83" type="nixie_tube">
  <image width="36" height="48" source="actors/nixie_tube.png"/>
 </tile>
 <tile id="84" type="depot_case">
  <image width="32" height="36" source="actors/depot_case.png"/>
 </tile>
 <tile id="85" type="depot_hatch">
  <image width="44" height="45" source="actors/depot_hatch.png"/>
 </tile>
 <tile id="86" type="depot_scales">
  <image width="64" height="64" source="actors/depot_scales.png"/>
 </tile>
 <tile id="87" type="depot_switch">
  <image width="16" height="32" source="actors/depot_switch.png"/>
 </tile>
 <tile id="88" type="granny_thimble">
  <image width="48" height="56" source="actors/granny_thimble.png"/>
 </tile>
 <tile id="89" type="hermit_hob">
  <image width="48" height="56" source="actors/hermit_hob.png"/>
 </tile>
 <tile id="90" type="foreman_grubb">
  <image width="48" height="56" source="actors/foreman_grubb.png"/>
 </tile>
 <tile id="91" type="bogey_boris">
  <image width="48" height="56" source="actors/bogey_boris.png"/>
 </tile>
 <tile id="92" type="skipper_bram">
  <image width="48" height="56" source="actors/skipper_bram.png"/>
 </tile>
 <tile id="93" type="keeper_maud">
  <image width="48" height="56" source="actors/keeper_maud.png"/>
 </tile>
 <tile id="94" type="ice_cream_ivor">
  <image width="48" height="56" source="actors/ice_cream_ivor.png"/>
 </tile>
 <tile id="95" type="miss_lanche">
  <image width="48" height="56" source="actors/miss_lanche.png"/>
 </tile>
 <tile id="96" type="foreman_dunnage">
  <image width="48" height="56" source="actors/foreman_dunnage.png"/>
 </tile>
 <tile id="97" type="engineer_tansy">
  <image width="48" height="56" source="actors/engineer_tansy.png"/>
 </tile>
 <tile id="98" type="professor_tuft">
  <image width="48" height="56" source="actors/professor_tuft.png"/>
 </tile>
 <tile id="99" type="skerrit">
  <image width="48" height="40" source="actors/skerrit.png"/>
 </tile>
 <tile id="100" type="yaffle">
  <image width="48" height="28" source="actors/yaffle.png"/>
 </tile>
 <tile id="101" type="danglet">
  <image width="32" height="20" source="actors/danglet.png"/>
 </tile>
 <tile id="102" type="belfry_pumpkin">
  <image width="24" height="24" source="actors/belfry_pumpkin.png"/>
 </tile>
 <tile id="103" type="belfry_bell">
  <image width="32" height="40" source="actors/belfry_bell.png"/>
 </tile>
 <tile id="104" type="belfry_rubble">
  <image width="36" height="28" source="actors/belfry_rubble.png"/>
 </tile>
 <tile id="105" type="belfry_gate">
  <image width="16" height="68" source="actors/belfry_gate.png"/>
 </tile>
 <tile id="106" type="count_vesper">
  <image width="48" height="56" source="actors/count_vesper.png"/>
 </tile>
 <tile id="107" type="tinhat_flitter">
  <image width="24" height="20" source="actors/tinhat_flitter.png"/>
 </tile>
 <tile id="108" type="count_flitter">
  <image width="80" height="56" source="actors/count_flitter.png"/>
 </tile>
 <tile id="109" type="coast_puffin">
  <image width="24" height="20" source="actors/coast_puffin.png"/>
 </tile>
 <tile id="110" type="avalanche_checkpoint">
  <image width="40" height="40" source="actors/avalanche_checkpoint.png"/>
 </tile>
 <tile id="111" type="tidewater_checkpoint">
  <image width="40" height="40" source="actors/tidewater_checkpoint.png"/>
 </tile>
 <tile id="112" type="deputy_postmonster">
  <image width="96" height="96" source="actors/deputy_postmonster.png"/>
 </tile>
 <tile id="113" type="map_gate">
  <image width="16" height="16" source="actors/map_gate.png"/>
 </tile>
 <tile id="114" type="map_gull">
  <image width="16" height="8" source="actors/map_gull.png"/>
 </tile>
 <tile id="115" type="entrance">
  <image width="16" height="16" source="actors/entrance.png"/>
 </tile>
 <tile id="116" type="free_entrance">
  <image width="16" height="16" source="actors/free_entrance.png"/>
 </tile>
 <tile id="117" type="secret">
  <image width="24" height="24" source="actors/secret.png"/>
 </tile>
 <tile id="118" type="rooftop">
  <image width="24" height="24" source="actors/rooftop.png"/>
 </tile>
 <tile id="119" type="village_news">
  <image width="24" height="24" source="actors/village_news.png"/>
 </tile>
 <tile id="120" type="arena">
  <image width="24" height="24" source="actors/arena.png"/>
 </tile>
 <tile id="121" type="postmonster_arena">
  <image width="24" height="24" source="actors/postmonster_arena.png"/>
 </tile>
 <tile id="122" type="bat_hunt">
  <image width="24" height="24" source="actors/bat_hunt.png"/>
 </tile>
 <tile id="123" type="roost">
  <image width="24" height="24" source="actors/roost.png"/>
 </tile>
 <tile id="124" type="belfry_light">
  <image width="24" height="24" source="actors/belfry_light.png"/>
 </tile>
 <tile id="125" type="tidewater">
  <image width="24" height="24" source="actors/tidewater.png"/>
 </tile>
 <tile id="126" type="coast_rigging">
  <image width="24" height="24" source="actors/coast_rigging.png"/>
 </tile>
 <tile id="127" type="coast_gale">
  <image width="24" height="24" source="actors/coast_gale.png"/>
 </tile>
 <tile id="128" type="coast_storm">
  <image width="24" height="24" source="actors/coast_storm.png"/>
 </tile>
 <tile id="129" type="great_lamp">
  <image width="24" height="24" source="actors/great_lamp.png"/>
 </tile>
 <tile id="130" type="snow_flurry">
  <image width="24" height="24" source="actors/snow_flurry.png"/>
 </tile>
 <tile id="131" type="avalanche">
  <image width="24" height="24" source="actors/avalanche.png"/>
 </tile>
 <tile id="132" type="avalanche_run">
  <image width="24" height="24" source="actors/avalanche_run.png"/>
 </tile>
 <tile id="133" type="homecoming_credit">
  <image width="24" height="24" source="actors/homecoming_credit.png"/>
 </tile>
 <tile id="134" type="homecoming_fireworks">
  <image width="24" height="24" source="actors/homecoming_fireworks.png"/>
 </tile>
 <tile id="135" type="bramble_twangle">
  <image width="32" height="40" source="actors/bramble_twangle.png"/>
 </tile>
 <tile id="136" type="roving_twangle">
  <image width="32" height="40" source="actors/roving_twangle.png"/>
 </tile>
 <tile id="137" type="dawdling_blimpet">
  <image width="56" height="22" source="actors/dawdling_blimpet.png"/>
 </tile>
 <tile id="138" type="mine_express">
  <image width="48" height="16" source="actors/mine_express.png"/>
 </tile>
 <tile id="139" type="depot_timer">
  <image width="16" height="32" source="actors/depot_timer.png"/>
 </tile>
 <tile id="140" type="avalanche_ski_lift">
  <image width="24" height="24" source="actors/avalanche_ski_lift.png"/>
 </tile>
 <tile id="141" type="belfry_gloom">
  <image width="24" height="24" source="actors/belfry_gloom.png"/>
 </tile>
 <tile id="142" type="wild_pigeon">
  <image width="24" height="20" source="actors/wild_pigeon.png"/>
 </tile>
 <tile id="143" type="wild_canary">
  <image width="24" height="20" source="actors/wild_canary.png"/>
 </tile>
 <tile id="144" type="wild_finch">
  <image width="24" height="20" source="actors/wild_finch.png"/>
 </tile>
 <tile id="145" type="wild_mole">
  <image width="24" height="24" source="actors/wild_mole.png"/>
 </tile>
 <tile id="146" type="wild_hare">
  <image width="24" height="24" source="actors/wild_hare.png"/>
 </tile>
 <tile id="147" type="wild_mouse">
  <image width="24" height="24" source="actors/wild_mouse.png"/>
 </tile>
 <tile id="148" type="wild_bookworm">
  <image width="24" height="24" source="actors/wild_bookworm.png"/>
 </tile>
 <tile id="149" type="wild_snail">
  <image width="24" height="24" source="actors/wild_snail.png"/>
 </tile>
 <tile id="150" type="wild_butterflies">
  <image width="10" height="8" source="actors/wild_butterflies.png"/>
 </tile>
 <tile id="151" type="wild_fireflies">
  <image width="10" height="8" source="actors/wild_fireflies.png"/>
 </tile>
 <tile id="152" type="wild_terns">
  <image width="16" height="8" source="actors/wild_terns.png"/>
 </tile>
</tileset>
