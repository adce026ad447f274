<!-- Chains that hang from the ceiling, 70 up: one with a hook, one with a shackle, and a slack one between them. -->
<model format="1" views="front" pitch="0" feet="-36">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>

  <define name="link"><ring radius="0.85" thickness="0.6" straight="1.4" turn="90 0 0"/></define>
  <define name="staple">
    <cylinder at="0 69.2 0" radius="2" top="2.4" height="0.8" round="0.2"/>
    <ring at="0 68.4 0" radius="1.2" thickness="0.7" turn="90 0 0"/>
  </define>

  <group material="iron">
    <group at="-8 0 0">
      <use shape="staple"/>
      <use shape="link" at="0 66.4 0" turn="0 70 0" copies="13" step="0 -2.5 0" spin="0 90 0" tumble="0 14 0"/>
      <ring at="0 34.2 0" radius="1" thickness="0.7" turn="90 0 0"/>
      <limb points="0 33 0 0.6, -0.4 31 0 0.65, -2 28.6 0 0.7, -0.4 26.2 0 0.65, 2.2 27.2 0 0.45, 2.8 30 0 0.05"
            curved="true"/>
    </group>
    <group at="9 0 0">
      <use shape="staple"/>
      <use shape="link" at="0 66.4 0" turn="0 70 0" copies="9" step="0 -2.5 0" spin="0 90 0" tumble="0 14 0" seed="1"/>
      <box at="0 44.4 0" size="1.6 1.8 1.4" round="0.3"/>
      <ring at="0 41.6 0" radius="2.5" thickness="0.8" scale="1 2.4 1" turn="90 28 0"/>
    </group>
    <group at="0.5 0 1.5" mirror="true">
      <use shape="link" at="0 57 0" turn="0 0 90"/>
      <group at="2.4 57.6 0" turn="0 0 -62"><use shape="link" turn="0 75 0"/></group>
      <use shape="link" at="4.3 59.2 0" turn="0 0 -40"/>
      <group at="5.7 61.3 0" turn="0 0 -28"><use shape="link" turn="0 75 0"/></group>
      <use shape="link" at="6.7 63.6 0" turn="0 0 -20"/>
      <group at="7.5 66 0" turn="0 0 -17"><use shape="link" turn="0 75 0"/></group>
    </group>
  </group>
</model>
