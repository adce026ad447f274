<level format="1" theme="plain">
  <grid>
    ...
    ...
    ...
    ...
  </grid>
  <start x="1" y="3" facing="north"/>
  <drape image="golden/drape.png"/>
  <floor x="1" y="2" image="golden/arrow.png"/>
  <ceiling x="1" y="2" image="golden/arrow.png"/>
  <wall x="1" y="0" side="north" image="golden/arrow.png"/>
  <wall x="1" y="2" side="east" image="golden/arrow.png"/>
  <wall x="1" y="2" side="west" image="golden/arrow.png"/>
</level>
