<!-- Roots that hang from the ceiling. -->
<model format="1" views="front" library="materials" density="5" pitch="0" feet="-30">
  <group material="root">
    <group at="0 71 0" copies="7" scatter="17 0 4" tumble="4 180 6" vary="0.3" seed="1">
      <limb points="0 0 0 2.2, 2 -8 0 1.4, -1.4 -17 1 1, 1.4 -27 0 0.6, 0 -37 0 0.12" curved="true"/>
      <limb points="1.6 -9 0 0.8, 6 -15 0 0.5, 5.6 -24 0 0.1" curved="true"/>
      <limb points="-1 -18 1 0.5, -4.6 -23 0 0.3, -4 -29 0 0.1" curved="true"/>
    </group>
    <limb points="-22 71 0 2, -12 66 2 2, 2 67 3 2.2, 12 65 2 1.6, 21 71 0 1.6" curved="true"/>
    <keep><box at="0 35 0" size="90 70.6 60"/></keep>
  </group>
</model>
