<!-- The Tomb Knight: a wall of iron from the front. Its backplate has rotted away, and what moves it shines out. -->
<model format="1" feet="8" pitch="10" density="5" colour_step="6">
  <material name="plate" colour="#4c5460" gloss="0.65" metal="0.55">
    <warts size="1.6" share="0.7" height="-0.04"/>
    <mottle size="3" share="0.28" height="0.05" colour="#4c2c1c" gloss="0.1" metal="0"/>
    <edges size="0.7" share="0.35" colour="#b8c0c8"/>
    <grime share="0.35" colour="#121014" gloss="0.1"/>
  </material>
  <material name="mail" colour="#34363c" gloss="0.5" metal="0.5">
    <warts size="0.6" share="0.7" height="0.14" colour="#70747c"/>
  </material>
  <material name="brass" colour="#b88c3c" gloss="0.6" metal="0.5">
    <mottle size="1.8" share="0.3" colour="#3c6450" metal="0"/>
  </material>
  <material name="field" colour="#342c58" gloss="0.35">
    <mottle size="3 7 3" share="0.45" colour="#1c182c"/>
    <spots size="1.3 2.6 1.3" share="0.16" height="-0.08" colour="#747880" metal="0.5"/>
    <cracks size="8" share="0.12" height="-0.1" colour="#0c0a10"/>
  </material>
  <material name="cloth" colour="#4c3478">
    <mottle size="2 6 2" share="0.45" colour="#20183c"/>
  </material>
  <material name="bone" colour="#dccea6" gloss="0.3">
    <mottle size="2" share="0.4" colour="#98804e"/>
    <grime share="0.4" colour="#342814"/>
  </material>
  <material name="hollow" colour="#08060c"/>
  <material name="ghost" colour="#402078" glow="#9858f0"/>

  <!-- From the hip at the origin to the floor, 28 below. -->
  <define name="leg" material="plate">
    <limb points="0 0 0 3.4, 0 -12 1.4 2.7"/>
    <ball at="0 -13.4 2.4" radius="2.9 2.7 2.6"/>
    <limb points="0 -13.2 4 1, 0 -12 7 0.05" material="brass"/>
    <limb points="0 -15 1 2.3, 0 -19 0 2.7, 0 -24.6 0 1.9"/>
    <ring at="0 -24 0" radius="2.1" thickness="0.45" material="brass"/>
    <ball at="0 -27 0.4" radius="2.7 2.8 2.8" copies="4" step="0 -3.6 1.7" grow="0.87"/>
  </define>

  <define name="arm" material="plate">
    <limb points="0 0 0 2.1, 0 0 10 1.8" material="mail"/>
    <lathe points="2.5 2, 2.4 6, 2.8 8.6" turn="90 0 0"/>
    <ball at="0 0 10" radius="2.5"/>
  </define>

  <!-- A flanged mace, from the fist at the origin along y. -->
  <define name="mace">
    <ring at="0 -1.3 0" radius="1.3" thickness="0.65" copies="3" step="0 1.2 0" material="plate"/>
    <limb points="0 -5 0 1.1, 0 -4 0 0.7, 0 21 0 0.75, 0 25 0 0.05" material="brass"/>
    <plate points="0.6 12.4, 2.6 14.6, 5 17.6, 2.8 18.6, 3.2 20.6, 0.6 21.6" thickness="0.7" copies="6" spin="0 60 0"
           turn="0 15 0" material="plate"/>
    <ball name="wrath" at="0 17.4 0" radius="2.4 3.4 2.4" material="ghost" hidden="true"/>
  </define>

  <use name="right-leg" shape="leg" at="-5.4 28 -1" turn="0 -16 -5"/>
  <use name="left-leg" shape="leg" at="5.4 28 0" turn="0 12 4"/>

  <group name="trunk" pivot="0 28 0" material="plate">
    <lathe points="8.6 20, 7.6 27, 5.8 33" scale="1 1 0.72" material="mail" lumps="0.2 1.6 9 1.6"/>
    <lathe points="8.2 27, 7.2 30" scale="1 1 0.76" copies="3" step="0 4.4 0" grow="0.92"/>
    <plate points="-3.6 0, 3.6 0, 4.4 -17, 2.6 -13, 1 -20, -1 -14, -2.6 -18, -4.4 -14" thickness="0.7" at="0 30 -6"
           turn="8 0 0" lumps="0.5 1.4 10 3" material="cloth"/>
    <group>
      <group blend="2">
        <ball at="0 42.4 0.4" radius="8.6 7.4 6.2"/>
        <limb points="0 34 0 4.6, 0 41 2 4.8"/>
      </group>
      <cut material="hollow"><ball at="0 41.4 -6" radius="5.2 6.4 5.4" lumps="0.7 2.2"/></cut>
    </group>
    <ball at="0 41.4 -2.2" radius="3 3.8 2" material="ghost" lumps="0.4 1.5"/>
    <group material="bone">
      <ball at="0 35.4 -5" radius="1.1 0.7 1.1" copies="9" step="0 1.5 0"/>
      <limb points="0.4 38.4 -5 0.42, 3 38 -4.8 0.46, 5 37 -2.8 0.4" curved="true" copies="4" step="0 2.2 0"
            mirror="true"/>
    </group>
    <group mirror="true">
      <group at="9.8 47 0" turn="0 0 -22">
        <lathe points="5.2 -1, 4.6 1.8, 2.6 3.4, 0 3.9" curved="true" copies="3" step="1 -2 0" grow="0.88"/>
        <ring at="0 -0.9 0" radius="5.1" thickness="0.4" material="brass"/>
        <limb points="0 3 0 1.2, 0.4 8.4 0 0.05" material="brass"/>
      </group>
    </group>
    <lathe points="4 47, 4.8 50.4" scale="1 1 0.95"/>

    <group name="head" at="0 53.6 1" turn="-2 0 0">
      <group>
        <lathe points="4 -4.6, 4.2 0.6, 3.7 4, 0 5.6" sides="8" round="0.15" turn="0 22.5 0"/>
        <paint material="brass"><box at="0 0.7 4" size="8.6 2.6 6"/><box at="0 0 4" size="1.5 12 6"/></paint>
        <cut material="hollow">
          <box at="2.2 0.7 4" size="3.2 1.2 4" turn="0 0 10" mirror="true"/>
          <box at="1.6 -2.6 4" size="0.4 2 3" copies="2" step="1 0 0" mirror="true"/>
        </cut>
      </group>
      <ball name="eye" at="2 0.7 3" radius="1.3 0.55 0.9" turn="0 25 10" material="ghost" mirror="true"/>
      <limb points="3.6 2.4 0 1.4, 7 3.2 0.4 1.15, 8.6 6 1.2 0.75, 7.4 9.6 2.4 0.06" curved="true" material="bone"
            mirror="true"/>
    </group>

    <segments name="mace-arm" points="-10 45 0 1, -15 36 -1 0.95, -17 33 6 0.9"><use shape="arm"/></segments>
    <use name="weapon" shape="mace" at="-17.4 33 8.4" turn="14 0 10"/>
    <segments points="10 45 0 1, 13 36 2 0.95, 6 33 7 0.9"><use shape="arm"/></segments>
  </group>

  <!-- Bent about its upright, so that it shows from the side. It bears the wardens' cresset. -->
  <group name="shield" at="3 3 12" turn="-3 -6 0">
    <group mirror="true">
      <group turn="0 20 0">
        <plate points="0 -1, 9 1.4, 11.6 5, 11.6 44, 7.4 42, 0 45" thickness="1.4" material="field"/>
        <paint material="brass">
          <plate points="0 21, 4.4 22, 7.4 29, 6 29, 4 24, 3.2 29, 2 29, 1.6 24, 0 24" thickness="1" at="0 0 0.7"/>
          <plate points="0 22, 1 21, 1 10, 4.4 7, 0 7.6" thickness="1" at="0 0 0.7"/>
        </paint>
        <paint material="ghost">
          <plate points="0 30, 2.6 30.4, 3.8 32.4, 3.4 35.6, 2.2 33.6, 1.4 36.4, 0 40" thickness="1" at="0 0 0.7"/>
        </paint>
        <limb points="0 -1 0 1, 9 1.4 0 1, 11.6 5 0 1, 11.6 44 0 1, 7.4 42 0 1, 0 45 0 1" material="plate"/>
        <ball at="9.4 7 0.7" radius="0.7" copies="7" step="0 5.4 0" material="brass"/>
        <limb points="11.6 44 0 0.9, 12.6 47.6 0 0.05" material="plate"/>
      </group>
    </group>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-3 -8 6"/>
    <change part="head" turn="4 8 -6"/>
    <change part="eye" radius="1.5 0.8 1.2"/>
    <change part="mace-arm" points="-10 45 0 1, -20 44.6 2 0.95, -21 53 4 0.9"/>
    <change part="weapon" at="-20.4 55 5" turn="10 0 -62"/>
    <change part="wrath" hidden="false"/>
    <change part="shield" at="7 2 12" turn="-3 12 -6"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" at="-5.4 29.4 0" turn="-26 -8 -5"/>
    <change part="left-leg" at="5.4 27 -1" turn="18 6 4"/>
    <change part="trunk" turn="3 5 -2"/>
    <change part="shield" at="4 4 13" turn="-3 -6 -3"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" at="-5.4 27 -1" turn="18 -8 -5"/>
    <change part="left-leg" at="5.4 30 -1" turn="-22 6 4"/>
    <change part="trunk" turn="3 -5 2"/>
    <change part="shield" at="2 5 13" turn="-3 -6 3"/>
  </pose>
</model>
