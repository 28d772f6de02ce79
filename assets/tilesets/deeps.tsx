<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="deeps" tilewidth="16" tileheight="16" tilecount="864" columns="24">
 <image source="deeps.png" width="384" height="576"/>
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
 <tile id="384" type="platform"/>
 <tile id="385" type="platform"/>
 <tile id="386" type="platform"/>
 <tile id="387" type="platform"/>
 <tile id="388" type="platform"/>
 <tile id="389" type="platform"/>
 <tile id="390" type="platform"/>
 <tile id="391" type="platform"/>
 <tile id="392" type="platform"/>
 <tile id="393" type="platform"/>
 <tile id="394" type="platform"/>
 <tile id="395" type="platform"/>
 <tile id="396" type="platform"/>
 <tile id="397" type="platform"/>
 <tile id="398" type="platform"/>
 <tile id="399" type="platform"/>
 <tile id="400" type="platform"/>
 <tile id="401" type="platform"/>
 <tile id="408" type="pole"/>
 <tile id="409" type="pole"/>
 <tile id="410" type="hazard">
  <animation>
   <frame tileid="410" duration="170"/>
   <frame tileid="411" duration="170"/>
   <frame tileid="412" duration="170"/>
   <frame tileid="413" duration="170"/>
  </animation>
 </tile>
 <tile id="411" type="hazard"/>
 <tile id="412" type="hazard"/>
 <tile id="413" type="hazard"/>
 <tile id="414" type="hazard" probability="0.2">
  <animation>
   <frame tileid="414" duration="170"/>
   <frame tileid="415" duration="170"/>
   <frame tileid="416" duration="170"/>
   <frame tileid="417" duration="170"/>
  </animation>
 </tile>
 <tile id="415" type="hazard" probability="0.2"/>
 <tile id="416" type="hazard" probability="0.2"/>
 <tile id="417" type="hazard" probability="0.2"/>
 <tile id="418" type="hazard"/>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="90"/>
   <frame tileid="421" duration="90"/>
   <frame tileid="422" duration="90"/>
   <frame tileid="423" duration="90"/>
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="90"/>
   <frame tileid="425" duration="90"/>
   <frame tileid="426" duration="90"/>
   <frame tileid="427" duration="90"/>
  </animation>
 </tile>
 <tile id="428" type="hazard"/>
 <tile id="429" type="hazard"/>
 <tile id="430" type="hazard"/>
 <tile id="431" type="hazard"/>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="800"/>
   <frame tileid="433" duration="800"/>
  </animation>
 </tile>
 <tile id="435">
  <animation>
   <frame tileid="435" duration="500"/>
   <frame tileid="436" duration="500"/>
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="970"/>
   <frame tileid="438" duration="970"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="610"/>
   <frame tileid="441" duration="610"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="1140"/>
   <frame tileid="443" duration="1140"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="720"/>
   <frame tileid="446" duration="720"/>
  </animation>
 </tile>
 <tile id="456" type="platform"/>
 <tile id="458" type="platform"/>
 <tile id="461" type="platform"/>
 <tile id="463" type="platform"/>
 <tile id="466" type="platform"/>
 <tile id="471" type="platform"/>
 <tile id="473" type="platform"/>
 <tile id="476" type="platform"/>
 <tile id="478" type="platform"/>
 <tile id="481" type="platform"/>
 <tile id="484" type="platform"/>
 <tile id="486" type="platform"/>
 <tile id="489" type="platform"/>
 <tile id="490" type="platform"/>
 <tile id="491" type="platform"/>
 <tile id="639">
  <animation>
   <frame tileid="639" duration="170"/>
   <frame tileid="640" duration="170"/>
   <frame tileid="641" duration="170"/>
   <frame tileid="642" duration="170"/>
  </animation>
 </tile>
 <tile id="667" probability="0.4"/>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="190"/>
   <frame tileid="685" duration="190"/>
   <frame tileid="686" duration="190"/>
   <frame tileid="687" duration="190"/>
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="230"/>
   <frame tileid="690" duration="230"/>
   <frame tileid="691" duration="230"/>
   <frame tileid="692" duration="230"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="620"/>
   <frame tileid="711" duration="620"/>
   <frame tileid="714" duration="620"/>
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="620"/>
   <frame tileid="712" duration="620"/>
   <frame tileid="715" duration="620"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="620"/>
   <frame tileid="713" duration="620"/>
   <frame tileid="716" duration="620"/>
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="620"/>
   <frame tileid="735" duration="620"/>
   <frame tileid="738" duration="620"/>
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="733" duration="620"/>
   <frame tileid="736" duration="620"/>
   <frame tileid="739" duration="620"/>
  </animation>
 </tile>
 <tile id="734">
  <animation>
   <frame tileid="734" duration="620"/>
   <frame tileid="737" duration="620"/>
   <frame tileid="740" duration="620"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="620"/>
   <frame tileid="758" duration="620"/>
   <frame tileid="760" duration="620"/>
   <frame tileid="762" duration="620"/>
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="620"/>
   <frame tileid="759" duration="620"/>
   <frame tileid="761" duration="620"/>
   <frame tileid="763" duration="620"/>
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="620"/>
   <frame tileid="766" duration="620"/>
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="765" duration="620"/>
   <frame tileid="767" duration="620"/>
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="620"/>
   <frame tileid="782" duration="620"/>
   <frame tileid="784" duration="620"/>
   <frame tileid="786" duration="620"/>
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="620"/>
   <frame tileid="783" duration="620"/>
   <frame tileid="785" duration="620"/>
   <frame tileid="787" duration="620"/>
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="620"/>
   <frame tileid="790" duration="620"/>
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="620"/>
   <frame tileid="791" duration="620"/>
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
  <wangset name="wall" type="mixed" tile="226">
   <wangcolor name="wall" color="#ff7700" tile="226" probability="1"/>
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
   <wangtile tileid="230" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="231" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="233" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="234" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="236" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="243" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="244" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="246" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="247" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="250" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="251" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="252" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="253" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="254" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="256" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="257" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="258" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="259" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="263" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="267" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="272" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="273" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="274" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="275" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="276" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="277" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="278" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="279" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="trunk" type="mixed" tile="298">
   <wangcolor name="trunk" color="#ff7700" tile="298" probability="1"/>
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
  <wangset name="plank top" type="edge" tile="361">
   <wangcolor name="plank top" color="#ff7700" tile="361" probability="1"/>
   <wangtile tileid="361" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="362" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="363" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="365" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="plank" type="edge" tile="385">
   <wangcolor name="plank" color="#ff7700" tile="385" probability="1"/>
   <wangtile tileid="385" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="387" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="388" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="389" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam top" type="edge" tile="367">
   <wangcolor name="beam top" color="#ff7700" tile="367" probability="1"/>
   <wangtile tileid="367" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="368" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="369" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="370" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="371" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam" type="edge" tile="391">
   <wangcolor name="beam" color="#ff7700" tile="391" probability="1"/>
   <wangtile tileid="391" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="392" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="393" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="394" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="395" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad top" type="edge" tile="373">
   <wangcolor name="pad top" color="#ff7700" tile="373" probability="1"/>
   <wangtile tileid="373" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="374" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="375" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="376" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="377" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad" type="edge" tile="397">
   <wangcolor name="pad" color="#ff7700" tile="397" probability="1"/>
   <wangtile tileid="397" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="398" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="400" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="401" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="terrace" type="mixed" tile="466">
   <wangcolor name="terrace" color="#ff7700" tile="466" probability="1"/>
   <wangtile tileid="457" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="458" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="459" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="460" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="461" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="462" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="463" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="464" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="465" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="466" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="467" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="468" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="469" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="470" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="471" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="472" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="473" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="474" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="476" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="477" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="478" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="479" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="480" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="481" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="482" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="483" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="484" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="485" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="486" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="487" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="488" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="489" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="490" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="491" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="492" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="494" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="495" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="496" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="497" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="498" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="499" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="500" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="501" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="502" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="503" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="504" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="505" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="506" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="507" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="508" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="509" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="510" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="511" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="512" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="513" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="514" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="515" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="strata rim" type="mixed" tile="538">
   <wangcolor name="strata rim" color="#ff7700" tile="538" probability="1"/>
   <wangtile tileid="529" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="530" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="531" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="532" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="533" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="534" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="535" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="536" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="537" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="538" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="539" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="540" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="541" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="542" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="543" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="544" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="545" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="546" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="547" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="548" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="549" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="550" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="552" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="553" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="554" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="555" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="556" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="557" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="558" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="559" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="560" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="561" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="562" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="563" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="564" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="565" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="566" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="568" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="569" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="570" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="571" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="572" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="573" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="574" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="575" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="576" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="577" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="578" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="579" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="580" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="581" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="582" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="583" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="584" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="585" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="586" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
