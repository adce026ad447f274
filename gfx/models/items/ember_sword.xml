<!-- A sword whose waved blade still glows from the fire, in a black hilt. -->
<model format="1" views="front" pitch="32" density="5" feet="7" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>

  <group name="item" at="0 3 0" turn="-70 22 -90">
    <group material="ember">
      <plate points="-2.4 -8, -3.4 -4, -2 0, -3.3 4, -1.7 8, -2.4 11.4, -0.8 15, 0 19, 2 15, 1.4 11.4, 3.1 8, 1.9 4, 3.4
            0, 2.1 -4, 2.4 -8" curved="true" thickness="0.6" round="0.12"/>
    </group>
    <limb points="0 -8 0.2 0.8, 0 3 0.2 0.5, 0 12 0.2 0.1" material="black"/>
    <plate points="0 -11, 3.4 -10.4, 6 -8.4, 6.8 -4.6, 4.6 -7.2, 2.4 -7.8, 0 -6" thickness="1.3" round="0.25"
          mirror="true" material="black"/>
    <ball at="0 -8.8 0.7" radius="1.2" material="ember"/>
    <ring at="0 -16.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="10" step="0 0.62 0" material="gold"/>
    <lathe points="0.1 -20.4, 1.7 -18.4, 0.8 -16.8" sides="6" material="black"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
