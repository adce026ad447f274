<!-- A chipped stone that fits the hand. -->
<model format="1" views="front" pitch="24" density="8" feet="3" colour_step="8">
  <material name="granite" colour="#948e84" gloss="0.2">
    <mottle size="2.4" height="0.2" colour="#605c58"/>
    <spots size="0.35" share="0.25" colour="#c8c0b0" opacity="0.6"/>
    <cracks size="5" share="0.2" height="-0.08" colour="#302c28"/>
    <edges size="0.9" share="0.25" colour="#c4bcac" opacity="0.7"/>
  </material>

  <group name="item" at="0 3.2 0">
    <group material="granite" lumps="0.22 2">
      <ball radius="5.4 4.2 4.6"/>
      <cut blend="0.25"><box at="0 0 6.7" size="12 12 6" copies="13" spin="47 101 23" scatter="0.5"/></cut>
    </group>
  </group>

  <icon><change part="item" turn="20 20 10"/></icon>
</model>
