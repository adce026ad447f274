<!-- A riveted flue from floor to ceiling, with fire behind its slots. Its head is tipped back, because the eye is below it. -->
<model format="1" views="front" library="materials" density="5" pitch="12" feet="5">
  <group scale="1 1.022 1">
    <cylinder radius="14" height="6" sides="6" round="0.6" lumps="0.25 3" material="basalt"/>
    <group material="iron">
      <lathe points="12 6, 12 8, 9 12, 9 64" sides="8" round="0.2"/>
      <cut material="melt"><limb points="0 27 8.8 1.2, 0 41 8.8 1.2" copies="12" spin="0 30 0"/></cut>
      <group at="0 70 0" turn="-18 0 0">
        <cylinder at="0 -10 3.2" radius="9" top="13" height="7" sides="8" round="0.3"/>
        <cylinder at="0 -3 3.2" radius="14" height="4" sides="8" round="0.4" material="brass"/>
      </group>
    </group>
    <group at="0 16 0" copies="2" step="0 33 0">
      <cylinder radius="9.9" height="4" round="0.4" material="brass"/>
      <ball at="0 2 9.9" radius="0.85" copies="16" spin="0 22.5 0" material="iron"/>
    </group>
  </group>
</model>
