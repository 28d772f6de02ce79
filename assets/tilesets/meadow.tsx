<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="960" columns="24">
 <image source="meadow.png" width="384" height="640"/>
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
 <tile id="73" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="74" type="solid"/>
 <tile id="76" type="slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="77" type="solid"/>
 <tile id="79" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="80" type="solid"/>
 <tile id="82" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="83" type="solid"/>
 <tile id="85" type="slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="86" type="solid"/>
 <tile id="88" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="89" type="solid"/>
 <tile id="90" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="91" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="92" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="93" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="94" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="95" type="ceiling_slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="109" type="platform"/>
 <tile id="192" type="solid"/>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid"/>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid"/>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="solid"/>
 <tile id="205" type="solid"/>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid"/>
 <tile id="209" type="solid"/>
 <tile id="210" type="solid"/>
 <tile id="211" type="solid"/>
 <tile id="212" type="solid"/>
 <tile id="213" type="solid"/>
 <tile id="214" type="solid"/>
 <tile id="215" type="solid"/>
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
 <tile id="253" type="platform"/>
 <tile id="625" type="platform"/>
 <tile id="627" type="platform"/>
 <tile id="629" type="platform"/>
 <tile id="631" type="platform"/>
 <tile id="633" type="platform"/>
 <tile id="635" type="platform"/>
 <tile id="637" type="platform"/>
 <tile id="639" type="platform"/>
 <tile id="641" type="platform"/>
 <tile id="643" type="platform"/>
 <tile id="645" type="platform"/>
 <tile id="647" type="platform"/>
 <tile id="649" type="platform"/>
 <tile id="651" type="platform"/>
 <tile id="653" type="platform"/>
 <tile id="655" type="platform"/>
 <tile id="657" type="platform"/>
 <tile id="659" type="platform"/>
 <tile id="672" type="pole"/>
 <tile id="673" type="pole"/>
 <tile id="674" type="hazard">
  <animation>
   <frame tileid="674" duration="170"/>
   <frame tileid="675" duration="170"/>
   <frame tileid="676" duration="170"/>
   <frame tileid="677" duration="170"/>
  </animation>
 </tile>
 <tile id="675" type="hazard"/>
 <tile id="676" type="hazard"/>
 <tile id="677" type="hazard"/>
 <tile id="678" type="hazard" probability="0.2">
  <animation>
   <frame tileid="678" duration="170"/>
   <frame tileid="679" duration="170"/>
   <frame tileid="680" duration="170"/>
   <frame tileid="681" duration="170"/>
  </animation>
 </tile>
 <tile id="679" type="hazard" probability="0.2"/>
 <tile id="680" type="hazard" probability="0.2"/>
 <tile id="681" type="hazard" probability="0.2"/>
 <tile id="682" type="hazard"/>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="90"/>
   <frame tileid="685" duration="90"/>
   <frame tileid="686" duration="90"/>
   <frame tileid="687" duration="90"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="90"/>
   <frame tileid="689" duration="90"/>
   <frame tileid="690" duration="90"/>
   <frame tileid="691" duration="90"/>
  </animation>
 </tile>
 <tile id="692" type="hazard"/>
 <tile id="693" type="hazard"/>
 <tile id="694" type="hazard"/>
 <tile id="695" type="hazard"/>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="500"/>
   <frame tileid="697" duration="500"/>
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="545"/>
   <frame tileid="699" duration="545"/>
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="590"/>
   <frame tileid="701" duration="590"/>
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="702" duration="635"/>
   <frame tileid="703" duration="635"/>
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="680"/>
   <frame tileid="705" duration="680"/>
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="725"/>
   <frame tileid="707" duration="725"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="770"/>
   <frame tileid="709" duration="770"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="815"/>
   <frame tileid="711" duration="815"/>
  </animation>
 </tile>
 <tile id="712" probability="0.4"/>
 <tile id="713" probability="0.5"/>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="200"/>
   <frame tileid="721" duration="200"/>
   <frame tileid="722" duration="200"/>
   <frame tileid="723" duration="200"/>
   <frame tileid="724" duration="200"/>
   <frame tileid="725" duration="200"/>
   <frame tileid="726" duration="200"/>
   <frame tileid="727" duration="200"/>
  </animation>
 </tile>
 <tile id="728" type="solid"/>
 <tile id="729" type="solid"/>
 <tile id="730" type="solid"/>
 <tile id="731" type="solid"/>
 <tile id="732" type="solid"/>
 <tile id="733" type="solid"/>
 <tile id="734" type="solid"/>
 <tile id="735" type="solid"/>
 <tile id="736" type="solid"/>
 <tile id="737" type="solid"/>
 <tile id="738" type="solid"/>
 <tile id="739" type="solid"/>
 <tile id="740" type="solid"/>
 <tile id="741" type="solid"/>
 <tile id="742" type="solid"/>
 <tile id="743" type="solid"/>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="200"/>
   <frame tileid="745" duration="200"/>
   <frame tileid="746" duration="200"/>
   <frame tileid="747" duration="200"/>
   <frame tileid="748" duration="200"/>
   <frame tileid="749" duration="200"/>
   <frame tileid="750" duration="200"/>
   <frame tileid="751" duration="200"/>
  </animation>
 </tile>
 <tile id="752" type="solid"/>
 <tile id="753" type="solid"/>
 <tile id="754" type="solid"/>
 <tile id="755" type="solid"/>
 <tile id="756" type="solid"/>
 <tile id="757" type="solid"/>
 <tile id="758" type="solid"/>
 <tile id="759" type="solid"/>
 <tile id="760" type="solid"/>
 <tile id="761" type="solid"/>
 <tile id="762" type="solid"/>
 <tile id="763" type="solid"/>
 <tile id="764" type="solid"/>
 <tile id="765" type="solid"/>
 <tile id="766" type="solid"/>
 <tile id="767" type="solid"/>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="200"/>
   <frame tileid="769" duration="200"/>
   <frame tileid="770" duration="200"/>
   <frame tileid="771" duration="200"/>
   <frame tileid="772" duration="200"/>
   <frame tileid="773" duration="200"/>
   <frame tileid="774" duration="200"/>
   <frame tileid="775" duration="200"/>
  </animation>
 </tile>
 <tile id="776" type="solid"/>
 <tile id="777" type="solid"/>
 <tile id="778" type="solid"/>
 <tile id="779" type="solid"/>
 <tile id="780" type="solid"/>
 <tile id="781" type="solid"/>
 <tile id="782" type="solid"/>
 <tile id="783" type="solid"/>
 <tile id="784" type="solid"/>
 <tile id="785" type="solid"/>
 <tile id="786" type="solid"/>
 <tile id="787" type="solid"/>
 <tile id="800" type="solid"/>
 <tile id="801" type="solid"/>
 <tile id="802" type="solid"/>
 <tile id="803" type="solid"/>
 <tile id="804" type="solid"/>
 <tile id="805" type="solid"/>
 <tile id="806" type="solid"/>
 <tile id="807" type="solid"/>
 <tile id="808" type="solid"/>
 <tile id="809" type="solid"/>
 <tile id="810" type="solid"/>
 <tile id="811" type="solid"/>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="200"/>
   <frame tileid="820" duration="200"/>
   <frame tileid="824" duration="200"/>
   <frame tileid="828" duration="200"/>
   <frame tileid="832" duration="200"/>
   <frame tileid="836" duration="200"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="200"/>
   <frame tileid="821" duration="200"/>
   <frame tileid="825" duration="200"/>
   <frame tileid="829" duration="200"/>
   <frame tileid="833" duration="200"/>
   <frame tileid="837" duration="200"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="200"/>
   <frame tileid="822" duration="200"/>
   <frame tileid="826" duration="200"/>
   <frame tileid="830" duration="200"/>
   <frame tileid="834" duration="200"/>
   <frame tileid="838" duration="200"/>
  </animation>
 </tile>
 <tile id="819">
  <animation>
   <frame tileid="819" duration="200"/>
   <frame tileid="823" duration="200"/>
   <frame tileid="827" duration="200"/>
   <frame tileid="831" duration="200"/>
   <frame tileid="835" duration="200"/>
   <frame tileid="839" duration="200"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="200"/>
   <frame tileid="844" duration="200"/>
   <frame tileid="848" duration="200"/>
   <frame tileid="852" duration="200"/>
   <frame tileid="856" duration="200"/>
   <frame tileid="860" duration="200"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="200"/>
   <frame tileid="845" duration="200"/>
   <frame tileid="849" duration="200"/>
   <frame tileid="853" duration="200"/>
   <frame tileid="857" duration="200"/>
   <frame tileid="861" duration="200"/>
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="200"/>
   <frame tileid="846" duration="200"/>
   <frame tileid="850" duration="200"/>
   <frame tileid="854" duration="200"/>
   <frame tileid="858" duration="200"/>
   <frame tileid="862" duration="200"/>
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="200"/>
   <frame tileid="847" duration="200"/>
   <frame tileid="851" duration="200"/>
   <frame tileid="855" duration="200"/>
   <frame tileid="859" duration="200"/>
   <frame tileid="863" duration="200"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="200"/>
   <frame tileid="868" duration="200"/>
   <frame tileid="872" duration="200"/>
   <frame tileid="876" duration="200"/>
   <frame tileid="880" duration="200"/>
   <frame tileid="884" duration="200"/>
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="200"/>
   <frame tileid="869" duration="200"/>
   <frame tileid="873" duration="200"/>
   <frame tileid="877" duration="200"/>
   <frame tileid="881" duration="200"/>
   <frame tileid="885" duration="200"/>
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="200"/>
   <frame tileid="870" duration="200"/>
   <frame tileid="874" duration="200"/>
   <frame tileid="878" duration="200"/>
   <frame tileid="882" duration="200"/>
   <frame tileid="886" duration="200"/>
  </animation>
 </tile>
 <tile id="867">
  <animation>
   <frame tileid="867" duration="200"/>
   <frame tileid="871" duration="200"/>
   <frame tileid="875" duration="200"/>
   <frame tileid="879" duration="200"/>
   <frame tileid="883" duration="200"/>
   <frame tileid="887" duration="200"/>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="200"/>
   <frame tileid="892" duration="200"/>
   <frame tileid="896" duration="200"/>
   <frame tileid="900" duration="200"/>
   <frame tileid="904" duration="200"/>
   <frame tileid="908" duration="200"/>
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="200"/>
   <frame tileid="893" duration="200"/>
   <frame tileid="897" duration="200"/>
   <frame tileid="901" duration="200"/>
   <frame tileid="905" duration="200"/>
   <frame tileid="909" duration="200"/>
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="200"/>
   <frame tileid="894" duration="200"/>
   <frame tileid="898" duration="200"/>
   <frame tileid="902" duration="200"/>
   <frame tileid="906" duration="200"/>
   <frame tileid="910" duration="200"/>
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="200"/>
   <frame tileid="895" duration="200"/>
   <frame tileid="899" duration="200"/>
   <frame tileid="903" duration="200"/>
   <frame tileid="907" duration="200"/>
   <frame tileid="911" duration="200"/>
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="200"/>
   <frame tileid="916" duration="200"/>
   <frame tileid="920" duration="200"/>
   <frame tileid="924" duration="200"/>
   <frame tileid="928" duration="200"/>
   <frame tileid="932" duration="200"/>
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="913" duration="200"/>
   <frame tileid="917" duration="200"/>
   <frame tileid="921" duration="200"/>
   <frame tileid="925" duration="200"/>
   <frame tileid="929" duration="200"/>
   <frame tileid="933" duration="200"/>
  </animation>
 </tile>
 <tile id="914">
  <animation>
   <frame tileid="914" duration="200"/>
   <frame tileid="918" duration="200"/>
   <frame tileid="922" duration="200"/>
   <frame tileid="926" duration="200"/>
   <frame tileid="930" duration="200"/>
   <frame tileid="934" duration="200"/>
  </animation>
 </tile>
 <tile id="915">
  <animation>
   <frame tileid="915" duration="200"/>
   <frame tileid="919" duration="200"/>
   <frame tileid="923" duration="200"/>
   <frame tileid="927" duration="200"/>
   <frame tileid="931" duration="200"/>
   <frame tileid="935" duration="200"/>
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="200"/>
   <frame tileid="940" duration="200"/>
   <frame tileid="944" duration="200"/>
   <frame tileid="948" duration="200"/>
   <frame tileid="952" duration="200"/>
   <frame tileid="956" duration="200"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="200"/>
   <frame tileid="941" duration="200"/>
   <frame tileid="945" duration="200"/>
   <frame tileid="949" duration="200"/>
   <frame tileid="953" duration="200"/>
   <frame tileid="957" duration="200"/>
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="200"/>
   <frame tileid="942" duration="200"/>
   <frame tileid="946" duration="200"/>
   <frame tileid="950" duration="200"/>
   <frame tileid="954" duration="200"/>
   <frame tileid="958" duration="200"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="200"/>
   <frame tileid="943" duration="200"/>
   <frame tileid="947" duration="200"/>
   <frame tileid="951" duration="200"/>
   <frame tileid="955" duration="200"/>
   <frame tileid="959" duration="200"/>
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
  <wangset name="ground top" type="edge" tile="103">
   <wangcolor name="ground top" color="#ff7700" tile="103" probability="1"/>
   <wangtile tileid="103" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="105" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="fake" type="mixed" tile="130">
   <wangcolor name="fake" color="#ff7700" tile="130" probability="1"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="132" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="135" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="141" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="142" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="148" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="155" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="157" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="161" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="162" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="165" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="167" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="169" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="170" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="172" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="175" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="176" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="177" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="178" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="179" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="181" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="182" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="block" type="mixed" tile="202">
   <wangcolor name="block" color="#ff7700" tile="202" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="206" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="211" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="216" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="219" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="224" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="227" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="228" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="230" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="237" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="239" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="240" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="241" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="242" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="243" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="244" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="245" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="block top" type="edge" tile="247">
   <wangcolor name="block top" color="#ff7700" tile="247" probability="1"/>
   <wangtile tileid="247" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="249" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="250" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="251" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="wall" type="mixed" tile="274">
   <wangcolor name="wall" color="#ff7700" tile="274" probability="1"/>
   <wangtile tileid="265" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="266" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="267" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="268" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="269" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="270" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="271" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="272" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="273" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="274" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="275" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="276" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="277" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="278" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="279" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="280" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="281" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="282" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="283" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="284" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="285" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="286" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="287" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="288" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="289" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="290" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="291" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="292" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="297" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="299" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="300" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="301" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="302" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="303" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="304" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="305" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="306" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="307" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="309" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="310" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="311" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="312" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="313" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="314" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="315" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="316" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="317" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="318" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="319" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="320" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="321" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="322" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="323" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="324" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="325" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="326" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="327" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="panel" type="mixed" tile="346">
   <wangcolor name="panel" color="#ff7700" tile="346" probability="1"/>
   <wangtile tileid="337" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="338" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="339" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="340" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="341" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="342" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="343" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="344" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="345" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="346" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="347" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="348" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="349" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="350" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="354" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="355" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="356" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="357" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="358" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="359" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="362" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="366" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="367" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="368" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="370" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="371" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="372" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="373" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="375" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="376" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="378" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="379" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="381" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="383" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="384" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="385" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="trunk" type="mixed" tile="418">
   <wangcolor name="trunk" color="#ff7700" tile="418" probability="1"/>
   <wangtile tileid="409" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="410" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="411" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="412" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="413" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="414" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="415" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="416" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="417" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="418" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="419" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="420" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="421" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="422" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="423" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="424" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="425" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="426" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="427" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="428" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="429" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="430" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="431" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="432" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="433" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="434" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="435" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="436" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="437" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="438" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="439" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="440" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="441" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="442" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="443" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="444" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="445" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="446" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="447" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="448" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="449" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="450" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="451" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="453" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="454" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="455" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="456" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="457" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="458" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="459" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="460" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="461" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="462" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="463" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="464" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="465" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="466" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="467" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="468" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="469" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="470" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="471" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="leaves" type="mixed" tile="490">
   <wangcolor name="leaves" color="#ff7700" tile="490" probability="1"/>
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="487" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="488" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="489" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="490" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="491" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="493" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="494" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="495" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="496" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="497" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="498" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="499" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="500" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="501" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="502" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="503" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="504" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="505" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="506" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="507" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="508" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="509" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="510" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="511" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="512" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="513" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="514" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="515" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="516" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="517" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="518" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="519" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="520" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="521" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="522" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="523" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="524" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="525" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="526" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="527" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="528" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="529" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="530" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="531" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="532" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="533" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="534" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="535" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="536" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="537" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="538" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="539" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="540" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="541" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="542" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="543" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="544" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="545" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="cover" type="mixed" tile="562">
   <wangcolor name="cover" color="#ff7700" tile="562" probability="1"/>
   <wangtile tileid="553" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="554" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="555" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="556" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="557" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="558" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="559" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="560" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="561" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="562" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="563" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="564" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="565" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="566" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="568" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="569" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="570" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="571" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="572" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="573" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="574" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="575" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="576" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="577" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="578" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="579" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="580" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="581" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="582" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="583" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="584" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="585" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="586" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="587" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="588" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="589" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="590" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="591" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="592" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="593" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="594" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="595" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="596" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="597" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="598" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="599" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="600" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="601" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="602" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="603" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="604" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="605" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="606" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="607" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="608" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="609" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="610" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="611" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="613" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="614" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="615" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="plank top" type="edge" tile="626">
   <wangcolor name="plank top" color="#ff7700" tile="626" probability="1"/>
   <wangtile tileid="626" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="628" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="630" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="632" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="634" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="plank" type="edge" tile="627">
   <wangcolor name="plank" color="#ff7700" tile="627" probability="1"/>
   <wangtile tileid="627" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="629" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="631" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="633" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="635" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam top" type="edge" tile="638">
   <wangcolor name="beam top" color="#ff7700" tile="638" probability="1"/>
   <wangtile tileid="638" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="640" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="642" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="644" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="646" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="beam" type="edge" tile="639">
   <wangcolor name="beam" color="#ff7700" tile="639" probability="1"/>
   <wangtile tileid="639" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="641" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="643" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="645" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="647" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad top" type="edge" tile="650">
   <wangcolor name="pad top" color="#ff7700" tile="650" probability="1"/>
   <wangtile tileid="650" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="652" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="654" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="658" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="pad" type="edge" tile="651">
   <wangcolor name="pad" color="#ff7700" tile="651" probability="1"/>
   <wangtile tileid="651" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="653" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="655" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="657" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="659" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
