<!-- A rod wound with copper, with a spark caught between its horns. -->
<model format="1" views="front" pitch="32" density="5" feet="3" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>
  <material name="copper" colour="#d07c48" gloss="0.65" metal="0.65">
    <grime share="0.4" colour="#28584c" gloss="0.1"/>
  </material>
  <material name="arc" colour="#a890f8" glow="#7058d8" gloss="0.8">
    <veins size="2" colour="#fff" glow="#fff"/>
  </material>

  <group name="item" at="0 3 0" turn="-70 22 -90">
    <limb points="0 -13 0 0.8, 0 7 0 0.8" material="black"/>
    <group material="copper">
      <ring at="0 -1.6 0" radius="1.4" thickness="0.7" turn="0 0 14" copies="7" step="0 1.2 0"/>
      <limb points="0 7 0 1.1, 4 9 0 0.85, 5.2 13 0 0.65, 3.2 17.6 0 0.15" curved="true" mirror="true"/>
      <lathe points="0.1 -15.6, 1.4 -13.6, 0.9 -12"/>
    </group>
    <ring at="0 -11 0" radius="0.8" thickness="0.7" turn="0 0 12" copies="10" step="0 0.62 0" material="strap"/>
    <group at="0 12.8 0" material="arc">
      <ball radius="2.2"/>
      <limb points="0 1 0 0.5, 1 3.4 0 0.35, -0.7 4.6 0 0.3, 0.4 7.6 0 0.08" copies="3" spin="0 0 120"/>
    </group>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
