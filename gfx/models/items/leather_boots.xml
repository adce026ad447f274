<!-- A pair of boots with turned cuffs and buckled straps. -->
<model format="1" views="front" pitch="20" density="8" feet="4">
  <material name="brass" colour="#d0a044" gloss="0.62" metal="0.7">
    <mottle size="1.5" share="0.3" colour="#8c6428" opacity="0.6"/>
    <edges size="0.7" share="0.2" colour="#f8dc90" opacity="0.6"/>
    <grime share="0.42" colour="#34381c" gloss="0.1"/>
  </material>
  <material name="hide" colour="#986034" gloss="0.35">
    <mottle size="3" share="0.45" height="0.12" colour="#643818"/>
    <cracks size="1.3" share="0.25" height="-0.02" colour="#502c14" opacity="0.5"/>
    <edges size="0.9" share="0.15" colour="#c8945c" opacity="0.7"/>
    <grime share="0.4" colour="#241208"/>
  </material>
  <material name="strap" colour="#50301c" gloss="0.4">
    <edges size="0.7" share="0.15" colour="#8c603c" opacity="0.7"/>
    <grime share="0.4" colour="#140a04"/>
  </material>
  <material name="lining" colour="#1c1410"/>

  <group name="item" turn="0 55 0">
    <group at="-2.6 0 1.6" copies="2" step="4.4 0 -4.4">
      <group material="hide">
        <group blend="1.3">
          <limb points="0 2.2 -1.6 2, 0 5 -1.5 1.8, 0 11 -1.8 2.3" lumps="0.2 3 0.9 3"/>
          <limb points="0 2.2 -0.6 1.9, 0 1.5 3 1.7, 0 1.5 5 1.1"/>
        </group>
        <lathe at="0 0 -1.8" points="2.9 9.2, 2.5 12.4" round="0.2" lumps="0.12 1.5" material="strap"/>
        <cut><box at="0 15.6 0" size="12 6 12"/></cut>
        <cut material="lining"><limb points="0 9 -1.8 1.6, 0 13 -1.8 2.2"/></cut>
      </group>
      <plate at="0 0.3 0" points="-1.5 -3.4, 1.5 -3.4, 1.8 0, 1.9 3.4, 0.6 6.1, -0.6 6.1, -1.9 3.4, -1.8 0"
            thickness="0.4" round="0.25" turn="90 0 0" material="strap"/>
      <ring at="0 4.6 -1.4" radius="1.95" thickness="0.8" turn="-12 0 0" material="strap"/>
      <ring at="-2.3 4.6 -1.2" radius="0.65" thickness="0.36" turn="0 0 90" material="brass"/>
    </group>
  </group>

  <icon><change part="item" turn="12 58 0"/></icon>
</model>
