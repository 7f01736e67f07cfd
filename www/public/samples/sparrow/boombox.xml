<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="boombox.png">
  <SubTexture name="idle0000" x="333" y="1051" width="303" height="228" frameX="-56" frameY="-98" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0001" x="333" y="1051" width="303" height="228" frameX="-56" frameY="-98" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0002" x="638" y="1051" width="306" height="220" frameX="-61" frameY="-106" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0003" x="638" y="1051" width="306" height="220" frameX="-61" frameY="-106" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0004" x="1294" y="805" width="304" height="238" frameX="-64" frameY="-88" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0005" x="1294" y="805" width="304" height="238" frameX="-64" frameY="-88" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0006" x="1511" y="279" width="299" height="257" frameX="-64" frameY="-69" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0007" x="1511" y="279" width="299" height="257" frameX="-64" frameY="-69" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0008" x="906" y="279" width="298" height="262" frameX="-60" frameY="-64" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0009" x="906" y="279" width="298" height="262" frameX="-60" frameY="-64" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0010" x="292" y="546" width="298" height="256" frameX="-52" frameY="-70" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0011" x="292" y="546" width="298" height="256" frameX="-52" frameY="-70" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0012" x="989" y="805" width="303" height="239" frameX="-41" frameY="-87" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0013" x="989" y="805" width="303" height="239" frameX="-41" frameY="-87" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0014" x="1600" y="805" width="307" height="234" frameX="-32" frameY="-92" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0015" x="1600" y="805" width="307" height="234" frameX="-32" frameY="-92" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0016" x="892" y="546" width="304" height="251" frameX="-32" frameY="-75" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0017" x="892" y="546" width="304" height="251" frameX="-32" frameY="-75" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0018" x="2" y="279" width="299" height="265" frameX="-37" frameY="-61" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0019" x="2" y="279" width="299" height="265" frameX="-37" frameY="-61" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0020" x="606" y="279" width="298" height="264" frameX="-42" frameY="-62" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0021" x="606" y="279" width="298" height="264" frameX="-42" frameY="-62" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0022" x="592" y="546" width="298" height="252" frameX="-50" frameY="-74" frameWidth="400" frameHeight="330"/>
  <SubTexture name="idle0023" x="592" y="546" width="298" height="252" frameX="-50" frameY="-74" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0000" x="2" y="546" width="288" height="257" frameX="-38" frameY="-70" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0001" x="1516" y="2" width="305" height="268" frameX="-11" frameY="-60" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0002" x="1516" y="2" width="305" height="268" frameX="-11" frameY="-60" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0003" x="1198" y="546" width="303" height="251" frameX="-16" frameY="-76" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0004" x="1198" y="546" width="303" height="251" frameX="-16" frameY="-76" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0005" x="303" y="279" width="301" height="265" frameX="-20" frameY="-62" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0006" x="303" y="279" width="301" height="265" frameX="-20" frameY="-62" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0007" x="1206" y="279" width="303" height="262" frameX="-17" frameY="-65" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0008" x="1206" y="279" width="303" height="262" frameX="-17" frameY="-65" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0009" x="1206" y="279" width="303" height="262" frameX="-17" frameY="-65" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0010" x="1206" y="279" width="303" height="262" frameX="-17" frameY="-65" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing left0011" x="1206" y="279" width="303" height="262" frameX="-17" frameY="-65" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0000" x="946" y="1051" width="318" height="213" frameX="-41" frameY="-113" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0001" x="344" y="1286" width="346" height="183" frameX="-27" frameY="-143" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0002" x="344" y="1286" width="346" height="183" frameX="-27" frameY="-143" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0003" x="2" y="1286" width="340" height="185" frameX="-30" frameY="-141" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0004" x="2" y="1286" width="340" height="185" frameX="-30" frameY="-141" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0005" x="1606" y="1051" width="336" height="195" frameX="-32" frameY="-131" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0006" x="1606" y="1051" width="336" height="195" frameX="-32" frameY="-131" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0007" x="1266" y="1051" width="338" height="196" frameX="-31" frameY="-130" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0008" x="1266" y="1051" width="338" height="196" frameX="-31" frameY="-130" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0009" x="1266" y="1051" width="338" height="196" frameX="-31" frameY="-130" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0010" x="1266" y="1051" width="338" height="196" frameX="-31" frameY="-130" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing down0011" x="1266" y="1051" width="338" height="196" frameX="-31" frameY="-130" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0000" x="1238" y="2" width="276" height="269" rotated="true" frameX="-65" frameY="-51" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0001" x="929" y="2" width="307" height="272" rotated="true" frameX="-63" frameY="-21" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0002" x="929" y="2" width="307" height="272" rotated="true" frameX="-63" frameY="-21" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0003" x="311" y="2" width="302" height="274" rotated="true" frameX="-62" frameY="-26" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0004" x="311" y="2" width="302" height="274" rotated="true" frameX="-62" frameY="-26" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0005" x="2" y="2" width="307" height="275" rotated="true" frameX="-61" frameY="-20" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0006" x="2" y="2" width="307" height="275" rotated="true" frameX="-61" frameY="-20" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0007" x="615" y="2" width="312" height="274" rotated="true" frameX="-62" frameY="-16" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0008" x="615" y="2" width="312" height="274" rotated="true" frameX="-62" frameY="-16" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0009" x="615" y="2" width="312" height="274" rotated="true" frameX="-62" frameY="-16" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0010" x="615" y="2" width="312" height="274" rotated="true" frameX="-62" frameY="-16" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing up0011" x="615" y="2" width="312" height="274" rotated="true" frameX="-62" frameY="-16" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0000" x="1503" y="546" width="302" height="244" frameX="-59" frameY="-82" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0001" x="333" y="805" width="321" height="242" frameX="-65" frameY="-84" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0002" x="333" y="805" width="321" height="242" frameX="-65" frameY="-84" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0003" x="2" y="1051" width="329" height="233" frameX="-64" frameY="-93" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0004" x="2" y="1051" width="329" height="233" frameX="-64" frameY="-93" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0005" x="2" y="805" width="329" height="244" frameX="-63" frameY="-82" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0006" x="2" y="805" width="329" height="244" frameX="-63" frameY="-82" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0007" x="656" y="805" width="331" height="240" frameX="-63" frameY="-86" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0008" x="656" y="805" width="331" height="240" frameX="-63" frameY="-86" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0009" x="656" y="805" width="331" height="240" frameX="-63" frameY="-86" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0010" x="656" y="805" width="331" height="240" frameX="-63" frameY="-86" frameWidth="400" frameHeight="330"/>
  <SubTexture name="sing right0011" x="656" y="805" width="331" height="240" frameX="-63" frameY="-86" frameWidth="400" frameHeight="330"/>
</TextureAtlas>
