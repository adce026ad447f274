<!-- An oak barrel: eighteen staves in four hoops. -->
<model format="1" views="front" feet="5">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="oak" colour="#8c6a44" gloss="0.15">
    <mottle size="4 30 4" share="0.5" colour="#5c4228"/>
    <mottle size="0.35 9 0.35" share="0.4" height="0.05" colour="#3c2a1a" opacity="0.65"/>
    <mottle size="5" share="0.25" colour="#7c7464" opacity="0.5"/>
    <edges size="1" share="0.2" colour="#a8885c" opacity="0.5"/>
    <grime share="0.5" colour="#1c140c"/>
  </material>

  <define name="hoop" material="iron">
    <ring radius="11" thickness="0.7" scale="1 3.2 1"/>
    <ball at="0 0 11.3" radius="0.42" turn="0 9 0" copies="9" spin="0 40 0"/>
  </define>

  <group material="oak">
    <group turn="0 7 0" copies="18" spin="0 20 0" scatter="0.05 0.3 0.05">
      <lathe points="9.3 -0.3, 11.1 7, 11.7 14, 11.1 21, 9.3 28" curved="true"/>
      <keep blend="0.3"><plate points="0 0.5, 2.14 13, -2.14 13" thickness="60" turn="90 0 0"/></keep>
    </group>
    <cut><cylinder at="0 20 0" radius="8.3" height="10"/></cut>
    <cylinder radius="9" height="24"/>
    <group turn="0 62 0">
      <box at="-7 25.6 0" size="3.3 1.4 18" round="0.2" copies="5" step="3.5 0 0"/>
      <keep><cylinder radius="8.6" height="30"/></keep>
    </group>
    <cylinder at="-3.4 14 10" radius="1.1" top="1.3" height="2.2" round="0.2" turn="90 -18 0"/>
  </group>
  <use shape="hoop" at="0 2.4 0" scale="0.91 1 0.91"/>
  <use shape="hoop" at="0 8.4 0" scale="1.03 1 1.03" turn="0 15 1"/>
  <use shape="hoop" at="0 19.6 0" scale="1.03 1 1.03" turn="0 0 -1"/>
  <use shape="hoop" at="0 25.4 0" scale="0.92 1 0.92" turn="0 22 0"/>
</model>
