<!-- A heart-shaped flagon of red cordial, with gold handles. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="draught" colour="#d81c24" glow="#600808" gloss="0.95">
    <mottle size="3" colour="#70040c" opacity="0.7"/>
    <warts size="1.3" share="0.1" colour="#fff" opacity="0.45"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group material="draught" blend="1.6">
      <limb points="0 2.2 0 1.3, 2.5 7.4 0 3.4" mirror="true"/>
    </group>
    <group material="gold">
      <lathe points="3 0, 2.6 0.6, 1 1.2, 1.7 2.4"/>
      <lathe points="2 9.6, 1.3 11, 1.3 12.6, 1.9 13.4"/>
      <limb points="1.2 12 0 0.4, 4.6 13 0 0.4, 7.2 10.4 0 0.45, 5.8 7 0 0.35" curved="true" mirror="true"/>
      <box at="0 6.8 3.1" size="3.6 1.1 0.8" round="0.2"/>
      <box at="0 6.8 3.1" size="1.1 3.6 0.8" round="0.2"/>
    </group>
    <lathe points="1 13.2, 1.5 14.4, 0.05 16" sides="6" material="draught"/>
  </group>

  <icon size="112"><change part="item" turn="8 -10 -8"/></icon>
</model>
