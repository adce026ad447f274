<!-- A cap of boiled leather, with studded seams and ear flaps. -->
<model format="1" views="front" pitch="22" density="8" feet="3">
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
  <material name="cord" colour="#d4c094">
    <mottle size="0.4" colour="#98804c"/>
  </material>
  <material name="lining" colour="#1c1410"/>

  <group name="item" at="0 3.2 0" turn="-14 -30 0">
    <group material="hide">
      <ball at="0 0.5 0" radius="5.4 6 5.8"/>
      <cut><box at="0 -5 0" size="14 10 14"/></cut>
      <cut material="lining"><ball radius="4.8 5.4 5.2"/></cut>
    </group>
    <limb points="0 0.6 5.6 0.35, 0 3.8 4.8 0.35, 0 5.8 2.7 0.35, 0 6.5 0 0.35" curved="true" copies="6" spin="0 60 0"
          material="strap"/>
    <ball at="0 6.6 0" radius="0.9 0.6 0.9" material="brass"/>
    <lathe points="5.5 -0.2, 5.45 1.4" scale="1 1 1.07" round="0.22" material="strap"/>
    <ball at="0 0.6 5.85" radius="0.42" copies="14" spin="0 25.7 0" material="brass"/>
    <group at="5.2 0 0" turn="0 0 14" mirror="true">
      <plate points="-2.6 0, 2.6 0, 1.9 -3.2, 0 -4.6, -1.9 -3.2" thickness="0.3" round="0.25" turn="0 90 0"
            material="hide"/>
      <limb points="0.4 -3.8 0 0.25, 0.3 -5.2 1 0.2, -0.8 -6 2.4 0.2" curved="true" material="cord"/>
    </group>
  </group>

  <icon><change part="item" turn="10 -32 0"/></icon>
</model>
