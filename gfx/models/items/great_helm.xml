<!-- A great helm: a flat-topped barrel with a slit, breaths and horns. -->
<model format="1" views="front" pitch="20" density="5" feet="4" colour_step="10" library="materials">
  <group name="item" at="0 0 0" turn="0 -25 0">
    <group material="steel">
      <lathe points="5.8 0, 5.6 7.4, 4.5 12.2, 0.1 12.8" round="0.1"/>
      <cut material="lining">
        <box at="2.7 7.4 5" size="4 1 5" mirror="true"/>
        <group at="2 2 5.2" copies="3" step="0 1.3 0" mirror="true"><ball radius="0.4 0.4 1.6" copies="2"
              step="1.4 0 -0.6"/></group>
      </cut>
    </group>
    <lathe points="5.6 8.4, 5.35 9.4" round="0.15" material="brass"/>
    <box at="0 4.6 5.7" size="1.3 9.2 0.7" round="0.2" material="brass"/>
    <ring at="0 0.4 0" radius="5.8" thickness="0.7" material="iron"/>
    <limb points="4.4 10.4 0 1.3, 7.6 11.6 0 1.1, 8.2 14.6 0 0.7, 6.6 17 0 0.1" curved="true" mirror="true"
          material="cord"/>
  </group>

  <icon size="112"><change part="item" turn="8 -16 0"/></icon>
</model>
