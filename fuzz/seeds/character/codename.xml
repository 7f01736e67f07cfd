<!DOCTYPE codename-engine-character>
<character sprite="a" isPlayer="true" x="1" y="2" scale="2" flipX="true" holdTime="4">
  <anim name="idle" anim="idle" fps="24" loop="false" x="0" y="0"/>
  <anim name="singLEFT" anim="idle" fps="24" indices="0,1..0" x="3" y="-4"/>
  <anim name="singRIGHT" indices="0..2"/>
</character>
