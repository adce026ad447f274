<!-- Stalactites, which hang from the ceiling. -->
<model format="1" views="front" library="materials" density="5" pitch="0" feet="-54">
  <group material="calcite">
    <group blend="2.4" lumps="0.45 2.4 2 2.4">
      <ball at="0 71 0" radius="23 3 8"/>
      <limb points="-2 70 0 5, -2.6 57 0 2.6, -2 40 0 0.3"/>
      <limb points="9 70 2 3.8, 9.4 60 2 1.8, 9 49 2 0.3"/>
      <limb points="-12 70 1 3.4, -12 53 1 0.3"/>
      <limb points="17 70 0 2.2, 17 60 0 0.3"/>
      <limb points="-19 70 0 1.8, -19 62 0 0.3"/>
      <limb points="3.6 70 6 2, 3.6 59 6 0.3"/>
    </group>
    <keep><box at="0 35 0" size="80 70.6 40"/></keep>
  </group>
</model>
