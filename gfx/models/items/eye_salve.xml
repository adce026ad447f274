<!-- A squat pot of green salve, with an eye painted on it and a spatula. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="glaze" colour="#d8c8a8" gloss="0.8">
    <cracks size="1.4" share="0.15" colour="#907850"/>
  </material>
  <material name="blue" colour="#3060a8" gloss="0.8"/>
  <material name="salve" colour="#88d8a0" gloss="0.7"/>

  <group name="item" at="0 0 0" turn="0 0 0">
    <group material="glaze">
      <lathe points="2.6 0, 3.9 1.6, 3.9 3.6, 3.2 5" curved="true"/>
      <paint material="blue"><plate at="0 2.5 4" points="-2.7 0, -1.3 1.2, 1.3 1.2, 2.7 0, 1.3 -1.2, -1.3 -1.2"
            thickness="4"/></paint>
      <paint material="glaze"><ball at="0 2.5 4" radius="1.7 0.8 3"/></paint>
      <paint material="lining"><ball at="0 2.5 4" radius="0.7 0.7 3"/></paint>
    </group>
    <ring at="0 5 0" radius="3.3" thickness="0.8" material="blue"/>
    <lathe points="3 4.8, 2.2 5.7, 0.8 6.2, 0.1 7.2" curved="true" lumps="0.2 1.4" material="salve"/>
    <limb points="1 5.4 -1 0.7, 2.6 7.6 -1.4 0.35, 4 9.4 -1.8 0.5" material="oak"/>
  </group>

  <icon size="112"><change part="item" turn="18 0 0"/></icon>
</model>
