<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow" tilewidth="16" tileheight="16" tilecount="1128" columns="24">
 <image source="snow.png" width="384" height="752"/>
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
 <tile id="216" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="217" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="218" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="219" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="220" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="221" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="222" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="223" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="224" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="225" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="226" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="227" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="228" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="229" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="230" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="231" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="232" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="233" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="234" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="235" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="236" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="237" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="238" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="239" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="240" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="241" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="242" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="243" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="244" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="245" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="246" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="247" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="248" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="249" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="250" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="251" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="252" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="253" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="254" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="255" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="256" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="257" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="258" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="259" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="260" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="261" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="262" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="263" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="264" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="265" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="266" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="267" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="268" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="269" type="solid">
  <properties>
   <property name="friction" type="float" value="0.12"/>
  </properties>
 </tile>
 <tile id="277" type="platform"/>
 <tile id="528" type="platform"/>
 <tile id="529" type="platform"/>
 <tile id="530" type="platform"/>
 <tile id="531" type="platform"/>
 <tile id="532" type="platform"/>
 <tile id="533" type="platform"/>
 <tile id="534" type="platform"/>
 <tile id="535" type="platform"/>
 <tile id="536" type="platform"/>
 <tile id="537" type="platform"/>
 <tile id="538" type="platform"/>
 <tile id="539" type="platform"/>
 <tile id="540" type="platform"/>
 <tile id="541" type="platform"/>
 <tile id="542" type="platform"/>
 <tile id="543" type="platform"/>
 <tile id="544" type="platform"/>
 <tile id="545" type="platform"/>
 <tile id="552" type="pole"/>
 <tile id="553" type="pole"/>
 <tile id="554" type="hazard">
  <animation>
   <frame tileid="554" duration="170"/>
   <frame tileid="555" duration="170"/>
   <frame tileid="556" duration="170"/>
   <frame tileid="557" duration="170"/>
  </animation>
 </tile>
 <tile id="555" type="hazard"/>
 <tile id="556" type="hazard"/>
 <tile id="557" type="hazard"/>
 <tile id="558" type="hazard" probability="0.2">
  <animation>
   <frame tileid="558" duration="170"/>
   <frame tileid="559" duration="170"/>
   <frame tileid="560" duration="170"/>
   <frame tileid="561" duration="170"/>
  </animation>
 </tile>
 <tile id="559" type="hazard" probability="0.2"/>
 <tile id="560" type="hazard" probability="0.2"/>
 <tile id="561" type="hazard" probability="0.2"/>
 <tile id="562" type="hazard"/>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="90"/>
   <frame tileid="565" duration="90"/>
   <frame tileid="566" duration="90"/>
   <frame tileid="567" duration="90"/>
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="90"/>
   <frame tileid="569" duration="90"/>
   <frame tileid="570" duration="90"/>
   <frame tileid="571" duration="90"/>
  </animation>
 </tile>
 <tile id="572" type="hazard"/>
 <tile id="573" type="hazard"/>
 <tile id="574" type="hazard"/>
 <tile id="575" type="hazard"/>
 <tile id="577" probability="0.4"/>
 <tile id="579" probability="0.4"/>
 <tile id="581" probability="0.4"/>
 <tile id="582" probability="0.6">
  <animation>
   <frame tileid="582" duration="700"/>
   <frame tileid="583" duration="700"/>
  </animation>
 </tile>
 <tile id="583" probability="0.6"/>
 <tile id="585">
  <animation>
   <frame tileid="585" duration="480"/>
   <frame tileid="586" duration="480"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="550"/>
   <frame tileid="589" duration="550"/>
  </animation>
 </tile>
 <tile id="591">
  <animation>
   <frame tileid="591" duration="620"/>
   <frame tileid="592" duration="620"/>
  </animation>
 </tile>
 <tile id="600" type="platform"/>
 <tile id="602" type="platform"/>
 <tile id="605" type="platform"/>
 <tile id="607" type="platform"/>
 <tile id="610" type="platform"/>
 <tile id="615" type="platform"/>
 <tile id="617" type="platform"/>
 <tile id="620" type="platform"/>
 <tile id="622" type="platform"/>
 <tile id="625" type="platform"/>
 <tile id="628" type="platform"/>
 <tile id="630" type="platform"/>
 <tile id="633" type="platform"/>
 <tile id="634" type="platform"/>
 <tile id="635" type="platform"/>
 <tile id="783">
  <animation>
   <frame tileid="783" duration="170"/>
   <frame tileid="784" duration="170"/>
   <frame tileid="785" duration="170"/>
   <frame tileid="786" duration="170"/>
  </animation>
 </tile>
 <tile id="811" probability="0.4"/>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="190"/>
   <frame tileid="829" duration="190"/>
   <frame tileid="830" duration="190"/>
   <frame tileid="831" duration="190"/>
  </animation>
 </tile>
 <tile id="832">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="833">
  <animation>
   <frame tileid="833" duration="230"/>
   <frame tileid="834" duration="230"/>
   <frame tileid="835" duration="230"/>
   <frame tileid="836" duration="230"/>
  </animation>
 </tile>
 <tile id="852">
  <animation>
   <frame tileid="852" duration="620"/>
   <frame tileid="856" duration="620"/>
  </animation>
 </tile>
 <tile id="853">
  <animation>
   <frame tileid="853" duration="620"/>
   <frame tileid="857" duration="620"/>
  </animation>
 </tile>
 <tile id="854">
  <animation>
   <frame tileid="854" duration="620"/>
   <frame tileid="858" duration="620"/>
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="620"/>
   <frame tileid="859" duration="620"/>
  </animation>
 </tile>
 <tile id="860">
  <animation>
   <frame tileid="860" duration="620"/>
   <frame tileid="862" duration="620"/>
  </animation>
 </tile>
 <tile id="861">
  <animation>
   <frame tileid="861" duration="620"/>
   <frame tileid="863" duration="620"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="620"/>
   <frame tileid="880" duration="620"/>
  </animation>
 </tile>
 <tile id="877">
  <animation>
   <frame tileid="877" duration="620"/>
   <frame tileid="881" duration="620"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="620"/>
   <frame tileid="882" duration="620"/>
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="620"/>
   <frame tileid="883" duration="620"/>
  </animation>
 </tile>
 <tile id="884">
  <animation>
   <frame tileid="884" duration="620"/>
   <frame tileid="886" duration="620"/>
  </animation>
 </tile>
 <tile id="885">
  <animation>
   <frame tileid="885" duration="620"/>
   <frame tileid="887" duration="620"/>
  </animation>
 </tile>
 <tile id="900">
  <animation>
   <frame tileid="900" duration="620"/>
   <frame tileid="904" duration="620"/>
  </animation>
 </tile>
 <tile id="901">
  <animation>
   <frame tileid="901" duration="620"/>
   <frame tileid="905" duration="620"/>
  </animation>
 </tile>
 <tile id="902">
  <animation>
   <frame tileid="902" duration="620"/>
   <frame tileid="906" duration="620"/>
  </animation>
 </tile>
 <tile id="903">
  <animation>
   <frame tileid="903" duration="620"/>
   <frame tileid="907" duration="620"/>
  </animation>
 </tile>
 <tile id="908">
  <animation>
   <frame tileid="908" duration="110"/>
   <frame tileid="909" duration="110"/>
   <frame tileid="910" duration="110"/>
   <frame tileid="911" duration="110"/>
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="110"/>
   <frame tileid="933" duration="110"/>
   <frame tileid="934" duration="110"/>
   <frame tileid="935" duration="110"/>
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="984" duration="620"/>
   <frame tileid="987" duration="620"/>
   <frame tileid="990" duration="620"/>
   <frame tileid="993" duration="620"/>
  </animation>
 </tile>
 <tile id="985">
  <animation>
   <frame tileid="985" duration="620"/>
   <frame tileid="988" duration="620"/>
   <frame tileid="991" duration="620"/>
   <frame tileid="994" duration="620"/>
  </animation>
 </tile>
 <tile id="986">
  <animation>
   <frame tileid="986" duration="620"/>
   <frame tileid="989" duration="620"/>
   <frame tileid="992" duration="620"/>
   <frame tileid="995" duration="620"/>
  </animation>
 </tile>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="620"/>
   <frame tileid="998" duration="620"/>
   <frame tileid="1000" duration="620"/>
   <frame tileid="1002" duration="620"/>
  </animation>
 </tile>
 <tile id="997">
  <animation>
   <frame tileid="997" duration="620"/>
   <frame tileid="999" duration="620"/>
   <frame tileid="1001" duration="620"/>
   <frame tileid="1003" duration="620"/>
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="620"/>
   <frame tileid="1011" duration="620"/>
   <frame tileid="1014" duration="620"/>
   <frame tileid="1017" duration="620"/>
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="620"/>
   <frame tileid="1012" duration="620"/>
   <frame tileid="1015" duration="620"/>
   <frame tileid="1018" duration="620"/>
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="620"/>
   <frame tileid="1013" duration="620"/>
   <frame tileid="1016" duration="620"/>
   <frame tileid="1019" duration="620"/>
  </animation>
 </tile>
 <tile id="1020">
  <animation>
   <frame tileid="1020" duration="620"/>
   <frame tileid="1022" duration="620"/>
   <frame tileid="1024" duration="620"/>
   <frame tileid="1026" duration="620"/>
  </animation>
 </tile>
 <tile id="1021">
  <animation>
   <frame tileid="1021" duration="620"/>
   <frame tileid="1023" duration="620"/>
   <frame tileid="1025" duration="620"/>
   <frame tileid="1027" duration="620"/>
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="140"/>
   <frame tileid="1033" duration="140"/>
   <frame tileid="1034" duration="140"/>
   <frame tileid="1035" duration="140"/>
   <frame tileid="1036" duration="140"/>
   <frame tileid="1037" duration="140"/>
   <frame tileid="1038" duration="140"/>
   <frame tileid="1039" duration="140"/>
  </animation>
 </tile>
 <tile id="1040">
  <animation>
   <frame tileid="1040" duration="110"/>
   <frame tileid="1041" duration="110"/>
   <frame tileid="1042" duration="110"/>
   <frame tileid="1043" duration="110"/>
   <frame tileid="1044" duration="110"/>
   <frame tileid="1045" duration="110"/>
   <frame tileid="1046" duration="110"/>
   <frame tileid="1047" duration="110"/>
  </animation>
 </tile>
 <tile id="1064">
  <animation>
   <frame tileid="1064" duration="110"/>
   <frame tileid="1065" duration="110"/>
   <frame tileid="1066" duration="110"/>
   <frame tileid="1067" duration="110"/>
   <frame tileid="1068" duration="110"/>
   <frame tileid="1069" duration="110"/>
   <frame tileid="1070" duration="110"/>
   <frame tileid="1071" duration="110"/>
  </animation>
 </tile>
 <tile id="1088">
  <animation>
   <frame tileid="1088" duration="110"/>
   <frame tileid="1089" duration="110"/>
   <frame tileid="1090" duration="110"/>
   <frame tileid="1091" duration="110"/>
   <frame tileid="1092" duration="110"/>
   <frame tileid="1093" duration="110"/>
   <frame tileid="1094" duration="110"/>
   <frame tileid="1095" duration="110"/>
  </animation>
 </tile>
 <tile id="1112">
  <animation>
   <frame tileid="1112" duration="110"/>
   <frame tileid="1113" duration="110"/>
   <frame tileid="1114" duration="110"/>
   <frame tileid="1115" duration="110"/>
   <frame tileid="1116" duration="110"/>
   <frame tileid="1117" duration="110"/>
   <frame tileid="1118" duration="110"/>
   <frame tileid="1119" duration="110"/>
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
  <wangset name="ice" type="mixed" tile="226">
   <wangcolor name="ice" color="#ff7700" tile="226" probability="1"/>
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
  <wangset name="ice top" type="edge" tile="271">
   <wangcolor name="ice top" color="#ff7700" tile="271" probability="1"/>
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
  <wangset name="trunk" type="mixed" tile="370">
   <wangcolor name="trunk" color="#ff7700" tile="370" probability="1"/>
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
   <wangtile tileid="373" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="374" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="375" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="376" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="377" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="378" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="379" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="380" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="381" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="382" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="383" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="384" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="385" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="386" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="387" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="388" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="389" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="390" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="391" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="392" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="393" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="394" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="395" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="396" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="397" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="398" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="399" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="400" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="401" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="402" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="403" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="405" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="406" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="407" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="408" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="409" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="410" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="411" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="412" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="413" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="414" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="415" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="416" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="417" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="418" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="419" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="420" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="421" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="422" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="423" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="panel" type="mixed" tile="442">
   <wangcolor name="panel" color="#ff7700" tile="442" probability="1"/>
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
   <wangtile tileid="479" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="480" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="481" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="plank top" type="edge" tile="505">
   <wangcolor name="plank top" color="#ff7700" tile="505" probability="1"/>
   <wangtile tileid="505" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="506" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="507" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="508" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="509" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="plank" type="edge" tile="529">
   <wangcolor name="plank" color="#ff7700" tile="529" probability="1"/>
   <wangtile tileid="529" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="530" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="531" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="532" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="533" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam top" type="edge" tile="511">
   <wangcolor name="beam top" color="#ff7700" tile="511" probability="1"/>
   <wangtile tileid="511" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="512" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="513" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="514" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="515" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam" type="edge" tile="535">
   <wangcolor name="beam" color="#ff7700" tile="535" probability="1"/>
   <wangtile tileid="535" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="536" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="537" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="538" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="539" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad top" type="edge" tile="517">
   <wangcolor name="pad top" color="#ff7700" tile="517" probability="1"/>
   <wangtile tileid="517" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="518" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="519" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="520" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="521" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad" type="edge" tile="541">
   <wangcolor name="pad" color="#ff7700" tile="541" probability="1"/>
   <wangtile tileid="541" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="542" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="543" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="544" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="545" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="terrace" type="mixed" tile="610">
   <wangcolor name="terrace" color="#ff7700" tile="610" probability="1"/>
   <wangtile tileid="601" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="602" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="603" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="604" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="605" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="606" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="607" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="608" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="609" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="610" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="611" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="612" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="613" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="614" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="615" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="616" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="617" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="618" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="619" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="620" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="621" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="622" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="623" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="624" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="625" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="626" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="627" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="628" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="629" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="630" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="631" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="632" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="633" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="634" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="635" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="636" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="638" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="639" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="640" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="641" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="642" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="643" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="644" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="646" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="647" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="648" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="649" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="650" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="651" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="652" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="653" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="654" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="655" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="656" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="657" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="658" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="659" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="strata rim" type="mixed" tile="682">
   <wangcolor name="strata rim" color="#ff7700" tile="682" probability="1"/>
   <wangtile tileid="673" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="676" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="678" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="679" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="680" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="681" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="682" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="683" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="684" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="685" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="686" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="687" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="688" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="689" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="690" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="691" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="692" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="693" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="694" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="695" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="696" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="697" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="698" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="699" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="700" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="701" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="702" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="703" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="704" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="705" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="706" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="707" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="708" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="709" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="710" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="711" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="712" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="713" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="714" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="715" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="716" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="717" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="718" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="719" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="720" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="721" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="722" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="723" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="724" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="725" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="726" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="727" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="728" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="729" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="730" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
