<!-- A knot of lightning with forked arms. -->
<model format="1" views="front" pitch="0" density="8" feet="0">
  <material name="heart" colour="#fff" glow="#fff"/>
  <material name="arc" colour="#c0b8ff" glow="#b8a8ff"/>

  <group at="0 8 0">
    <ball radius="1.9" lumps="0.3 1" material="heart"/>
    <group copies="7" spin="0 0 51" vary="0.2" tumble="20 20 14" material="arc">
      <limb points="1 0 0 0.55, 2.9 0.8 0 0.36, 3.7 -0.5 0 0.3, 5.2 0.5 0 0.2, 6.6 -0.1 0 0.06"/>
      <limb points="3.7 -0.5 0 0.22, 4.4 -1.6 0 0.16, 5.5 -1.7 0 0.05"/>
    </group>
  </group>
</model>
