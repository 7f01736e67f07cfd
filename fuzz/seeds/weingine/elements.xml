<<<<<<<< sprite/fountain
<sprite>
  <variant_3>
    <Name value=~fountain~/>
    <Image value="k_2_FRAME.png"/>
    <Action value="Standing 1 2"/>
    <Fps value="12"/>
    <Cx value="32"/> <Cy value="48"/>
  </variant_3>
</sprite>
