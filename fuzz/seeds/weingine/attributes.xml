<?xml version="1.0"?>
<sprite>
  <!-- One side is mirrored. -->
  <variant_3 name="knight" image="k_DIRECTION_FRAME.png" equipanim="men" recoloration="generic-6"
    action="Standing1 1 1" fps="5"
    action="Walking 1 2" fps="20"
    digits="4" mirror="741" w="50" h="40" cx="20" cy="30"/>
</sprite>
