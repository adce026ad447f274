<!-- A stalactite and a stalagmite that have met. -->
<model format="1" views="front" library="materials" density="5" pitch="6" feet="4">
  <group material="calcite">
    <group blend="2.4" lumps="0.6 3 2.4 3">
      <lathe points="17 0, 11 5, 8.4 18, 5 34, 6.4 48, 10 62, 18 72" curved="true"/>
      <limb points="0 71 12 3.4, 0 52 10 0.4" copies="8" spin="0 45 0" scatter="1 4 1"/>
      <limb points="0 20 7 2.4, 0 2 11 3.4" copies="7" spin="0 51 0" scatter="1 4 1"/>
    </group>
    <keep><box at="0 20 0" size="80 101 80" turn="-7 0 0" pivot="0 50 0"/></keep>
    <paint material="moss" blend="1.6"><ball at="6 0 8" radius="14 8 12" lumps="5 2"/></paint>
  </group>
</model>
