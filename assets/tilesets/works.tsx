<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="works" tilewidth="16" tileheight="16" tilecount="1512" columns="24">
 <image source="works.png" width="384" height="1008"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="91" type="platform"/>
 <tile id="96" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="97" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="98" type="slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="99" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="100" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="101" type="slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="102" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="103" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="104" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="105" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="106" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="107" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="216" type="solid"/>
 <tile id="217" type="solid"/>
 <tile id="218" type="solid"/>
 <tile id="219" type="solid"/>
 <tile id="220" type="solid"/>
 <tile id="221" type="solid"/>
 <tile id="222" type="solid"/>
 <tile id="223" type="solid"/>
 <tile id="224" type="solid"/>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid"/>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid"/>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid"/>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="251" type="solid"/>
 <tile id="252" type="solid"/>
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="solid"/>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid"/>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid"/>
 <tile id="269" type="solid"/>
 <tile id="277" type="platform"/>
 <tile id="479" probability="0.3"/>
 <tile id="480" probability="0.3"/>
 <tile id="672" type="platform"/>
 <tile id="673" type="platform"/>
 <tile id="674" type="platform"/>
 <tile id="675" type="platform"/>
 <tile id="676" type="platform"/>
 <tile id="677" type="platform"/>
 <tile id="678" type="platform"/>
 <tile id="679" type="platform"/>
 <tile id="680" type="platform"/>
 <tile id="681" type="platform"/>
 <tile id="682" type="platform"/>
 <tile id="683" type="platform"/>
 <tile id="684" type="platform"/>
 <tile id="685" type="platform"/>
 <tile id="686" type="platform"/>
 <tile id="687" type="platform"/>
 <tile id="688" type="platform"/>
 <tile id="689" type="platform"/>
 <tile id="696" type="pole"/>
 <tile id="697" type="pole"/>
 <tile id="698" type="hazard">
  <animation>
   <frame tileid="698" duration="170"/>
   <frame tileid="699" duration="170"/>
   <frame tileid="700" duration="170"/>
   <frame tileid="701" duration="170"/>
  </animation>
 </tile>
 <tile id="699" type="hazard"/>
 <tile id="700" type="hazard"/>
 <tile id="701" type="hazard"/>
 <tile id="702" type="hazard" probability="0.2">
  <animation>
   <frame tileid="702" duration="170"/>
   <frame tileid="703" duration="170"/>
   <frame tileid="704" duration="170"/>
   <frame tileid="705" duration="170"/>
  </animation>
 </tile>
 <tile id="703" type="hazard" probability="0.2"/>
 <tile id="704" type="hazard" probability="0.2"/>
 <tile id="705" type="hazard" probability="0.2"/>
 <tile id="706" type="hazard"/>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="90"/>
   <frame tileid="709" duration="90"/>
   <frame tileid="710" duration="90"/>
   <frame tileid="711" duration="90"/>
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="90"/>
   <frame tileid="713" duration="90"/>
   <frame tileid="714" duration="90"/>
   <frame tileid="715" duration="90"/>
  </animation>
 </tile>
 <tile id="716" type="hazard">
  <animation>
   <frame tileid="716" duration="60"/>
   <frame tileid="717" duration="60"/>
   <frame tileid="718" duration="60"/>
  </animation>
 </tile>
 <tile id="717" type="hazard"/>
 <tile id="718" type="hazard"/>
 <tile id="719" probability="0.6"/>
 <tile id="720" type="hazard">
  <animation>
   <frame tileid="720" duration="60"/>
   <frame tileid="721" duration="60"/>
   <frame tileid="722" duration="60"/>
  </animation>
 </tile>
 <tile id="721" type="hazard"/>
 <tile id="722" type="hazard"/>
 <tile id="723" probability="0.4"/>
 <tile id="724" probability="0.6"/>
 <tile id="725" probability="0.4"/>
 <tile id="726" probability="0.6"/>
 <tile id="727" probability="0.4"/>
 <tile id="729" probability="2"/>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="110"/>
   <frame tileid="733" duration="110"/>
   <frame tileid="735" duration="110"/>
   <frame tileid="737" duration="110"/>
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="110"/>
   <frame tileid="734" duration="110"/>
   <frame tileid="736" duration="110"/>
   <frame tileid="738" duration="110"/>
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="130"/>
   <frame tileid="740" duration="130"/>
   <frame tileid="741" duration="130"/>
   <frame tileid="742" duration="130"/>
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="110"/>
   <frame tileid="757" duration="110"/>
   <frame tileid="759" duration="110"/>
   <frame tileid="761" duration="110"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="110"/>
   <frame tileid="758" duration="110"/>
   <frame tileid="760" duration="110"/>
   <frame tileid="762" duration="110"/>
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="130"/>
   <frame tileid="764" duration="130"/>
   <frame tileid="765" duration="130"/>
   <frame tileid="766" duration="130"/>
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="110"/>
   <frame tileid="772" duration="110"/>
   <frame tileid="776" duration="110"/>
   <frame tileid="780" duration="110"/>
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="110"/>
   <frame tileid="773" duration="110"/>
   <frame tileid="777" duration="110"/>
   <frame tileid="781" duration="110"/>
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="110"/>
   <frame tileid="774" duration="110"/>
   <frame tileid="778" duration="110"/>
   <frame tileid="782" duration="110"/>
  </animation>
 </tile>
 <tile id="771">
  <animation>
   <frame tileid="771" duration="110"/>
   <frame tileid="775" duration="110"/>
   <frame tileid="779" duration="110"/>
   <frame tileid="783" duration="110"/>
  </animation>
 </tile>
 <tile id="784" type="solid"/>
 <tile id="785" type="solid"/>
 <tile id="786" type="solid"/>
 <tile id="787" type="solid"/>
 <tile id="788" type="solid"/>
 <tile id="789" type="solid"/>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="110"/>
   <frame tileid="796" duration="110"/>
   <frame tileid="800" duration="110"/>
   <frame tileid="804" duration="110"/>
  </animation>
 </tile>
 <tile id="793">
  <animation>
   <frame tileid="793" duration="110"/>
   <frame tileid="797" duration="110"/>
   <frame tileid="801" duration="110"/>
   <frame tileid="805" duration="110"/>
  </animation>
 </tile>
 <tile id="794">
  <animation>
   <frame tileid="794" duration="110"/>
   <frame tileid="798" duration="110"/>
   <frame tileid="802" duration="110"/>
   <frame tileid="806" duration="110"/>
  </animation>
 </tile>
 <tile id="795">
  <animation>
   <frame tileid="795" duration="110"/>
   <frame tileid="799" duration="110"/>
   <frame tileid="803" duration="110"/>
   <frame tileid="807" duration="110"/>
  </animation>
 </tile>
 <tile id="808" type="solid"/>
 <tile id="809" type="solid"/>
 <tile id="810" type="solid"/>
 <tile id="811" type="solid"/>
 <tile id="812" type="solid"/>
 <tile id="813" type="solid"/>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="110"/>
   <frame tileid="820" duration="110"/>
   <frame tileid="824" duration="110"/>
   <frame tileid="828" duration="110"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="110"/>
   <frame tileid="821" duration="110"/>
   <frame tileid="825" duration="110"/>
   <frame tileid="829" duration="110"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="110"/>
   <frame tileid="822" duration="110"/>
   <frame tileid="826" duration="110"/>
   <frame tileid="830" duration="110"/>
  </animation>
 </tile>
 <tile id="819">
  <animation>
   <frame tileid="819" duration="110"/>
   <frame tileid="823" duration="110"/>
   <frame tileid="827" duration="110"/>
   <frame tileid="831" duration="110"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="110"/>
   <frame tileid="844" duration="110"/>
   <frame tileid="848" duration="110"/>
   <frame tileid="852" duration="110"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="110"/>
   <frame tileid="845" duration="110"/>
   <frame tileid="849" duration="110"/>
   <frame tileid="853" duration="110"/>
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="110"/>
   <frame tileid="846" duration="110"/>
   <frame tileid="850" duration="110"/>
   <frame tileid="854" duration="110"/>
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="110"/>
   <frame tileid="847" duration="110"/>
   <frame tileid="851" duration="110"/>
   <frame tileid="855" duration="110"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="100"/>
   <frame tileid="866" duration="100"/>
   <frame tileid="868" duration="100"/>
   <frame tileid="870" duration="100"/>
   <frame tileid="872" duration="100"/>
   <frame tileid="874" duration="100"/>
   <frame tileid="876" duration="100"/>
   <frame tileid="878" duration="100"/>
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="100"/>
   <frame tileid="867" duration="100"/>
   <frame tileid="869" duration="100"/>
   <frame tileid="871" duration="100"/>
   <frame tileid="873" duration="100"/>
   <frame tileid="875" duration="100"/>
   <frame tileid="877" duration="100"/>
   <frame tileid="879" duration="100"/>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="100"/>
   <frame tileid="890" duration="100"/>
   <frame tileid="892" duration="100"/>
   <frame tileid="894" duration="100"/>
   <frame tileid="896" duration="100"/>
   <frame tileid="898" duration="100"/>
   <frame tileid="900" duration="100"/>
   <frame tileid="902" duration="100"/>
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="100"/>
   <frame tileid="891" duration="100"/>
   <frame tileid="893" duration="100"/>
   <frame tileid="895" duration="100"/>
   <frame tileid="897" duration="100"/>
   <frame tileid="899" duration="100"/>
   <frame tileid="901" duration="100"/>
   <frame tileid="903" duration="100"/>
  </animation>
 </tile>
 <tile id="912" type="platform"/>
 <tile id="914" type="platform"/>
 <tile id="917" type="platform"/>
 <tile id="919" type="platform"/>
 <tile id="922" type="platform"/>
 <tile id="927" type="platform"/>
 <tile id="929" type="platform"/>
 <tile id="932" type="platform"/>
 <tile id="934" type="platform"/>
 <tile id="937" type="platform"/>
 <tile id="940" type="platform"/>
 <tile id="942" type="platform"/>
 <tile id="945" type="platform"/>
 <tile id="946" type="platform"/>
 <tile id="947" type="platform"/>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="170"/>
   <frame tileid="1096" duration="170"/>
   <frame tileid="1097" duration="170"/>
   <frame tileid="1098" duration="170"/>
  </animation>
 </tile>
 <tile id="1123" probability="0.4"/>
 <tile id="1140">
  <animation>
   <frame tileid="1140" duration="190"/>
   <frame tileid="1141" duration="190"/>
   <frame tileid="1142" duration="190"/>
   <frame tileid="1143" duration="190"/>
  </animation>
 </tile>
 <tile id="1144">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1145">
  <animation>
   <frame tileid="1145" duration="230"/>
   <frame tileid="1146" duration="230"/>
   <frame tileid="1147" duration="230"/>
   <frame tileid="1148" duration="230"/>
  </animation>
 </tile>
 <tile id="1296">
  <animation>
   <frame tileid="1296" duration="57"/>
   <frame tileid="1297" duration="57"/>
   <frame tileid="1298" duration="57"/>
   <frame tileid="1299" duration="57"/>
  </animation>
 </tile>
 <tile id="1300">
  <animation>
   <frame tileid="1300" duration="57"/>
   <frame tileid="1301" duration="57"/>
   <frame tileid="1302" duration="57"/>
   <frame tileid="1303" duration="57"/>
  </animation>
 </tile>
 <tile id="1304">
  <animation>
   <frame tileid="1304" duration="57"/>
   <frame tileid="1305" duration="57"/>
   <frame tileid="1306" duration="57"/>
   <frame tileid="1307" duration="57"/>
  </animation>
 </tile>
 <tile id="1308">
  <animation>
   <frame tileid="1308" duration="57"/>
   <frame tileid="1309" duration="57"/>
   <frame tileid="1310" duration="57"/>
   <frame tileid="1311" duration="57"/>
  </animation>
 </tile>
 <tile id="1312">
  <animation>
   <frame tileid="1312" duration="57"/>
   <frame tileid="1313" duration="57"/>
   <frame tileid="1314" duration="57"/>
   <frame tileid="1315" duration="57"/>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="57"/>
   <frame tileid="1317" duration="57"/>
   <frame tileid="1318" duration="57"/>
   <frame tileid="1319" duration="57"/>
  </animation>
 </tile>
 <tile id="1320" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
  <animation>
   <frame tileid="1320" duration="57"/>
   <frame tileid="1321" duration="57"/>
   <frame tileid="1322" duration="57"/>
   <frame tileid="1323" duration="57"/>
  </animation>
 </tile>
 <tile id="1321" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1322" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1323" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1324" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
  <animation>
   <frame tileid="1324" duration="57"/>
   <frame tileid="1325" duration="57"/>
   <frame tileid="1326" duration="57"/>
   <frame tileid="1327" duration="57"/>
  </animation>
 </tile>
 <tile id="1325" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1326" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1327" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1328" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
  <animation>
   <frame tileid="1328" duration="57"/>
   <frame tileid="1329" duration="57"/>
   <frame tileid="1330" duration="57"/>
   <frame tileid="1331" duration="57"/>
  </animation>
 </tile>
 <tile id="1329" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1330" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1331" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1332" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
  <animation>
   <frame tileid="1332" duration="57"/>
   <frame tileid="1333" duration="57"/>
   <frame tileid="1334" duration="57"/>
   <frame tileid="1335" duration="57"/>
  </animation>
 </tile>
 <tile id="1333" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1334" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1335" type="solid">
  <properties>
   <property name="conveyor" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="1336" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
  <animation>
   <frame tileid="1336" duration="57"/>
   <frame tileid="1337" duration="57"/>
   <frame tileid="1338" duration="57"/>
   <frame tileid="1339" duration="57"/>
  </animation>
 </tile>
 <tile id="1337" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1338" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1339" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1340" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
  <animation>
   <frame tileid="1340" duration="57"/>
   <frame tileid="1341" duration="57"/>
   <frame tileid="1342" duration="57"/>
   <frame tileid="1343" duration="57"/>
  </animation>
 </tile>
 <tile id="1341" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1342" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1343" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1344">
  <animation>
   <frame tileid="1344" duration="57"/>
   <frame tileid="1345" duration="57"/>
   <frame tileid="1346" duration="57"/>
   <frame tileid="1347" duration="57"/>
  </animation>
 </tile>
 <tile id="1348">
  <animation>
   <frame tileid="1348" duration="57"/>
   <frame tileid="1349" duration="57"/>
   <frame tileid="1350" duration="57"/>
   <frame tileid="1351" duration="57"/>
  </animation>
 </tile>
 <tile id="1352">
  <animation>
   <frame tileid="1352" duration="620"/>
   <frame tileid="1355" duration="620"/>
  </animation>
 </tile>
 <tile id="1353">
  <animation>
   <frame tileid="1353" duration="620"/>
   <frame tileid="1356" duration="620"/>
  </animation>
 </tile>
 <tile id="1354">
  <animation>
   <frame tileid="1354" duration="620"/>
   <frame tileid="1357" duration="620"/>
  </animation>
 </tile>
 <tile id="1358">
  <animation>
   <frame tileid="1358" duration="620"/>
   <frame tileid="1361" duration="620"/>
  </animation>
 </tile>
 <tile id="1359">
  <animation>
   <frame tileid="1359" duration="620"/>
   <frame tileid="1362" duration="620"/>
  </animation>
 </tile>
 <tile id="1360">
  <animation>
   <frame tileid="1360" duration="620"/>
   <frame tileid="1363" duration="620"/>
  </animation>
 </tile>
 <tile id="1368" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
  <animation>
   <frame tileid="1368" duration="57"/>
   <frame tileid="1369" duration="57"/>
   <frame tileid="1370" duration="57"/>
   <frame tileid="1371" duration="57"/>
  </animation>
 </tile>
 <tile id="1369" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1370" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1371" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1372" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
  <animation>
   <frame tileid="1372" duration="57"/>
   <frame tileid="1373" duration="57"/>
   <frame tileid="1374" duration="57"/>
   <frame tileid="1375" duration="57"/>
  </animation>
 </tile>
 <tile id="1373" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1374" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1375" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="1376">
  <animation>
   <frame tileid="1376" duration="620"/>
   <frame tileid="1379" duration="620"/>
  </animation>
 </tile>
 <tile id="1377">
  <animation>
   <frame tileid="1377" duration="620"/>
   <frame tileid="1380" duration="620"/>
  </animation>
 </tile>
 <tile id="1378">
  <animation>
   <frame tileid="1378" duration="620"/>
   <frame tileid="1381" duration="620"/>
  </animation>
 </tile>
 <tile id="1382">
  <animation>
   <frame tileid="1382" duration="620"/>
   <frame tileid="1385" duration="620"/>
  </animation>
 </tile>
 <tile id="1383">
  <animation>
   <frame tileid="1383" duration="620"/>
   <frame tileid="1386" duration="620"/>
  </animation>
 </tile>
 <tile id="1384">
  <animation>
   <frame tileid="1384" duration="620"/>
   <frame tileid="1387" duration="620"/>
  </animation>
 </tile>
 <tile id="1400">
  <animation>
   <frame tileid="1400" duration="620"/>
   <frame tileid="1403" duration="620"/>
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1401" duration="620"/>
   <frame tileid="1404" duration="620"/>
  </animation>
 </tile>
 <tile id="1402">
  <animation>
   <frame tileid="1402" duration="620"/>
   <frame tileid="1405" duration="620"/>
  </animation>
 </tile>
 <tile id="1408">
  <animation>
   <frame tileid="1408" duration="620"/>
   <frame tileid="1411" duration="620"/>
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1409" duration="620"/>
   <frame tileid="1412" duration="620"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="620"/>
   <frame tileid="1413" duration="620"/>
  </animation>
 </tile>
 <tile id="1416">
  <animation>
   <frame tileid="1416" duration="620"/>
   <frame tileid="1420" duration="620"/>
   <frame tileid="1424" duration="620"/>
   <frame tileid="1428" duration="620"/>
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1417" duration="620"/>
   <frame tileid="1421" duration="620"/>
   <frame tileid="1425" duration="620"/>
   <frame tileid="1429" duration="620"/>
  </animation>
 </tile>
 <tile id="1418">
  <animation>
   <frame tileid="1418" duration="620"/>
   <frame tileid="1422" duration="620"/>
   <frame tileid="1426" duration="620"/>
   <frame tileid="1430" duration="620"/>
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="620"/>
   <frame tileid="1423" duration="620"/>
   <frame tileid="1427" duration="620"/>
   <frame tileid="1431" duration="620"/>
  </animation>
 </tile>
 <tile id="1432">
  <animation>
   <frame tileid="1432" duration="620"/>
   <frame tileid="1435" duration="620"/>
  </animation>
 </tile>
 <tile id="1433">
  <animation>
   <frame tileid="1433" duration="620"/>
   <frame tileid="1436" duration="620"/>
  </animation>
 </tile>
 <tile id="1434">
  <animation>
   <frame tileid="1434" duration="620"/>
   <frame tileid="1437" duration="620"/>
  </animation>
 </tile>
 <tile id="1440">
  <animation>
   <frame tileid="1440" duration="620"/>
   <frame tileid="1444" duration="620"/>
   <frame tileid="1448" duration="620"/>
   <frame tileid="1452" duration="620"/>
  </animation>
 </tile>
 <tile id="1441">
  <animation>
   <frame tileid="1441" duration="620"/>
   <frame tileid="1445" duration="620"/>
   <frame tileid="1449" duration="620"/>
   <frame tileid="1453" duration="620"/>
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="620"/>
   <frame tileid="1446" duration="620"/>
   <frame tileid="1450" duration="620"/>
   <frame tileid="1454" duration="620"/>
  </animation>
 </tile>
 <tile id="1443">
  <animation>
   <frame tileid="1443" duration="620"/>
   <frame tileid="1447" duration="620"/>
   <frame tileid="1451" duration="620"/>
   <frame tileid="1455" duration="620"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="mixed" tile="10">
   <wangcolor name="ground" color="#ff7700" tile="10" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="39" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="40" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="46" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="49" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="ground top" type="edge" tile="85">
   <wangcolor name="ground top" color="#ff7700" tile="85" probability="1"/>
   <wangtile tileid="85" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="88" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="fake" type="mixed" tile="154">
   <wangcolor name="fake" color="#ff7700" tile="154" probability="1"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="157" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="160" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="178" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="179" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="181" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="182" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="184" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="186" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="187" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="189" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="190" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="192" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="193" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="194" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="199" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="200" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="201" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="202" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="block" type="mixed" tile="226">
   <wangcolor name="block" color="#ff7700" tile="226" probability="1"/>
   <wangtile tileid="217" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="218" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="219" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="220" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="222" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="224" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="225" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="228" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="229" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="230" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="231" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="232" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="233" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="234" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="235" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="236" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="237" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="239" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="240" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="241" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="242" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="243" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="244" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="245" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="246" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="247" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="248" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="249" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="250" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="252" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="253" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="254" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="255" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="256" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="257" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="258" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="259" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="261" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="262" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="263" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="265" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="block top" type="edge" tile="271">
   <wangcolor name="block top" color="#ff7700" tile="271" probability="1"/>
   <wangtile tileid="271" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="273" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="274" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="275" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="wall" type="mixed" tile="298">
   <wangcolor name="wall" color="#ff7700" tile="298" probability="1"/>
   <wangtile tileid="289" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="297" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="299" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="301" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="302" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="303" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="304" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="305" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="306" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="307" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="310" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="311" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="312" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="314" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="315" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="317" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="318" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="319" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="320" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="321" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="322" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="323" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="324" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="325" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="326" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="327" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="328" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="329" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="330" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="331" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="332" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="333" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="334" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="335" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="336" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="337" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="338" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="339" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="340" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="341" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="342" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="343" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="344" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="345" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="346" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="347" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="348" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="349" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="350" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="351" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="panel" type="mixed" tile="370">
   <wangcolor name="panel" color="#ff7700" tile="370" probability="1"/>
   <wangtile tileid="361" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="362" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="363" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="364" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="365" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="366" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="367" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="368" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="369" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="370" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="371" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="372" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="373" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="374" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="375" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="376" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="377" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="378" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="379" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="380" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="381" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="382" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="383" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="384" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="385" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="386" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="387" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="388" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="389" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="390" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="391" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="392" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="393" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="394" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="395" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="396" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="397" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="398" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="399" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="400" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="401" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="402" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="403" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="405" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="406" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="407" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="408" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="409" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="trunk" type="mixed" tile="442">
   <wangcolor name="trunk" color="#ff7700" tile="442" probability="1"/>
   <wangtile tileid="433" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="434" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="435" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="436" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="437" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="438" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="439" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="440" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="441" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="442" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="443" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="444" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="445" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="446" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="447" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="448" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="451" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="452" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="453" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="454" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="455" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="456" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="457" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="458" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="459" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="460" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="461" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="462" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="463" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="464" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="465" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="466" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="467" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="468" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="469" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="470" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="472" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="473" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="474" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="475" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="476" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="477" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="478" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="479" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="480" wangid="0,0,1,0,0,0,1,0"/>
  </wangset>
  <wangset name="leaves" type="mixed" tile="514">
   <wangcolor name="leaves" color="#ff7700" tile="514" probability="1"/>
   <wangtile tileid="505" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="506" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="507" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="508" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="509" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="510" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="511" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="512" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="513" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="514" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="515" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="516" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="517" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="518" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="519" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="520" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="521" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="522" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="523" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="524" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="525" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="526" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="527" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="528" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="529" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="530" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="531" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="532" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="533" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="534" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="535" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="536" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="537" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="538" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="539" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="540" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="541" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="542" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="543" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="544" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="545" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="546" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="547" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="548" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="549" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="550" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="551" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="552" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="553" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="554" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="556" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="557" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="558" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="559" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="560" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="561" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="562" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="563" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="564" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="565" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="566" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="cover" type="mixed" tile="586">
   <wangcolor name="cover" color="#ff7700" tile="586" probability="1"/>
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="581" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="582" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="583" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="584" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="585" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="586" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="587" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="588" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="589" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="590" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="591" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="592" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="593" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="594" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="595" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="596" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="597" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="598" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="599" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="600" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="601" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="602" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="603" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="604" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="605" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="606" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="607" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="608" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="609" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="610" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="611" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="612" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="613" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="614" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="615" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="616" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="617" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="618" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="619" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="620" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="621" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="622" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="623" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="624" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="625" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="626" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="627" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="628" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="629" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="630" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="631" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="632" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="633" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="634" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="635" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="638" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="639" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="plank top" type="edge" tile="649">
   <wangcolor name="plank top" color="#ff7700" tile="649" probability="1"/>
   <wangtile tileid="649" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="650" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="651" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="652" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="653" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="plank" type="edge" tile="673">
   <wangcolor name="plank" color="#ff7700" tile="673" probability="1"/>
   <wangtile tileid="673" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="674" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="675" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="676" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam top" type="edge" tile="655">
   <wangcolor name="beam top" color="#ff7700" tile="655" probability="1"/>
   <wangtile tileid="655" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="657" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="658" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="659" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam" type="edge" tile="679">
   <wangcolor name="beam" color="#ff7700" tile="679" probability="1"/>
   <wangtile tileid="679" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="680" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="681" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="682" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="683" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad top" type="edge" tile="661">
   <wangcolor name="pad top" color="#ff7700" tile="661" probability="1"/>
   <wangtile tileid="661" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="662" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="663" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="664" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="665" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad" type="edge" tile="685">
   <wangcolor name="pad" color="#ff7700" tile="685" probability="1"/>
   <wangtile tileid="685" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="686" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="687" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="688" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="689" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="terrace" type="mixed" tile="922">
   <wangcolor name="terrace" color="#ff7700" tile="922" probability="1"/>
   <wangtile tileid="913" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="914" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="915" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="916" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="917" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="918" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="919" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="920" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="921" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="922" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="923" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="924" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="925" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="926" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="927" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="928" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="929" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="930" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="931" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="932" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="933" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="934" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="935" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="936" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="937" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="938" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="939" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="940" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="941" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="942" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="943" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="944" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="945" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="946" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="947" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="948" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="949" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="950" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="951" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="952" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="953" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="954" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="955" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="956" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="957" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="958" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="959" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="960" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="961" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="962" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="963" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="964" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="965" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="966" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="967" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="968" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="969" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="970" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="971" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="strata rim" type="mixed" tile="994">
   <wangcolor name="strata rim" color="#ff7700" tile="994" probability="1"/>
   <wangtile tileid="985" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="986" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="987" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="988" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="989" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="990" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="991" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="992" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="993" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="994" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="995" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="996" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="997" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="998" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="999" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1000" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1001" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1002" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1003" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1004" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1005" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="1006" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1007" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1008" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1009" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="1010" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="1011" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1012" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1013" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1014" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1015" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="1016" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1017" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1018" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1019" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1020" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1021" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1022" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1023" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1024" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1025" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1026" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1027" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1028" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1029" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1030" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1031" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1032" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1033" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1034" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="1035" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1036" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1037" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1038" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1039" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1040" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1041" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1042" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="belt right top" type="edge" tile="1300">
   <wangcolor name="belt right top" color="#ff7700" tile="1300" probability="1"/>
   <wangtile tileid="1300" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1304" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1308" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="belt right" type="edge" tile="1324">
   <wangcolor name="belt right" color="#ff7700" tile="1324" probability="1"/>
   <wangtile tileid="1324" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1328" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1332" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="belt left top" type="edge" tile="1316">
   <wangcolor name="belt left top" color="#ff7700" tile="1316" probability="1"/>
   <wangtile tileid="1316" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1344" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1348" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="belt left" type="edge" tile="1340">
   <wangcolor name="belt left" color="#ff7700" tile="1340" probability="1"/>
   <wangtile tileid="1340" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1368" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1372" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
