<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard" tilewidth="16" tileheight="16" tilecount="864" columns="24">
 <image source="yard.png" width="384" height="576"/>
 <tile id="168" type="solid">
  <animation>
   <frame tileid="168" duration="280"/>
   <frame tileid="169" duration="280"/>
   <frame tileid="170" duration="280"/>
   <frame tileid="171" duration="280"/>
  </animation>
 </tile>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid">
  <animation>
   <frame tileid="172" duration="280"/>
   <frame tileid="173" duration="280"/>
   <frame tileid="174" duration="280"/>
   <frame tileid="175" duration="280"/>
  </animation>
 </tile>
 <tile id="173" type="solid"/>
 <tile id="174" type="solid"/>
 <tile id="175" type="solid"/>
 <tile id="176" type="solid">
  <animation>
   <frame tileid="176" duration="280"/>
   <frame tileid="177" duration="280"/>
   <frame tileid="178" duration="280"/>
   <frame tileid="179" duration="280"/>
  </animation>
 </tile>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid">
  <animation>
   <frame tileid="180" duration="280"/>
   <frame tileid="181" duration="280"/>
   <frame tileid="182" duration="280"/>
   <frame tileid="183" duration="280"/>
  </animation>
 </tile>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid">
  <animation>
   <frame tileid="184" duration="280"/>
   <frame tileid="185" duration="280"/>
   <frame tileid="186" duration="280"/>
   <frame tileid="187" duration="280"/>
  </animation>
 </tile>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="187" type="solid"/>
 <tile id="188" type="solid">
  <animation>
   <frame tileid="188" duration="280"/>
   <frame tileid="189" duration="280"/>
   <frame tileid="190" duration="280"/>
   <frame tileid="191" duration="280"/>
  </animation>
 </tile>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid">
  <animation>
   <frame tileid="192" duration="280"/>
   <frame tileid="193" duration="280"/>
   <frame tileid="194" duration="280"/>
   <frame tileid="195" duration="280"/>
  </animation>
 </tile>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid">
  <animation>
   <frame tileid="196" duration="280"/>
   <frame tileid="197" duration="280"/>
   <frame tileid="198" duration="280"/>
   <frame tileid="199" duration="280"/>
  </animation>
 </tile>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid">
  <animation>
   <frame tileid="200" duration="280"/>
   <frame tileid="201" duration="280"/>
   <frame tileid="202" duration="280"/>
   <frame tileid="203" duration="280"/>
  </animation>
 </tile>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="solid">
  <animation>
   <frame tileid="204" duration="280"/>
   <frame tileid="205" duration="280"/>
   <frame tileid="206" duration="280"/>
   <frame tileid="207" duration="280"/>
  </animation>
 </tile>
 <tile id="205" type="solid"/>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid">
  <animation>
   <frame tileid="208" duration="280"/>
   <frame tileid="209" duration="280"/>
   <frame tileid="210" duration="280"/>
   <frame tileid="211" duration="280"/>
  </animation>
 </tile>
 <tile id="209" type="solid"/>
 <tile id="210" type="solid"/>
 <tile id="211" type="solid"/>
 <tile id="212" type="solid">
  <animation>
   <frame tileid="212" duration="280"/>
   <frame tileid="213" duration="280"/>
   <frame tileid="214" duration="280"/>
   <frame tileid="215" duration="280"/>
  </animation>
 </tile>
 <tile id="213" type="solid"/>
 <tile id="214" type="solid"/>
 <tile id="215" type="solid"/>
 <tile id="216" type="solid">
  <animation>
   <frame tileid="216" duration="280"/>
   <frame tileid="217" duration="280"/>
   <frame tileid="218" duration="280"/>
   <frame tileid="219" duration="280"/>
  </animation>
 </tile>
 <tile id="217" type="solid"/>
 <tile id="218" type="solid"/>
 <tile id="219" type="solid"/>
 <tile id="220" type="solid">
  <animation>
   <frame tileid="220" duration="280"/>
   <frame tileid="221" duration="280"/>
   <frame tileid="222" duration="280"/>
   <frame tileid="223" duration="280"/>
  </animation>
 </tile>
 <tile id="221" type="solid"/>
 <tile id="222" type="solid"/>
 <tile id="223" type="solid"/>
 <tile id="224" type="solid">
  <animation>
   <frame tileid="224" duration="280"/>
   <frame tileid="225" duration="280"/>
   <frame tileid="226" duration="280"/>
   <frame tileid="227" duration="280"/>
  </animation>
 </tile>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid">
  <animation>
   <frame tileid="228" duration="280"/>
   <frame tileid="229" duration="280"/>
   <frame tileid="230" duration="280"/>
   <frame tileid="231" duration="280"/>
  </animation>
 </tile>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid">
  <animation>
   <frame tileid="232" duration="280"/>
   <frame tileid="233" duration="280"/>
   <frame tileid="234" duration="280"/>
   <frame tileid="235" duration="280"/>
  </animation>
 </tile>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid">
  <animation>
   <frame tileid="236" duration="280"/>
   <frame tileid="237" duration="280"/>
   <frame tileid="238" duration="280"/>
   <frame tileid="239" duration="280"/>
  </animation>
 </tile>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid">
  <animation>
   <frame tileid="240" duration="280"/>
   <frame tileid="241" duration="280"/>
   <frame tileid="242" duration="280"/>
   <frame tileid="243" duration="280"/>
  </animation>
 </tile>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid">
  <animation>
   <frame tileid="244" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
   <frame tileid="247" duration="280"/>
  </animation>
 </tile>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid">
  <animation>
   <frame tileid="248" duration="280"/>
   <frame tileid="249" duration="280"/>
   <frame tileid="250" duration="280"/>
   <frame tileid="251" duration="280"/>
  </animation>
 </tile>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="251" type="solid"/>
 <tile id="252" type="solid">
  <animation>
   <frame tileid="252" duration="280"/>
   <frame tileid="253" duration="280"/>
   <frame tileid="254" duration="280"/>
   <frame tileid="255" duration="280"/>
  </animation>
 </tile>
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="solid">
  <animation>
   <frame tileid="256" duration="280"/>
   <frame tileid="257" duration="280"/>
   <frame tileid="258" duration="280"/>
   <frame tileid="259" duration="280"/>
  </animation>
 </tile>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid">
  <animation>
   <frame tileid="260" duration="280"/>
   <frame tileid="261" duration="280"/>
   <frame tileid="262" duration="280"/>
   <frame tileid="263" duration="280"/>
  </animation>
 </tile>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid">
  <animation>
   <frame tileid="264" duration="280"/>
   <frame tileid="265" duration="280"/>
   <frame tileid="266" duration="280"/>
   <frame tileid="267" duration="280"/>
  </animation>
 </tile>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid">
  <animation>
   <frame tileid="268" duration="280"/>
   <frame tileid="269" duration="280"/>
   <frame tileid="270" duration="280"/>
   <frame tileid="271" duration="280"/>
  </animation>
 </tile>
 <tile id="269" type="solid"/>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid">
  <animation>
   <frame tileid="272" duration="280"/>
   <frame tileid="273" duration="280"/>
   <frame tileid="274" duration="280"/>
   <frame tileid="275" duration="280"/>
  </animation>
 </tile>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid">
  <animation>
   <frame tileid="276" duration="280"/>
   <frame tileid="277" duration="280"/>
   <frame tileid="278" duration="280"/>
   <frame tileid="279" duration="280"/>
  </animation>
 </tile>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid">
  <animation>
   <frame tileid="280" duration="280"/>
   <frame tileid="281" duration="280"/>
   <frame tileid="282" duration="280"/>
   <frame tileid="283" duration="280"/>
  </animation>
 </tile>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid">
  <animation>
   <frame tileid="284" duration="280"/>
   <frame tileid="285" duration="280"/>
   <frame tileid="286" duration="280"/>
   <frame tileid="287" duration="280"/>
  </animation>
 </tile>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid">
  <animation>
   <frame tileid="288" duration="280"/>
   <frame tileid="289" duration="280"/>
   <frame tileid="290" duration="280"/>
   <frame tileid="291" duration="280"/>
  </animation>
 </tile>
 <tile id="289" type="solid"/>
 <tile id="290" type="solid"/>
 <tile id="291" type="solid"/>
 <tile id="292" type="solid">
  <animation>
   <frame tileid="292" duration="280"/>
   <frame tileid="293" duration="280"/>
   <frame tileid="294" duration="280"/>
   <frame tileid="295" duration="280"/>
  </animation>
 </tile>
 <tile id="293" type="solid"/>
 <tile id="294" type="solid"/>
 <tile id="295" type="solid"/>
 <tile id="296" type="solid">
  <animation>
   <frame tileid="296" duration="280"/>
   <frame tileid="297" duration="280"/>
   <frame tileid="298" duration="280"/>
   <frame tileid="299" duration="280"/>
  </animation>
 </tile>
 <tile id="297" type="solid"/>
 <tile id="298" type="solid"/>
 <tile id="299" type="solid"/>
 <tile id="300" type="solid">
  <animation>
   <frame tileid="300" duration="280"/>
   <frame tileid="301" duration="280"/>
   <frame tileid="302" duration="280"/>
   <frame tileid="303" duration="280"/>
  </animation>
 </tile>
 <tile id="301" type="solid"/>
 <tile id="302" type="solid"/>
 <tile id="303" type="solid"/>
 <tile id="304" type="solid">
  <animation>
   <frame tileid="304" duration="280"/>
   <frame tileid="305" duration="280"/>
   <frame tileid="306" duration="280"/>
   <frame tileid="307" duration="280"/>
  </animation>
 </tile>
 <tile id="305" type="solid"/>
 <tile id="306" type="solid"/>
 <tile id="307" type="solid"/>
 <tile id="308" type="solid">
  <animation>
   <frame tileid="308" duration="280"/>
   <frame tileid="309" duration="280"/>
   <frame tileid="310" duration="280"/>
   <frame tileid="311" duration="280"/>
  </animation>
 </tile>
 <tile id="309" type="solid"/>
 <tile id="310" type="solid"/>
 <tile id="311" type="solid"/>
 <tile id="312" type="solid">
  <animation>
   <frame tileid="312" duration="280"/>
   <frame tileid="313" duration="280"/>
   <frame tileid="314" duration="280"/>
   <frame tileid="315" duration="280"/>
  </animation>
 </tile>
 <tile id="313" type="solid"/>
 <tile id="314" type="solid"/>
 <tile id="315" type="solid"/>
 <tile id="316" type="solid">
  <animation>
   <frame tileid="316" duration="280"/>
   <frame tileid="317" duration="280"/>
   <frame tileid="318" duration="280"/>
   <frame tileid="319" duration="280"/>
  </animation>
 </tile>
 <tile id="317" type="solid"/>
 <tile id="318" type="solid"/>
 <tile id="319" type="solid"/>
 <tile id="320" type="solid">
  <animation>
   <frame tileid="320" duration="280"/>
   <frame tileid="321" duration="280"/>
   <frame tileid="322" duration="280"/>
   <frame tileid="323" duration="280"/>
  </animation>
 </tile>
 <tile id="321" type="solid"/>
 <tile id="322" type="solid"/>
 <tile id="323" type="solid"/>
 <tile id="324" type="solid">
  <animation>
   <frame tileid="324" duration="280"/>
   <frame tileid="325" duration="280"/>
   <frame tileid="326" duration="280"/>
   <frame tileid="327" duration="280"/>
  </animation>
 </tile>
 <tile id="325" type="solid"/>
 <tile id="326" type="solid"/>
 <tile id="327" type="solid"/>
 <tile id="328" type="solid">
  <animation>
   <frame tileid="328" duration="280"/>
   <frame tileid="329" duration="280"/>
   <frame tileid="330" duration="280"/>
   <frame tileid="331" duration="280"/>
  </animation>
 </tile>
 <tile id="329" type="solid"/>
 <tile id="330" type="solid"/>
 <tile id="331" type="solid"/>
 <tile id="332" type="solid">
  <animation>
   <frame tileid="332" duration="280"/>
   <frame tileid="333" duration="280"/>
   <frame tileid="334" duration="280"/>
   <frame tileid="335" duration="280"/>
  </animation>
 </tile>
 <tile id="333" type="solid"/>
 <tile id="334" type="solid"/>
 <tile id="335" type="solid"/>
 <tile id="336" type="solid">
  <animation>
   <frame tileid="336" duration="280"/>
   <frame tileid="337" duration="280"/>
   <frame tileid="338" duration="280"/>
   <frame tileid="339" duration="280"/>
  </animation>
 </tile>
 <tile id="337" type="solid"/>
 <tile id="338" type="solid"/>
 <tile id="339" type="solid"/>
 <tile id="340" type="solid">
  <animation>
   <frame tileid="340" duration="280"/>
   <frame tileid="341" duration="280"/>
   <frame tileid="342" duration="280"/>
   <frame tileid="343" duration="280"/>
  </animation>
 </tile>
 <tile id="341" type="solid"/>
 <tile id="342" type="solid"/>
 <tile id="343" type="solid"/>
 <tile id="344" type="solid">
  <animation>
   <frame tileid="344" duration="280"/>
   <frame tileid="345" duration="280"/>
   <frame tileid="346" duration="280"/>
   <frame tileid="347" duration="280"/>
  </animation>
 </tile>
 <tile id="345" type="solid"/>
 <tile id="346" type="solid"/>
 <tile id="347" type="solid"/>
 <tile id="348" type="solid">
  <animation>
   <frame tileid="348" duration="280"/>
   <frame tileid="349" duration="280"/>
   <frame tileid="350" duration="280"/>
   <frame tileid="351" duration="280"/>
  </animation>
 </tile>
 <tile id="349" type="solid"/>
 <tile id="350" type="solid"/>
 <tile id="351" type="solid"/>
 <tile id="352" type="solid">
  <animation>
   <frame tileid="352" duration="280"/>
   <frame tileid="353" duration="280"/>
   <frame tileid="354" duration="280"/>
   <frame tileid="355" duration="280"/>
  </animation>
 </tile>
 <tile id="353" type="solid"/>
 <tile id="354" type="solid"/>
 <tile id="355" type="solid"/>
 <tile id="356" type="solid">
  <animation>
   <frame tileid="356" duration="280"/>
   <frame tileid="357" duration="280"/>
   <frame tileid="358" duration="280"/>
   <frame tileid="359" duration="280"/>
  </animation>
 </tile>
 <tile id="357" type="solid"/>
 <tile id="358" type="solid"/>
 <tile id="359" type="solid"/>
 <tile id="360" type="solid">
  <animation>
   <frame tileid="360" duration="280"/>
   <frame tileid="361" duration="280"/>
   <frame tileid="362" duration="280"/>
   <frame tileid="363" duration="280"/>
  </animation>
 </tile>
 <tile id="361" type="solid"/>
 <tile id="362" type="solid"/>
 <tile id="363" type="solid"/>
 <tile id="364" type="solid">
  <animation>
   <frame tileid="364" duration="280"/>
   <frame tileid="365" duration="280"/>
   <frame tileid="366" duration="280"/>
   <frame tileid="367" duration="280"/>
  </animation>
 </tile>
 <tile id="365" type="solid"/>
 <tile id="366" type="solid"/>
 <tile id="367" type="solid"/>
 <tile id="368" type="solid">
  <animation>
   <frame tileid="368" duration="280"/>
   <frame tileid="369" duration="280"/>
   <frame tileid="370" duration="280"/>
   <frame tileid="371" duration="280"/>
  </animation>
 </tile>
 <tile id="369" type="solid"/>
 <tile id="370" type="solid"/>
 <tile id="371" type="solid"/>
 <tile id="372" type="solid">
  <animation>
   <frame tileid="372" duration="280"/>
   <frame tileid="373" duration="280"/>
   <frame tileid="374" duration="280"/>
   <frame tileid="375" duration="280"/>
  </animation>
 </tile>
 <tile id="373" type="solid"/>
 <tile id="374" type="solid"/>
 <tile id="375" type="solid"/>
 <tile id="376" type="solid">
  <animation>
   <frame tileid="376" duration="280"/>
   <frame tileid="377" duration="280"/>
   <frame tileid="378" duration="280"/>
   <frame tileid="379" duration="280"/>
  </animation>
 </tile>
 <tile id="377" type="solid"/>
 <tile id="378" type="solid"/>
 <tile id="379" type="solid"/>
 <tile id="380" type="solid">
  <animation>
   <frame tileid="380" duration="280"/>
   <frame tileid="381" duration="280"/>
   <frame tileid="382" duration="280"/>
   <frame tileid="383" duration="280"/>
  </animation>
 </tile>
 <tile id="381" type="solid"/>
 <tile id="382" type="solid"/>
 <tile id="383" type="solid"/>
 <tile id="384" type="solid">
  <animation>
   <frame tileid="384" duration="280"/>
   <frame tileid="385" duration="280"/>
   <frame tileid="386" duration="280"/>
   <frame tileid="387" duration="280"/>
  </animation>
 </tile>
 <tile id="385" type="solid"/>
 <tile id="386" type="solid"/>
 <tile id="387" type="solid"/>
 <tile id="388" type="solid">
  <animation>
   <frame tileid="388" duration="280"/>
   <frame tileid="389" duration="280"/>
   <frame tileid="390" duration="280"/>
   <frame tileid="391" duration="280"/>
  </animation>
 </tile>
 <tile id="389" type="solid"/>
 <tile id="390" type="solid"/>
 <tile id="391" type="solid"/>
 <tile id="392" type="solid">
  <animation>
   <frame tileid="392" duration="280"/>
   <frame tileid="393" duration="280"/>
   <frame tileid="394" duration="280"/>
   <frame tileid="395" duration="280"/>
  </animation>
 </tile>
 <tile id="393" type="solid"/>
 <tile id="394" type="solid"/>
 <tile id="395" type="solid"/>
 <tile id="396" type="solid">
  <animation>
   <frame tileid="396" duration="280"/>
   <frame tileid="397" duration="280"/>
   <frame tileid="398" duration="280"/>
   <frame tileid="399" duration="280"/>
  </animation>
 </tile>
 <tile id="397" type="solid"/>
 <tile id="398" type="solid"/>
 <tile id="399" type="solid"/>
 <tile id="400" type="solid">
  <animation>
   <frame tileid="400" duration="280"/>
   <frame tileid="401" duration="280"/>
   <frame tileid="402" duration="280"/>
   <frame tileid="403" duration="280"/>
  </animation>
 </tile>
 <tile id="401" type="solid"/>
 <tile id="402" type="solid"/>
 <tile id="403" type="solid"/>
 <tile id="404" type="solid">
  <animation>
   <frame tileid="404" duration="280"/>
   <frame tileid="405" duration="280"/>
   <frame tileid="406" duration="280"/>
   <frame tileid="407" duration="280"/>
  </animation>
 </tile>
 <tile id="405" type="solid"/>
 <tile id="406" type="solid"/>
 <tile id="407" type="solid"/>
 <tile id="408" type="solid">
  <animation>
   <frame tileid="408" duration="280"/>
   <frame tileid="409" duration="280"/>
   <frame tileid="410" duration="280"/>
   <frame tileid="411" duration="280"/>
  </animation>
 </tile>
 <tile id="409" type="solid"/>
 <tile id="410" type="solid"/>
 <tile id="411" type="solid"/>
 <tile id="412" type="solid">
  <animation>
   <frame tileid="412" duration="280"/>
   <frame tileid="413" duration="280"/>
   <frame tileid="414" duration="280"/>
   <frame tileid="415" duration="280"/>
  </animation>
 </tile>
 <tile id="413" type="solid"/>
 <tile id="414" type="solid"/>
 <tile id="415" type="solid"/>
 <tile id="416" type="solid">
  <animation>
   <frame tileid="416" duration="280"/>
   <frame tileid="417" duration="280"/>
   <frame tileid="418" duration="280"/>
   <frame tileid="419" duration="280"/>
  </animation>
 </tile>
 <tile id="417" type="solid"/>
 <tile id="418" type="solid"/>
 <tile id="419" type="solid"/>
 <tile id="480" type="solid"/>
 <tile id="481" type="solid"/>
 <tile id="482" type="solid"/>
 <tile id="483" type="solid"/>
 <tile id="484" type="solid"/>
 <tile id="485" type="solid"/>
 <tile id="486" type="solid"/>
 <tile id="487" type="solid"/>
 <tile id="488" type="solid"/>
 <tile id="489" type="solid"/>
 <tile id="490" type="solid"/>
 <tile id="491" type="solid"/>
 <tile id="492" type="solid"/>
 <tile id="493" type="solid"/>
 <tile id="494" type="solid"/>
 <tile id="495" type="solid"/>
 <tile id="496" type="solid"/>
 <tile id="497" type="solid"/>
 <tile id="498" type="solid"/>
 <tile id="499" type="solid"/>
 <tile id="500" type="solid"/>
 <tile id="501" type="solid"/>
 <tile id="502" type="solid"/>
 <tile id="503" type="solid"/>
 <tile id="504" type="solid"/>
 <tile id="505" type="solid"/>
 <tile id="506" type="solid"/>
 <tile id="507" type="solid"/>
 <tile id="508" type="solid"/>
 <tile id="509" type="solid"/>
 <tile id="510" type="solid"/>
 <tile id="511" type="solid"/>
 <tile id="512" type="solid"/>
 <tile id="513" type="solid"/>
 <tile id="514" type="solid"/>
 <tile id="515" type="solid"/>
 <tile id="516" type="solid"/>
 <tile id="517" type="solid"/>
 <tile id="518" type="solid"/>
 <tile id="519" type="solid"/>
 <tile id="520" type="solid"/>
 <tile id="521" type="solid"/>
 <tile id="522" type="solid"/>
 <tile id="523" type="solid"/>
 <tile id="524" type="solid"/>
 <tile id="525" type="solid"/>
 <tile id="526" type="solid"/>
 <tile id="527" type="solid"/>
 <tile id="528" type="solid"/>
 <tile id="529" type="solid"/>
 <tile id="530" type="solid"/>
 <tile id="531" type="solid"/>
 <tile id="532" type="solid"/>
 <tile id="533" type="solid"/>
 <tile id="534" type="solid"/>
 <tile id="535" type="solid"/>
 <tile id="536" type="solid"/>
 <tile id="537" type="solid"/>
 <tile id="538" type="solid"/>
 <tile id="539" type="solid"/>
 <tile id="540" type="solid"/>
 <tile id="541" type="solid"/>
 <tile id="542" type="solid"/>
 <tile id="543" type="solid"/>
 <tile id="552" type="solid"/>
 <tile id="553" type="solid"/>
 <tile id="554" type="solid"/>
 <tile id="555" type="solid"/>
 <tile id="556" type="solid"/>
 <tile id="557" type="solid"/>
 <tile id="558" type="solid"/>
 <tile id="559" type="solid"/>
 <tile id="560" type="solid"/>
 <tile id="561" type="solid"/>
 <tile id="562" type="solid"/>
 <tile id="563" type="solid"/>
 <tile id="564" type="solid"/>
 <tile id="565" type="solid"/>
 <tile id="566" type="solid"/>
 <tile id="567" type="solid"/>
 <tile id="568" type="solid"/>
 <tile id="569" type="solid"/>
 <tile id="570" type="solid"/>
 <tile id="571" type="solid"/>
 <tile id="572" type="solid"/>
 <tile id="573" type="solid"/>
 <tile id="574" type="solid"/>
 <tile id="575" type="solid"/>
 <tile id="576" type="solid"/>
 <tile id="577" type="solid"/>
 <tile id="578" type="solid"/>
 <tile id="579" type="solid"/>
 <tile id="580" type="solid"/>
 <tile id="581" type="solid"/>
 <tile id="582" type="solid"/>
 <tile id="583" type="solid"/>
 <tile id="584" type="solid"/>
 <tile id="585" type="solid"/>
 <tile id="586" type="solid"/>
 <tile id="587" type="solid"/>
 <tile id="588" type="solid"/>
 <tile id="589" type="solid"/>
 <tile id="590" type="solid"/>
 <tile id="591" type="solid"/>
 <tile id="592" type="solid"/>
 <tile id="593" type="solid"/>
 <tile id="594" type="solid"/>
 <tile id="595" type="solid"/>
 <tile id="596" type="solid"/>
 <tile id="597" type="solid"/>
 <tile id="598" type="solid"/>
 <tile id="599" type="solid"/>
 <tile id="600" type="solid"/>
 <tile id="601" type="solid"/>
 <tile id="602" type="solid"/>
 <tile id="603" type="solid"/>
 <tile id="604" type="solid"/>
 <tile id="605" type="solid"/>
 <tile id="606" type="solid"/>
 <tile id="607" type="solid"/>
 <tile id="608" type="solid"/>
 <tile id="609" type="solid"/>
 <tile id="610" type="solid"/>
 <tile id="611" type="solid"/>
 <tile id="612" type="solid"/>
 <tile id="613" type="solid"/>
 <tile id="614" type="solid"/>
 <tile id="615" type="solid"/>
 <tile id="616" type="solid"/>
 <tile id="617" type="solid"/>
 <tile id="618" type="solid"/>
 <tile id="619" type="solid"/>
 <tile id="620" type="solid"/>
 <tile id="621" type="solid"/>
 <tile id="622" type="solid"/>
 <tile id="623" type="solid"/>
 <tile id="624" type="solid"/>
 <tile id="625" type="solid"/>
 <tile id="626" type="solid"/>
 <tile id="627" type="solid"/>
 <tile id="648" type="solid"/>
 <tile id="649" type="solid"/>
 <tile id="650" type="solid"/>
 <tile id="651" type="solid"/>
 <tile id="674" type="solid"/>
 <tile id="676" probability="0.4">
  <animation>
   <frame tileid="676" duration="230"/>
   <frame tileid="677" duration="230"/>
   <frame tileid="678" duration="230"/>
   <frame tileid="679" duration="230"/>
   <frame tileid="680" duration="230"/>
   <frame tileid="681" duration="230"/>
  </animation>
 </tile>
 <tile id="677" probability="0.4"/>
 <tile id="678" probability="0.4"/>
 <tile id="679" probability="0.4"/>
 <tile id="680" probability="0.4"/>
 <tile id="681" probability="0.4"/>
 <tile id="683" probability="0.4">
  <animation>
   <frame tileid="683" duration="270"/>
   <frame tileid="684" duration="270"/>
   <frame tileid="685" duration="270"/>
   <frame tileid="686" duration="270"/>
   <frame tileid="687" duration="270"/>
   <frame tileid="688" duration="270"/>
  </animation>
 </tile>
 <tile id="684" probability="0.4"/>
 <tile id="685" probability="0.4"/>
 <tile id="686" probability="0.4"/>
 <tile id="687" probability="0.4"/>
 <tile id="688" probability="0.4"/>
 <tile id="690" probability="0.4">
  <animation>
   <frame tileid="690" duration="310"/>
   <frame tileid="691" duration="310"/>
   <frame tileid="692" duration="310"/>
   <frame tileid="693" duration="310"/>
   <frame tileid="694" duration="310"/>
   <frame tileid="695" duration="310"/>
  </animation>
 </tile>
 <tile id="691" probability="0.4"/>
 <tile id="692" probability="0.4"/>
 <tile id="693" probability="0.4"/>
 <tile id="694" probability="0.4"/>
 <tile id="695" probability="0.4"/>
 <tile id="697" probability="0.4">
  <animation>
   <frame tileid="697" duration="350"/>
   <frame tileid="698" duration="350"/>
   <frame tileid="699" duration="350"/>
   <frame tileid="700" duration="350"/>
   <frame tileid="701" duration="350"/>
   <frame tileid="702" duration="350"/>
  </animation>
 </tile>
 <tile id="698" probability="0.4"/>
 <tile id="699" probability="0.4"/>
 <tile id="700" probability="0.4"/>
 <tile id="701" probability="0.4"/>
 <tile id="702" probability="0.4"/>
 <tile id="703" probability="0.5"/>
 <tile id="704" probability="0.5"/>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="130"/>
   <frame tileid="721" duration="130"/>
   <frame tileid="722" duration="130"/>
   <frame tileid="723" duration="130"/>
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="130"/>
   <frame tileid="745" duration="130"/>
   <frame tileid="746" duration="130"/>
   <frame tileid="747" duration="130"/>
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="700"/>
   <frame tileid="782" duration="700"/>
   <frame tileid="783" duration="700"/>
   <frame tileid="784" duration="700"/>
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="700"/>
   <frame tileid="806" duration="700"/>
   <frame tileid="807" duration="700"/>
   <frame tileid="808" duration="700"/>
  </animation>
 </tile>
 <tile id="809">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="160"/>
   <frame tileid="818" duration="160"/>
   <frame tileid="820" duration="160"/>
   <frame tileid="822" duration="160"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="160"/>
   <frame tileid="819" duration="160"/>
   <frame tileid="821" duration="160"/>
   <frame tileid="823" duration="160"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="160"/>
   <frame tileid="842" duration="160"/>
   <frame tileid="844" duration="160"/>
   <frame tileid="846" duration="160"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="160"/>
   <frame tileid="843" duration="160"/>
   <frame tileid="845" duration="160"/>
   <frame tileid="847" duration="160"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="grass" type="mixed" tile="34">
   <wangcolor name="grass" color="#ff7700" tile="34" probability="1"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="61" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="64" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="65" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="73" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="74" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="86" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="87" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="path" type="mixed" tile="106">
   <wangcolor name="path" color="#ff7700" tile="106" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="131" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="134" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="135" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="136" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="137" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="138" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="139" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="141" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="142" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="144" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="145" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="146" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="151" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="152" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="153" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="154" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="water" type="mixed" tile="208">
   <wangcolor name="water" color="#ff7700" tile="208" probability="1"/>
   <wangtile tileid="172" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="176" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="180" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="184" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="188" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="192" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="196" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="208" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="212" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="220" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="224" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="232" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="236" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="248" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="252" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="256" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="260" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="264" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="268" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="272" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="276" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="280" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="284" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="288" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="292" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="296" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="300" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="304" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="308" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="312" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="320" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="324" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="328" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="332" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="336" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="340" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="344" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="348" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="352" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="356" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="360" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="364" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="368" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="372" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="376" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="380" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="384" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="388" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="392" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="396" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="400" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="408" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="412" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="416" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="shallows" type="mixed" tile="442">
   <wangcolor name="shallows" color="#ff7700" tile="442" probability="1"/>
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
  </wangset>
  <wangset name="thicket" type="mixed" tile="490">
   <wangcolor name="thicket" color="#ff7700" tile="490" probability="1"/>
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
  </wangset>
  <wangset name="wall" type="mixed" tile="562">
   <wangcolor name="wall" color="#ff7700" tile="562" probability="1"/>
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
   <wangtile tileid="568" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="569" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="570" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="571" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="572" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="573" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="574" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="575" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="576" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="577" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="578" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="579" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="580" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="581" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="582" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="583" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="584" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="585" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="586" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="587" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="588" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="589" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="590" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="591" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="592" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="593" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="594" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="595" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="596" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="597" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="598" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="599" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="600" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="601" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="602" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="603" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="604" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="605" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="606" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="607" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="608" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="609" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="610" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="611" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="613" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="614" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="615" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="616" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="617" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="619" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="620" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="621" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="622" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="623" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="624" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="625" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="626" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="627" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
