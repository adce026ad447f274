<!-- A low shrub. -->
<model format="1" views="front" library="plants" density="5" pitch="10" feet="6">
  <group material="leaves" lumps="1.5 2.6">
    <ball at="0 7 0" radius="13 11 9"/>
    <ball at="0 8 2" radius="6 5 5" copies="11" scatter="13 7 5" vary="0.35" seed="3"/>
  </group>
</model>
