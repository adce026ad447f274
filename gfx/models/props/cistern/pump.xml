<!-- A pump with an air vessel and a flywheel. -->
<model format="1" views="front" library="materials" density="5" pitch="12" feet="6">
  <box at="0 2.5 0" size="44 5 20" round="0.7" lumps="0.2 2.5" material="stone"/>
  <group material="copper">
    <lathe at="-8 0 0" points="8.6 5, 8.6 7, 6.6 8, 6.6 26, 8 27, 8 29, 4 30"/>
    <lathe at="-8 0 0" points="3.6 29, 7 35, 7.6 41, 4.4 46.4, 0.8 48, 1.4 50, 0.1 52" curved="true"/>
    <limb points="-12 21 3 2.2, -18 22 5 2.2, -20.6 19 6 2.2, -21 15 6 2.5" curved="true"/>
    <limb points="-4 11 0 2, 8 11 -3 2, 12 8 -3 2, 12 4 -3 2" curved="true"/>
  </group>
  <group material="iron">
    <group at="-8 0 0"><ball at="0 28 8" radius="0.7" copies="14" spin="0 25.7 0"/></group>
    <ring at="-8 16 0" radius="6.8" thickness="1.2"/>
    <limb points="4 5 2 1.2, 10 24 2 1.2, 17 5 2 1.2"/>
    <group at="10 24 6" turn="90 0 0">
      <ring radius="13" thickness="2.6"/>
      <limb points="0 0 0 1, 6 0 1.8 0.8, 12.6 0 0 0.8" curved="true" copies="6" spin="0 60 0"/>
      <ball radius="2.6" material="copper"/>
    </group>
    <limb points="15 29 8.4 1, -6 33 7.6 0.8" material="copper"/>
  </group>
  <limb points="-21 13 6 0.9, -21 5 6 0.5" material="stream"/>
  <paint material="weed" blend="1.4"><ball at="-16 0 8" radius="14 7 10" lumps="4 1.6"/></paint>
</model>
