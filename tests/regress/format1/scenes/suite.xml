<scenes format="1" mod="..">
  <scene name="three-from-the-side" map="../maps/yard.xml" x="4" y="2" facing="north" lens="classic"/>
  <scene name="striking" map="yard" lens="classic" pose="attack"/>
</scenes>
