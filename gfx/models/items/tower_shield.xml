<!-- A tower shield that was a furnace door: riveted bands, and slots that still glow. -->
<model format="1" views="front" pitch="36" density="5" feet="13" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>
  <material name="copper" colour="#d07c48" gloss="0.65" metal="0.65">
    <grime share="0.4" colour="#28584c" gloss="0.1"/>
  </material>

  <group name="item" at="0 3 0" turn="-76 -20 0">
    <group material="black">
      <plate points="-8 -13, 8 -13, 8 9, 5.6 12.4, 0 14, -5.6 12.4, -8 9" thickness="1.2" round="0.4"/>
      <cut material="ember"><box at="-4.2 5 1" size="1.4 6.4 1.4" round="0.5" copies="4" step="2.8 0 0"/></cut>
    </group>
    <box at="0 -10 1" size="17.4 2.2 1" round="0.3" copies="2" step="0 9.4 0" material="copper"/>
    <limb points="0 -13 0.6 0.7, 8 -13 0.6 0.7, 8 9 0.6 0.7, 5.6 12.4 0.6 0.7, 0 14 0.6 0.7" mirror="true"
          material="steel"/>
    <ball at="-6.8 -10 1.5" radius="0.6" copies="5" step="3.4 0 0" material="steel"/>
    <ball at="-6.8 -0.6 1.5" radius="0.6" copies="5" step="3.4 0 0" material="steel"/>
    <ball at="6.6 3 1" radius="0.55" copies="3" step="0 3 0" mirror="true" material="steel"/>
    <ring at="0 -5.6 1.4" radius="2" thickness="0.8" turn="90 0 0" material="steel"/>
  </group>

  <icon size="112"><change part="item" turn="6 22 -6"/></icon>
</model>
