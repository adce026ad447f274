<!-- A square black key whose wards are still hot. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="black">
      <box at="0 -5.4 0" size="5.4 5.4 1.4" round="0.25" turn="0 0 45"/>
      <cut material="ember"><box at="0 -5.4 0" size="2.8 2.8 4" turn="0 0 45"/></cut>
      <box at="0 2.6 0" size="1.6 10.4 1.5" round="0.2"/>
    </group>
    <box at="0 -0.8 0" size="2.4 0.9 2.2" round="0.2" material="brass"/>
    <plate points="0.6 3, 3.6 3, 3.6 4, 2.2 4.6, 3.6 5.4, 2.2 6.2, 3.6 6.8, 3.6 7.8, 0.6 7.8" thickness="0.9"
          round="0.12" material="ember"/>
    <ball at="2.9 -5.4 0.7" radius="0.45" mirror="true" material="brass"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
