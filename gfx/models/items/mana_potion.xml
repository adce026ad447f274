<!-- A tall, faceted phial of blue spirit in a silver foot. -->
<model format="1" views="front" pitch="18" density="8" feet="2" library="materials" colour_step="8">
  <material name="pane" colour="#8ca8b0" gloss="0.95" metal="0.5"/>
  <material name="draught" colour="#2c64f0" glow="#0c2070" gloss="0.95">
    <mottle size="3" colour="#101c88" opacity="0.7"/>
    <warts size="1.3" share="0.1" colour="#fff" opacity="0.45"/>
  </material>

  <group name="item">
    <group>
      <lathe points="1.9 0.3, 3.2 5.6, 1.15 10, 1.15 12.4" sides="6" round="0.15" turn="0 14 0" material="pane"/>
      <paint material="draught" blend="0.08"><box size="14 15.2 14"/></paint>
    </group>
    <ring at="0 12.4 0" radius="1.35" thickness="0.7" material="pane"/>
    <cylinder at="0 11.4 0" radius="0.95" top="1.25" height="2.9" round="0.25" material="cork"/>
    <lathe points="2.7 0, 2.2 0.7, 2.6 1.5" round="0.15" material="silver"/>
    <ring at="0 10.3 0" radius="1.35" thickness="0.6" material="silver"/>
  </group>

  <icon><change part="item" turn="10 0 -14"/></icon>
</model>
