<!-- A cap of boiled leather, with studded seams and ear flaps. -->
<model format="1" views="front" pitch="22" density="8" feet="3" library="materials" colour_step="8">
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
