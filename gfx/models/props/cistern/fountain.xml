<!-- Two basins, and water that shines. -->
<model format="1" views="front" library="materials" density="5" pitch="16" feet="10">
  <group material="stone">
    <lathe points="23 0, 23 2, 21.6 3, 21.6 9, 23.6 10, 23.6 12.4" sides="8" round="0.3" lumps="0.15 2.5"/>
    <cut><cylinder at="0 6 0" radius="19.6" height="10" sides="8"/></cut>
    <lathe points="6 8, 3.4 13, 4.6 18, 2.6 24, 4 26" curved="true"/>
    <lathe points="3 25, 9 27, 12.4 31" curved="true"/>
    <limb points="0 25.6 4 0.8, 0 27 8.6 1.4, 0 30 11.6 1.7" copies="14" spin="0 25.7 0"/>
  </group>
  <cylinder at="0 5 0" radius="20" height="5.4" sides="8" material="water"/>
  <cylinder at="0 30.6 0" radius="11" height="0.8" material="water"/>
  <group material="copper" blend="0.8">
    <limb points="-4 32 0 0.8, 1 34 0 1.8, 3 39 0 3.2, 0.6 45 0 3, -0.4 48 0 1.6" curved="true"/>
    <plate points="-3 32, -9 38, -7 33, -10 31" thickness="0.8"/>
    <plate points="4 36, 9 40, 7 42, 8 45, 3 45" thickness="0.6"/>
    <ball at="0.4 45 2.6" radius="0.8" material="glass"/>
  </group>
  <limb points="-0.4 49 0 0.7, -1.6 54 0 0.7, -5 53 1 0.6, -7.4 44 2 0.5, -8 31 3 0.4" curved="true" material="stream"/>
  <limb turn="0 30 0" points="0 31.4 12 0.6, 0 28 14.6 0.55, 0 20 16 0.45, 0 10 16.4 0.4" curved="true" copies="6" spin="0 60 0" material="stream"/>
  <paint material="weed" blend="1.4"><ring radius="23" thickness="8" lumps="4 1.4 5 1.4"/></paint>
</model>
