<!-- A white coal in a square lantern. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>
  <material name="white" colour="#ffe890" glow="#e8c050">
    <veins size="2" colour="#fff" glow="#fff"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <ball at="0 4.2 0" radius="2.1" lumps="0.3 1.4" material="white"/>
    <group material="black">
      <box at="0 0.5 0" size="5.4 1 5.4" round="0.2"/>
      <limb points="2.2 1 2.2 0.35, 3 7.4 3 0.35" copies="4" spin="0 90 0"/>
      <lathe points="3.6 7.4, 0.6 10" sides="4"/>
      <ring at="0 11 0" radius="1.1" thickness="0.5" turn="90 0 0"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="6 20 0"/></icon>
</model>
