<TextureAtlas imagePath="a.png">
  <sprite n="idle0" x="0" y="0" w="8" h="6"/>
  <sprite n="idle1" x="8" y="0" w="6" h="8" r="y" oX="1" oY="2" oW="10" oH="10"/>
</TextureAtlas>
