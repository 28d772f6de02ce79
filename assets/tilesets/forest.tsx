<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest" tilewidth="16" tileheight="16" tilecount="1248" columns="24">
 <image source="forest.png" width="384" height="832"/>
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
 <tile id="716" type="hazard"/>
 <tile id="717" type="hazard"/>
 <tile id="718" type="hazard"/>
 <tile id="719" type="hazard"/>
 <tile id="720" type="platform"/>
 <tile id="722" type="platform"/>
 <tile id="725" type="platform"/>
 <tile id="727" type="platform"/>
 <tile id="730" type="platform"/>
 <tile id="735" type="platform"/>
 <tile id="737" type="platform"/>
 <tile id="740" type="platform"/>
 <tile id="742" type="platform"/>
 <tile id="745" type="platform"/>
 <tile id="748" type="platform"/>
 <tile id="750" type="platform"/>
 <tile id="753" type="platform"/>
 <tile id="754" type="platform"/>
 <tile id="755" type="platform"/>
 <tile id="903">
  <animation>
   <frame tileid="903" duration="170"/>
   <frame tileid="904" duration="170"/>
   <frame tileid="905" duration="170"/>
   <frame tileid="906" duration="170"/>
  </animation>
 </tile>
 <tile id="931" probability="0.4"/>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="520"/>
   <frame tileid="934" duration="520"/>
  </animation>
 </tile>
 <tile id="948">
  <animation>
   <frame tileid="948" duration="190"/>
   <frame tileid="949" duration="190"/>
   <frame tileid="950" duration="190"/>
   <frame tileid="951" duration="190"/>
  </animation>
 </tile>
 <tile id="952">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="953">
  <animation>
   <frame tileid="953" duration="230"/>
   <frame tileid="954" duration="230"/>
   <frame tileid="955" duration="230"/>
   <frame tileid="956" duration="230"/>
  </animation>
 </tile>
 <tile id="957">
  <animation>
   <frame tileid="957" duration="600"/>
   <frame tileid="958" duration="600"/>
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="570"/>
   <frame tileid="973" duration="570"/>
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="974" duration="650"/>
   <frame tileid="975" duration="650"/>
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="976" duration="620"/>
   <frame tileid="977" duration="620"/>
  </animation>
 </tile>
 <tile id="978">
  <animation>
   <frame tileid="978" duration="700"/>
   <frame tileid="979" duration="700"/>
  </animation>
 </tile>
 <tile id="981">
  <animation>
   <frame tileid="981" duration="670"/>
   <frame tileid="982" duration="670"/>
  </animation>
 </tile>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="750"/>
   <frame tileid="997" duration="750"/>
  </animation>
 </tile>
 <tile id="998" probability="0.7"/>
 <tile id="999" probability="0.7"/>
 <tile id="1000" probability="0.7"/>
 <tile id="1020">
  <animation>
   <frame tileid="1020" duration="190"/>
   <frame tileid="1021" duration="190"/>
   <frame tileid="1022" duration="190"/>
   <frame tileid="1023" duration="190"/>
   <frame tileid="1024" duration="190"/>
   <frame tileid="1025" duration="190"/>
   <frame tileid="1026" duration="190"/>
   <frame tileid="1027" duration="190"/>
  </animation>
 </tile>
 <tile id="1044">
  <animation>
   <frame tileid="1044" duration="190"/>
   <frame tileid="1045" duration="190"/>
   <frame tileid="1046" duration="190"/>
   <frame tileid="1047" duration="190"/>
   <frame tileid="1048" duration="190"/>
   <frame tileid="1049" duration="190"/>
   <frame tileid="1050" duration="190"/>
   <frame tileid="1051" duration="190"/>
  </animation>
 </tile>
 <tile id="1068">
  <animation>
   <frame tileid="1068" duration="190"/>
   <frame tileid="1069" duration="190"/>
   <frame tileid="1070" duration="190"/>
   <frame tileid="1071" duration="190"/>
   <frame tileid="1072" duration="190"/>
   <frame tileid="1073" duration="190"/>
   <frame tileid="1074" duration="190"/>
   <frame tileid="1075" duration="190"/>
  </animation>
 </tile>
 <tile id="1092">
  <animation>
   <frame tileid="1092" duration="190"/>
   <frame tileid="1093" duration="190"/>
   <frame tileid="1094" duration="190"/>
   <frame tileid="1095" duration="190"/>
   <frame tileid="1096" duration="190"/>
   <frame tileid="1097" duration="190"/>
   <frame tileid="1098" duration="190"/>
   <frame tileid="1099" duration="190"/>
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1104" duration="170"/>
   <frame tileid="1106" duration="170"/>
   <frame tileid="1108" duration="170"/>
   <frame tileid="1110" duration="170"/>
   <frame tileid="1112" duration="170"/>
   <frame tileid="1114" duration="170"/>
  </animation>
 </tile>
 <tile id="1105">
  <animation>
   <frame tileid="1105" duration="170"/>
   <frame tileid="1107" duration="170"/>
   <frame tileid="1109" duration="170"/>
   <frame tileid="1111" duration="170"/>
   <frame tileid="1113" duration="170"/>
   <frame tileid="1115" duration="170"/>
  </animation>
 </tile>
 <tile id="1116">
  <animation>
   <frame tileid="1116" duration="620"/>
   <frame tileid="1120" duration="620"/>
  </animation>
 </tile>
 <tile id="1117">
  <animation>
   <frame tileid="1117" duration="620"/>
   <frame tileid="1121" duration="620"/>
  </animation>
 </tile>
 <tile id="1118">
  <animation>
   <frame tileid="1118" duration="620"/>
   <frame tileid="1122" duration="620"/>
  </animation>
 </tile>
 <tile id="1119">
  <animation>
   <frame tileid="1119" duration="620"/>
   <frame tileid="1123" duration="620"/>
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1128" duration="170"/>
   <frame tileid="1130" duration="170"/>
   <frame tileid="1132" duration="170"/>
   <frame tileid="1134" duration="170"/>
   <frame tileid="1136" duration="170"/>
   <frame tileid="1138" duration="170"/>
  </animation>
 </tile>
 <tile id="1129">
  <animation>
   <frame tileid="1129" duration="170"/>
   <frame tileid="1131" duration="170"/>
   <frame tileid="1133" duration="170"/>
   <frame tileid="1135" duration="170"/>
   <frame tileid="1137" duration="170"/>
   <frame tileid="1139" duration="170"/>
  </animation>
 </tile>
 <tile id="1140">
  <animation>
   <frame tileid="1140" duration="620"/>
   <frame tileid="1144" duration="620"/>
  </animation>
 </tile>
 <tile id="1141">
  <animation>
   <frame tileid="1141" duration="620"/>
   <frame tileid="1145" duration="620"/>
  </animation>
 </tile>
 <tile id="1142">
  <animation>
   <frame tileid="1142" duration="620"/>
   <frame tileid="1146" duration="620"/>
  </animation>
 </tile>
 <tile id="1143">
  <animation>
   <frame tileid="1143" duration="620"/>
   <frame tileid="1147" duration="620"/>
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="620"/>
   <frame tileid="1154" duration="620"/>
   <frame tileid="1156" duration="620"/>
   <frame tileid="1158" duration="620"/>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="620"/>
   <frame tileid="1155" duration="620"/>
   <frame tileid="1157" duration="620"/>
   <frame tileid="1159" duration="620"/>
  </animation>
 </tile>
 <tile id="1164">
  <animation>
   <frame tileid="1164" duration="620"/>
   <frame tileid="1168" duration="620"/>
  </animation>
 </tile>
 <tile id="1165">
  <animation>
   <frame tileid="1165" duration="620"/>
   <frame tileid="1169" duration="620"/>
  </animation>
 </tile>
 <tile id="1166">
  <animation>
   <frame tileid="1166" duration="620"/>
   <frame tileid="1170" duration="620"/>
  </animation>
 </tile>
 <tile id="1167">
  <animation>
   <frame tileid="1167" duration="620"/>
   <frame tileid="1171" duration="620"/>
  </animation>
 </tile>
 <tile id="1176">
  <animation>
   <frame tileid="1176" duration="620"/>
   <frame tileid="1178" duration="620"/>
   <frame tileid="1180" duration="620"/>
   <frame tileid="1182" duration="620"/>
  </animation>
 </tile>
 <tile id="1177">
  <animation>
   <frame tileid="1177" duration="620"/>
   <frame tileid="1179" duration="620"/>
   <frame tileid="1181" duration="620"/>
   <frame tileid="1183" duration="620"/>
  </animation>
 </tile>
 <tile id="1184">
  <animation>
   <frame tileid="1184" duration="620"/>
   <frame tileid="1187" duration="620"/>
  </animation>
 </tile>
 <tile id="1185">
  <animation>
   <frame tileid="1185" duration="620"/>
   <frame tileid="1188" duration="620"/>
  </animation>
 </tile>
 <tile id="1186">
  <animation>
   <frame tileid="1186" duration="620"/>
   <frame tileid="1189" duration="620"/>
  </animation>
 </tile>
 <tile id="1200">
  <animation>
   <frame tileid="1200" duration="260"/>
   <frame tileid="1204" duration="260"/>
   <frame tileid="1208" duration="260"/>
   <frame tileid="1212" duration="260"/>
  </animation>
 </tile>
 <tile id="1201">
  <animation>
   <frame tileid="1201" duration="260"/>
   <frame tileid="1205" duration="260"/>
   <frame tileid="1209" duration="260"/>
   <frame tileid="1213" duration="260"/>
  </animation>
 </tile>
 <tile id="1202">
  <animation>
   <frame tileid="1202" duration="260"/>
   <frame tileid="1206" duration="260"/>
   <frame tileid="1210" duration="260"/>
   <frame tileid="1214" duration="260"/>
  </animation>
 </tile>
 <tile id="1203">
  <animation>
   <frame tileid="1203" duration="260"/>
   <frame tileid="1207" duration="260"/>
   <frame tileid="1211" duration="260"/>
   <frame tileid="1215" duration="260"/>
  </animation>
 </tile>
 <tile id="1224">
  <animation>
   <frame tileid="1224" duration="260"/>
   <frame tileid="1228" duration="260"/>
   <frame tileid="1232" duration="260"/>
   <frame tileid="1236" duration="260"/>
  </animation>
 </tile>
 <tile id="1225">
  <animation>
   <frame tileid="1225" duration="260"/>
   <frame tileid="1229" duration="260"/>
   <frame tileid="1233" duration="260"/>
   <frame tileid="1237" duration="260"/>
  </animation>
 </tile>
 <tile id="1226">
  <animation>
   <frame tileid="1226" duration="260"/>
   <frame tileid="1230" duration="260"/>
   <frame tileid="1234" duration="260"/>
   <frame tileid="1238" duration="260"/>
  </animation>
 </tile>
 <tile id="1227">
  <animation>
   <frame tileid="1227" duration="260"/>
   <frame tileid="1231" duration="260"/>
   <frame tileid="1235" duration="260"/>
   <frame tileid="1239" duration="260"/>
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
   <wangtile tileid="445" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="446" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="447" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="448" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="451" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="453" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="454" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="455" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="456" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="457" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="458" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="459" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="460" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="461" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="462" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="463" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="464" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="465" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="466" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="467" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="468" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="469" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="470" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="471" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="472" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="473" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="474" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="476" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="477" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="478" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="479" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="480" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="481" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="482" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="483" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="484" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="485" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="487" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="488" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="489" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="490" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="491" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="495" wangid="1,1,1,1,1,1,1,1"/>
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
  <wangset name="terrace" type="mixed" tile="730">
   <wangcolor name="terrace" color="#ff7700" tile="730" probability="1"/>
   <wangtile tileid="721" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="722" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="723" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="724" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="725" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="726" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="727" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="728" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="729" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="730" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="731" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="732" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="733" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="734" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="735" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="736" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="737" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="738" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="739" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="740" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="741" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="742" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="743" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="744" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="745" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="746" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="747" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="748" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="749" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="750" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="751" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="752" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="753" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="754" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="755" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="756" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="757" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="758" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="759" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="760" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="761" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="762" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="763" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="764" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="765" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="766" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="767" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="768" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="769" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="770" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="771" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="772" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="773" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="774" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="775" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="776" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="777" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="778" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="779" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="strata rim" type="mixed" tile="802">
   <wangcolor name="strata rim" color="#ff7700" tile="802" probability="1"/>
   <wangtile tileid="793" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="794" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="795" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="796" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="797" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="798" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="799" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="800" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="801" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="802" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="803" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="804" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="805" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="806" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="807" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="808" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="809" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="810" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="811" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="812" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="813" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="814" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="815" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="816" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="817" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="818" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="819" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="820" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="821" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="822" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="823" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="824" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="825" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="826" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="827" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="828" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="829" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="830" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="831" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="832" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="833" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="834" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="835" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="836" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="837" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="838" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="839" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="840" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="841" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="842" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="843" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="844" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="845" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="846" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="847" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="848" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="849" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="850" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
