<!-- A cage of coals, which hangs from the ceiling. -->
<model format="1" views="front" library="materials" pitch="0" feet="-56">
  <group material="iron">
    <cylinder at="0 68.8 0" radius="3" top="4" height="1.2" round="0.2"/>
    <ring at="0 67 0" radius="1" thickness="0.7" straight="1.4" turn="90 0 0" copies="4" step="0 -2.7 0" spin="0 90 0"/>
    <limb points="0 55 3 0.45, 0 51.6 6.2 0.45, 0 46.6 6 0.45, 0 43 1.6 0.45" curved="true" copies="10" spin="0 36 0"/>
  </group>
  <group material="brass">
    <lathe points="5.4 54, 2.6 56, 0.8 58"/>
    <ring at="0 49 0" radius="6.6" thickness="1"/>
    <lathe points="0.1 39.6, 1 42, 3 43.6"/>
  </group>
  <ball at="0 49 0" radius="4.4" material="melt"/>
  <box at="0 46.4 3.2" size="3" round="0.8" copies="7" spin="0 51 0" tumble="60" material="slag"/>
</model>
