<!-- A silver ring that bears an open eye. -->
<model format="1" views="front" pitch="32" density="5" feet="2" colour_step="10" library="materials">
  <material name="white" colour="#f0f0e8" gloss="0.9"/>
  <material name="iris" colour="#2878f0" glow="#103890" gloss="0.9"/>

  <group name="item" at="0 3.2 0" turn="-25 -25 20" scale="0.8">
    <group material="silver" blend="0.4">
      <ring radius="3.2" thickness="0.9" scale="1 1.6 1" turn="90 0 0"/>
      <plate at="0 4.6 0" points="-4.4 0, -2.2 1.7, 0 2.2, 2.2 1.7, 4.4 0, 2.2 -1.7, 0 -2.2, -2.2 -1.7" thickness="1.2"
            round="0.3"/>
      <group at="0 3 0"><limb points="0 3.4 0 0.5, 0 5.8 0 0.08" turn="0 0 -28" copies="3" spin="0 0 28"/></group>
    </group>
    <group at="0 4.6 0.7" material="white">
      <ball radius="3.4 1.6 0.8"/>
      <paint material="iris"><ball radius="1.5 1.5 3"/></paint>
      <paint material="lining"><ball radius="0.65 0.65 3"/></paint>
    </group>
  </group>

  <icon size="112"><change part="item" turn="14 -22 14"/></icon>
</model>
