<!-- A stroke of lightning, seen end on: three long forks. -->
<model format="1" views="front" pitch="0" density="6" feet="0" colour_step="10">
  <material name="heart" colour="#fff" glow="#fff8d8"/>
  <material name="arc" colour="#b8b0ff" glow="#9888ff"/>

  <group at="0 13 0">
    <ball radius="2.4" lumps="0.4 1" material="heart"/>
    <group copies="3" spin="0 0 120" tumble="0 0 16">
      <limb points="0 0 0 1.2, 4 1.8 0 0.85, 5.4 -1.2 0 0.7, 8.6 1 0 0.45, 12 -0.8 0 0.06" material="heart"/>
      <limb points="5.4 -1.2 0 0.45, 6 -4.4 0 0.3, 8.4 -4.8 0 0.22, 9 -7.4 0 0.05" material="arc"/>
      <limb points="1 1 0 0.5, 1.4 4.4 0 0.35, 3.8 5.2 0 0.25, 4.4 8.4 0 0.05" material="arc"/>
    </group>
  </group>
</model>
