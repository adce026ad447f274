<!-- A round flask of red cordial. Each potion has its own outline, so that colour is not all that tells. -->
<model format="1" views="front" pitch="18" density="8" feet="2" library="materials" colour_step="8">
  <material name="pane" colour="#8ca8b0" gloss="0.95" metal="0.5"/>
  <material name="draught" colour="#d81c24" glow="#600808" gloss="0.95">
    <mottle size="3" colour="#70040c" opacity="0.7"/>
    <warts size="1.3" share="0.1" colour="#fff" opacity="0.45"/>
  </material>

  <group name="item">
    <group>
      <group material="pane" blend="1"><ball at="0 4.1 0" radius="4.4"/><cylinder at="0 7 0" radius="1.3"
            height="4"/></group>
      <paint material="draught" blend="0.08"><box size="14 12.8 14"/></paint>
    </group>
    <ring at="0 11 0" radius="1.35" thickness="0.7" material="pane"/>
    <cylinder at="0 10 0" radius="0.95" top="1.25" height="2.9" round="0.25" material="cork"/>
    <ring at="0 9.4 0" radius="1.4" thickness="0.45" copies="2" step="0 0.45 0" material="cord"/>
    <limb points="0.6 9.4 1.5 0.18, 1.8 8 2.6 0.16, 2.4 6.8 3.2 0.16" material="cord"/>
    <cylinder at="2.5 6.1 3.1" radius="1" height="0.4" round="0.15" turn="62 38 0" material="brass"/>
  </group>

  <icon><change part="item" turn="10 0 -14"/></icon>
</model>
