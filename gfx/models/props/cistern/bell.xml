<!-- A flood bell, which hangs from the ceiling. -->
<model format="1" views="front" library="materials" pitch="0" feet="-42">
  <group material="iron">
    <cylinder at="0 68.8 0" radius="3" top="4" height="1.2" round="0.2"/>
    <ring at="0 66.6 0" radius="1.2" thickness="0.9" straight="1.6" turn="90 0 0" copies="4" step="0 -3 0" spin="0 90 0"/>
    <limb points="0 46 0 0.6, 0.6 37 0 0.7"/>
    <ball at="0.6 36.6 0" radius="1.9"/>
    <limb points="0.6 35 0 0.4, 1 31 0 0.5" material="weed"/>
  </group>
  <group material="copper">
    <lathe points="10.6 38.4, 8 41.6, 6.2 47, 5.6 52, 3.6 55, 0.4 55.8" curved="true"/>
    <ring at="0 38.8 0" radius="10.2" thickness="1.4"/>
    <ring at="0 42 0" radius="7.8" thickness="0.7"/>
    <ring at="0 51 0" radius="5.8" thickness="0.7"/>
    <ball at="0 46.4 6.2" radius="0.7 1.8 0.6" copies="14" spin="0 25.7 0"/>
    <ring at="0 56.4 0" radius="1.8" thickness="1.1" turn="90 0 0"/>
  </group>
</model>
