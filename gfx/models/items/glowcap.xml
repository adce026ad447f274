<!-- Three blue mushrooms that glow. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="stalk" colour="#d0dcd0" glow="#182828">
    <mottle size="0.4 3 0.4" height="0.08" colour="#90a8a0"/>
  </material>
  <material name="cap" colour="#20a8b8" glow="#106878" gloss="0.6">
    <warts size="1.6" share="0.3" height="0.1" colour="#e0fff8" glow="#88e8e0"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group turn="0 0 4">
      <limb points="0 1 0 1.3, 0.5 4 0 0.9, 0 7.6 0 0.8" curved="true" material="stalk"/>
      <lathe points="4.4 6.6, 3.8 8.4, 2 10, 0.1 10.6" curved="true" material="cap"/>
    </group>
    <group at="1 0.4 1" turn="0 0 -44" scale="0.6">
      <limb points="0 1 0 1.3, 0.5 4 0 0.9, 0 7.6 0 0.8" curved="true" material="stalk"/>
      <lathe points="3.8 6.6, 3.4 8.4, 2 10, 0.1 10.6" curved="true" material="cap"/>
    </group>
    <group at="-0.8 0.4 1" turn="0 0 46" scale="0.45">
      <limb points="0 1 0 1.5, 0 7.6 0 1" material="stalk"/>
      <lathe points="3.4 6.6, 3.2 8.6, 2 10.6, 0.1 11.4" curved="true" material="cap"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="8 0 0"/></icon>
</model>
