<!-- A laced jerkin with studded shoulders and a belt. -->
<model format="1" views="front" pitch="36" density="8" feet="9" library="materials" colour_step="8">
  <group name="item" at="0 3 0" turn="-78 -20 0">
    <group material="hide">
      <group blend="1.4">
        <lathe points="6.5 -8.5, 5.3 -2, 6.2 3.5, 5.6 7, 2.6 8.8" curved="true" scale="1 1 0.48" lumps="0.2 1.6 6 1.6"/>
        <ball at="5.4 6.6 0" radius="2.4 1.6 2.5" turn="0 0 -25" mirror="true"/>
      </group>
      <cut material="lining"><ball at="0 8.8 1" radius="2.6 2.4 2.2"/></cut>
    </group>
    <group at="6 6.8 0" turn="0 0 -28" mirror="true">
      <ball radius="2.5 1.2 2.9" copies="2" step="0.9 -0.7 0" material="strap"/>
      <ball at="-1 0.3 2.5" radius="0.33" copies="3" step="1 -0.1 0" material="brass"/>
    </group>
    <ring at="0 8.1 0.5" radius="2.8" thickness="1" scale="1 1 0.8" turn="26 0 0" material="strap"/>
    <limb points="0 6.4 2.6 0.3, 0 3.5 2.9 0.3, 0 -2 2.5 0.25, 0 -8.3 3.05 0.3" material="lining"/>
    <limb points="-1.1 5.6 2.95 0.2, 1.1 4.2 3.15 0.2" copies="4" step="0 -1.5 -0.07" mirror="true" material="cord"/>
    <ball at="3.4 3.8 2.5" radius="0.33" copies="3" step="-0.1 -1.7 -0.1" mirror="true" material="brass"/>
    <lathe points="5.5 -3, 5.5 -1.6" scale="1 1 0.52" round="0.2" material="strap"/>
    <ring at="0 -2.3 3.05" radius="0.95" thickness="0.45" turn="90 0 0" material="brass"/>
    <limb points="0 -2.3 3.1 0.2, 1.1 -2.3 3.3 0.16" material="brass"/>
    <ring at="0 -8.4 0" radius="6.4" thickness="0.9" scale="1 1 0.5" material="strap"/>
  </group>

  <icon><change part="item" turn="6 -14 0"/></icon>
</model>
