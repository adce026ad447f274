<!-- The Last Warden’s staff: a black pole that bears a small cresset, with a dead blue flame in it. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>
  <material name="flame" colour="#58a8c8" glow="#2880b0">
    <veins size="2.5" colour="#e0ffff" glow="#a0e8f8"/>
  </material>

  <group name="item" at="0 4.4 0" turn="-70 22 -90">
    <limb name="shaft" points="0 -27 0 0.75, 0 13 0 0.9" material="black"/>
    <group material="silver">
      <lathe points="1 10, 1.6 11, 1 12, 1.2 13, 2.6 14.4"/>
      <limb points="1.6 14 0 0.5, 3.9 16.4 0 0.45, 3.9 19.6 0 0.4, 5 22 0 0.2" curved="true" copies="6" spin="0 60 0"/>
      <ring at="0 18.4 0" radius="4" thickness="0.75"/>
    </group>
    <limb points="0 17 0 2.6, 0.5 21 0 2, -0.8 24.4 0 1, 0.6 27.6 0 0.1" curved="true" lumps="0.3 1.4"
          material="flame"/>
    <ring at="0 1 0" radius="0.9" thickness="0.7" turn="0 0 12" copies="8" step="0 0.62 0" material="cord"/>
  </group>

  <icon turn="0 0 -45" size="112">
    <change part="item" turn="0 -14 0"/>
    <change part="shaft" points="0 -5 0 0.8, 0 13 0 0.9"/>
  </icon>
</model>
