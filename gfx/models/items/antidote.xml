<!-- A square bottle of green bitters with a label. -->
<model format="1" views="front" pitch="18" density="8" feet="2" library="materials" colour_step="8">
  <material name="pane" colour="#8ca8b0" gloss="0.95" metal="0.5"/>
  <material name="draught" colour="#50b828" glow="#143c08" gloss="0.95">
    <mottle size="3" colour="#1c5810" opacity="0.7"/>
    <warts size="1.3" share="0.1" colour="#fff" opacity="0.45"/>
  </material>

  <group name="item" turn="0 -22 0">
    <group>
      <group material="pane" blend="0.8">
        <box at="0 3.8 0" size="6.2 7.6 4.2" round="1"/>
        <cylinder at="0 7 0" radius="1.3" height="2.8"/>
      </group>
      <paint material="draught" blend="0.08"><box size="14 12.8 14"/></paint>
    </group>
    <ring at="0 9.8 0" radius="1.35" thickness="0.7" material="pane"/>
    <cylinder at="0 8.8 0" radius="0.95" top="1.25" height="2.9" round="0.25" material="cork"/>
    <group material="parchment">
      <box at="0 3.4 2.1" size="3.9 3.7 0.2" turn="0 0 3"/>
      <paint material="lining">
        <limb points="0.8 4.6 2.2 0.32, -0.7 4.1 2.2 0.22, 0.7 3 2.2 0.22, -0.7 2.2 2.2 0.12" curved="true"/>
      </paint>
    </group>
  </group>

  <icon><change part="item" turn="10 -22 -12"/></icon>
</model>
