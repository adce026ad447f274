<!-- A heavy key with a round bow and square wards. -->
<model format="1" views="front" pitch="32" density="8" feet="4" library="materials" colour_step="8">
  <group name="item" at="0 1.7 0" turn="-58 22 -90">
    <group material="iron">
      <ring at="0 -5 0" radius="2.3" thickness="1.2" turn="90 0 0"/>
      <limb points="0 -2.6 0 0.7, 0 7.4 0 0.6"/>
      <ring at="0 -1.8 0" radius="0.7" thickness="0.65" copies="2" step="0 0.8 0"/>
      <plate points="0 3, 3.2 3, 3.2 4, 1.9 4, 1.9 5.4, 3.2 5.4, 3.2 6.4, 0 6.4" thickness="0.6" round="0.15"/>
    </group>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -8 0"/></icon>
</model>
