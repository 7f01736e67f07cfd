<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="a.png">
	<!-- Trimmed, rotated and blank frames. -->
	<SubTexture name="idle0000" x="0" y="0" width="8" height="6"/>
	<SubTexture name="idle0001" x="8" y="0" width="6" height="8" rotated="true"/>
	<SubTexture name='hop &amp; skip0000' x="0" y="8" width="4" height="4" frameX="-1" frameY="-2" frameWidth="8" frameHeight="8"></SubTexture>
	<SubTexture name="gone0000" x="0" y="0" width="0" height="0"/>
</TextureAtlas>
