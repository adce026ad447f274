<!-- An anvil on a block of basalt, with a hot bar on it and a sledge beside it. -->
<model format="1" views="front" library="materials" density="5" pitch="14" feet="6">
  <cylinder radius="13" height="12" sides="6" round="0.6" lumps="0.3 3" material="basalt"/>
  <cylinder at="0 6 0" radius="13.4" height="2.4" sides="6" round="0.2" material="brass"/>
  <group material="iron" blend="1">
    <plate points="-10 12, 10 12, 9 14.4, 4.4 17, 4.4 20, 9 23, 17 25.4, 17 28, -9 28, -9 23, -4.4 20, -4.4 17, -9 14.4" thickness="9" round="0.3"/>
    <limb points="-9 24.4 0 3.2, -16 25.4 0 2.1, -23 27 0 0.3"/>
  </group>
  <box at="3 29 1" size="14 1.3 2.6" round="0.4" turn="0 18 0" material="melt"/>
  <limb points="17 4 8 0.9, 12.6 25 6 0.8" material="haft"/>
  <box at="17.4 3 8" size="9 5 5" round="0.6" turn="0 -20 10" material="iron"/>
</model>
