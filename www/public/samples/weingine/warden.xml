<sprite>
  <variant_3 name="warden" base="warden"
    image="warden/warden_DIRECTION_FRAME.png" mirror="741"
    recoloration="generic-3" equipanim="warden"
    action="Standing1 1 4" fps="5"
    action="Walking 5 12" fps="12"
    action="Attacking1 13 16" fps="8"
    action="Attacking2 17 20" fps="8"
    action="Falling 21 25" fps="10"
    action="Dead 25 25" fps="1"
    w="112" h="112" cx="56" cy="86"/>
</sprite>
