<model density="1" views="front" feet="4">
  <material name="skin" colour="#b09878" gloss="0.5"><mottle size="3" colour="#704838"/><warts size="2" height="0.3"/></material>
  <material name="eye" colour="#600" glow="#f42"/>
  <group material="skin" blend="1">
    <ball name="head" at="0 3 0" radius="2 2 1" copies="2" step="0 0 -2" grow="0.8" lumps="0.3 2"/>
    <limb name="neck" points="0 1 0 1, 0 3 1 1, 1 4 1 0.5" curved="yes" mirror="yes"/>
    <cut><box at="0 2 0" size="1 1 4" round="0.2"/></cut>
    <paint material="eye"><ring at="0 3 0" radius="1" thickness="0.5"/></paint>
  </group>
  <pose name="attack"><change part="head" at="0 4 0"/></pose>
</model>
