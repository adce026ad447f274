<level format="1" theme="plain">
  <grid>
    ....
    ....
  </grid>
  <start x="0" y="0" facing="east"/>
  <group monster="MONSTER02" x="1" y="0" Dir="Right" life="1">
    <item ref="prize"/>
  </group>
</level>
