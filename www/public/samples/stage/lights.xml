<TextureAtlas imagePath="lights.png">
  <SubTexture name="lights0000" x="0" y="0" width="900" height="170"/>
  <SubTexture name="lights0001" x="0" y="170" width="900" height="170"/>
  <SubTexture name="lights0002" x="0" y="340" width="900" height="170"/>
</TextureAtlas>
