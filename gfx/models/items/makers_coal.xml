<!-- A coal in the jaws of a smith’s tongs. -->
<model format="1" views="front" pitch="32" density="5" feet="3" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>

  <group name="item" at="0 3 0" turn="-70 22 -90">
    <ball at="0 5 0" radius="2.6" lumps="0.35 1.5" material="ember"/>
    <limb points="-2.4 -9 0 0.5, -1.4 -4 0 0.55, 0 -0.4 0 0.65, 2.8 2.4 0 0.65, 3.1 5.4 0 0.55, 2 7.6 0 0.35"
          curved="true" mirror="true" material="black"/>
    <ball at="0 -0.4 0.4" radius="0.9" material="brass"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
