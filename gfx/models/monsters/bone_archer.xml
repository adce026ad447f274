<!-- The Bone Archer: stooped, hooded and light. It draws with the bow aslant, and the arrowhead burns green. -->
<model format="1" feet="7" pitch="10" colour_step="6">
  <material name="bone" colour="#dccea6" gloss="0.3">
    <mottle size="2.6" share="0.4" height="0.06" colour="#98804e" opacity="0.8"/>
    <cracks size="4" share="0.14" height="-0.04" colour="#48381c"/>
    <grime share="0.4" colour="#342814"/>
  </material>
  <material name="hollow" colour="#100c08"/>
  <material name="cloak" colour="#52683e">
    <mottle size="2.4 6 2.4" share="0.45" colour="#283620"/>
    <spots size="1.4" share="0.16" colour="#7c7c54" opacity="0.6"/>
    <grime share="0.35" colour="#10160c"/>
  </material>
  <material name="yew" colour="#9a642c" gloss="0.5">
    <mottle size="0.5 4 0.5" share="0.45" colour="#4c2c14"/>
  </material>
  <material name="leather" colour="#6c4426" gloss="0.3">
    <mottle size="1.5" share="0.4" height="0.05" colour="#342014"/>
  </material>
  <material name="string" colour="#d8d0b0"/>
  <material name="feather" colour="#b83c2c"/>
  <material name="iron" colour="#8c9090" gloss="0.6" metal="0.5"/>
  <material name="eye" colour="#50901c" glow="#a8ff48"/>

  <define name="skull" material="bone">
    <group blend="0.6">
      <ball at="0 0.7 -0.4" radius="3 3 3.6"/>
      <box at="0 -2 1.8" size="3 2.2 2.6" round="0.9"/>
      <limb points="2.6 0 1.7 0.35, 2.3 -1.4 2.1 0.6, 2.6 -1.2 -0.2 0.3" mirror="true"/>
      <cut blend="0.25" material="hollow">
        <ball at="1.3 -0.25 2.8" radius="1.02 0.9 1.5" turn="0 0 18" mirror="true"/>
        <limb points="0 -1.1 3.1 0.2, 0 -1.9 3.05 0.48"/>
      </cut>
    </group>
    <limb points="0.25 0.15 3 0.32, 1.5 0.8 2.7 0.42, 2.5 0.7 1.7 0.3" mirror="true"/>
    <ball name="eye" at="1.4 -0.3 2.45" radius="0.46" material="eye" mirror="true"/>
    <group at="0 -3.3 1.6">
      <box at="0 0 1.35" size="0.46 0.9 0.4" round="0.16" turn="0 -66 0" pivot="0 0 -1.35" copies="7" spin="0 22 0"/>
    </group>
    <ball at="0 -3 0.4" radius="1.6 1.8 1.2" material="hollow"/>
    <group name="jaw" pivot="0 -1.6 -0.2" turn="5 0 0">
      <limb points="2.3 -1.5 -0.2 0.35, 2.1 -3.9 0.3 0.5, 1.2 -4.8 2.2 0.5, 0 -5 2.7 0.6" mirror="true"/>
      <group at="0 -4.25 1.5">
        <box at="0 0 1.3" size="0.44 0.8 0.4" round="0.16" turn="0 -55 0" pivot="0 0 -1.3" copies="6" spin="0 22 0"/>
      </group>
    </group>
  </define>

  <!-- From z = 0 to 10, for arms and legs. -->
  <define name="long-bone" blend="0.7" material="bone">
    <limb points="0 0 0.7 1, 0 0.15 5 0.62, 0 0 9.2 0.9"/>
    <ball at="0.55 0 9.4" radius="0.9 1 0.8" mirror="true"/>
    <ball at="0 0 0.5" radius="1.25 1.15 0.8"/>
  </define>

  <!-- Closed about a grip that runs along y. -->
  <define name="fist" material="bone">
    <ring at="0 -1.1 0" radius="0.95" thickness="0.4" copies="4" step="0 0.74 0"/>
  </define>

  <define name="foot" material="bone">
    <ball at="0 1.2 -0.4" radius="1.2 1.2 1.7"/>
    <limb points="0 1.8 0.4 0.6, 0 0.9 3.2 0.42, 0 0.8 3.8 0.5, 0 0.35 5.4 0.28" turn="0 -18 0" copies="4"
          spin="0 12 0"/>
  </define>

  <!-- The spine from the hips at y = 0, with the ribs and the shoulders. -->
  <define name="ribcage" material="bone">
    <group at="0 0 -1.6" copies="14" step="0 1.45 0">
      <cylinder radius="1" height="1.1" round="0.3"/>
      <limb points="0 0.6 -0.6 0.45, 0 0.1 -1.9 0.25"/>
    </group>
    <ball at="0 11 0.4" radius="3.2 4.2 2" material="hollow"/>
    <group at="0 10.6 0" mirror="true">
      <limb points="0.5 0.8 -2 0.42, 3.6 0.6 -2.2 0.46, 5.1 -0.4 0.4 0.48, 3.6 -1.4 3.2 0.46, 0.6 -0.4 4 0.36"
            curved="true" copies="4" step="0 1.6 0" grow="0.94 1 0.93"/>
      <limb points="0.5 -0.8 -2 0.42, 3.4 -1 -2 0.46, 4.7 -2.2 0.4 0.46, 3 -3 3 0.3" curved="true"/>
      <limb points="0.5 5.2 2.8 0.5, 3.4 5.9 1.6 0.45, 6.6 5.8 0 0.7"/>
      <plate points="1.6 5, 5.6 5.4, 2.8 0.4" thickness="0.4" round="0.25" at="0 0 -2.8"/>
    </group>
    <limb points="0 15.4 3 0.75, 0 10 4.1 0.55"/>
  </define>

  <define name="pelvis" material="bone" blend="0.6">
    <ball at="2.9 1 -0.4" radius="2.4 2.3 0.9" turn="10 -34 -20" mirror="true"/>
    <limb points="3.2 -0.6 0.2 0.9, 2 -3 0.6 0.55, 0 -2 1.8 0.55" mirror="true"/>
    <limb points="0 0.6 -1.6 1.4, 0 -2.6 -2 0.4"/>
  </define>

  <!-- From the nock at the origin, along y. -->
  <define name="arrow">
    <limb points="0 0 0 0.26, 0 19 0 0.26" material="yew"/>
    <plate points="0 0.6, 1.1 0.2, 1 2.6, 0 4" thickness="0.2" copies="3" spin="0 120 0" material="feather"/>
    <lathe points="0.2 18.4, 1 19, 0 22" sides="4" material="iron"/>
  </define>

  <!-- Upright, with its grip at the origin; it shoots along z. -->
  <define name="bow">
    <use shape="fist"/>
    <limb points="0 -2.6 0 0.85, 0 2.6 0 0.85" material="leather"/>
    <group copies="2" spin="0 0 180">
      <limb name="stave" points="0 0 0 0.7, 0 6 0.4 0.85, 0 13 -1.8 0.66, 0 18.6 -5.4 0.48, 0 22 -4.6 0.25"
            curved="true" material="yew"/>
      <limb name="string" points="0 19 -5.7 0.12, 0 0 -5.7 0.12" material="string"/>
      <limb points="0 5 0.6 0.7, 0 7 3 0.05" material="bone"/>
    </group>
    <group name="nocked" hidden="true">
      <use shape="arrow" at="0.6 1.4 -14" turn="90 0 0"/>
      <group at="0.6 1.4 6" material="eye">
        <ball radius="1.5"/>
        <limb points="0 0 0 0.8, 0 4.4 0 0.04" copies="4" spin="0 0 90" turn="0 -30 0"/>
      </group>
    </group>
  </define>

  <segments name="right-leg" points="-3 25 -1 0.95, -6 14.6 4 0.9, -5.4 2.4 1 0.85">
    <use shape="long-bone"/>
  </segments>
  <segments name="left-leg" points="3 25 -1 0.95, 5.4 14.2 1.4 0.9, 5.6 2.4 -4.4 0.85">
    <use shape="long-bone"/>
  </segments>
  <use name="right-foot" shape="foot" at="-5.4 0 1" turn="0 -22 0"/>
  <use name="left-foot" shape="foot" at="5.6 0 -4.4" turn="0 22 0"/>
  <group at="0 26 -1">
    <use shape="pelvis"/>
    <ring at="0 1 0" radius="4.5" thickness="0.45" scale="1.05 1.5 0.66" turn="0 0 10" material="leather"/>
    <box at="-4.4 -2 1.8" size="2.6 3.4 2" round="0.8" turn="0 -30 0" material="leather"/>
  </group>

  <group name="trunk" pivot="0 26 -1" turn="12 0 0">
    <use shape="ribcage" at="0 26 -1" scale="0.92"/>
    <group material="cloak" lumps="0.4 1.5 9 1.5">
      <group at="0 0 -1" scale="1 1 0.66">
        <lathe points="8.8 36, 8.2 40, 6 42.6, 2.6 44.4" curved="true"/>
        <cut>
          <plate points="-2 35, 2 35, 0 38.6" thickness="8" at="0 0 8" copies="13" spin="0 27.7 0" scatter="0 1 0"/>
          <plate points="-5.6 35, 5.6 35, 0 42" thickness="10" at="0 0 6"/>
        </cut>
      </group>
      <plate points="-5.6 0, 5.6 0, 8 -18, 7 -24, 5 -19, 3.4 -27, 1.4 -20, -0.6 -25, -2.6 -18, -5 -26, -6 -20, -8 -22"
             thickness="0.8" at="0 41 -5" turn="-3 0 0"/>
    </group>
    <ball at="0 42 2.6" radius="0.9" material="iron"/>
    <group at="3 29 -7.4" turn="0 0 26">
      <cylinder radius="1.7" top="2.2" height="15" round="0.4" material="leather"/>
      <ring at="0 2 0" radius="1.8" thickness="0.3" copies="2" step="0 12.4 0" grow="1.22 1 1.22" material="iron"/>
      <group>
        <use shape="arrow" at="0 23 0" turn="180 0 0" copies="5" scatter="1.4 1.4 1.1" tumble="0 60 2"/>
        <keep><box at="0 20 0" size="12"/></keep>
      </group>
    </group>

    <group name="head" at="0 47.6 1" turn="-14 0 0" scale="1.08">
      <group material="cloak">
        <group blend="1.6" lumps="0.2 1.6 5 3">
          <ball at="0 -0.2 -0.6" radius="4.5 5.2 4.7"/>
          <limb points="0 3.6 3 1, 0 3.4 -2 2.4, 0 2.6 -6.4 1.3, 0 -1.6 -8.6 0.3"/>
        </group>
        <cut blend="0.4" material="hollow"><ball at="0 -1.2 3" radius="3.4 4.4 4.6"/></cut>
        <limb points="0 3.7 3.9 0.5, 2.6 2 3 0.55, 3.7 -1 1.8 0.55, 3 -4.2 1.4 0.6, 0 -5.8 2 0.6" curved="true"
              mirror="true"/>
      </group>
      <use shape="skull" at="0 -0.2 1.3" scale="0.94"/>
    </group>

    <segments name="bow-arm" points="6.2 40 -1 0.8, 9.6 33 1.6 0.75, 11.4 30.8 9 0.7">
      <use shape="long-bone"/>
    </segments>
    <use name="weapon" shape="bow" at="11.6 30.6 10" turn="6 46 0"/>
    <segments name="string-arm" points="-6.2 40 -1 0.8, -10 32.6 -2 0.75, -10.4 26.6 3 0.7">
      <use shape="long-bone"/>
    </segments>
    <group name="string-hand" at="-10.4 26 3.6" turn="112 -16 0">
      <use shape="fist"/>
      <use name="spare" shape="arrow" at="0 -7 0"/>
    </group>
  </group>

  <pose name="attack">
    <change part="trunk" turn="0 0 0"/>
    <change part="head" turn="-4 0 8"/>
    <change part="eye" radius="0.7 0.52 0.6" turn="0 0 20"/>
    <change part="jaw" turn="22 0 0"/>
    <change part="bow-arm" points="6.2 40 -1 0.8, 6.4 39.6 8 0.8, 2.2 41 16 0.8"/>
    <change part="weapon" at="1.6 41 17" turn="10 28 -62" scale="1.1"/>
    <change part="stave" points="0 0 0 0.7, 0 6 0 0.85, 0 12.4 -3 0.66, 0 17 -7.4 0.48, 0 20.6 -7.6 0.25"/>
    <change part="string" points="0 17.4 -7.6 0.15, 0 0 -14 0.15"/>
    <change part="nocked" hidden="false"/>
    <change part="string-arm" points="-6.2 40 -1 0.8, -15.4 41 1 0.85, -6.6 45 5 0.8"/>
    <change part="string-hand" at="-5.6 44.8 5.2" turn="0 0 -60"/>
    <change part="spare" hidden="true"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" points="-3 25 -1 0.95, -5.6 20.6 9.4 0.9, -5 8.4 8 0.85"/>
    <change part="right-foot" at="-5 6 8" turn="-10 -10 0"/>
    <change part="left-leg" points="3 25 -1 0.95, 4.4 14 -2.6 0.9, 4.4 3.6 -10 0.85"/>
    <change part="left-foot" at="4.4 1.8 -10.6" turn="20 10 0"/>
    <change part="trunk" turn="16 -8 -3"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="left-leg" points="3 25 -1 0.95, 5.6 20.6 9.4 0.9, 5 8.4 8 0.85"/>
    <change part="left-foot" at="5 6 8" turn="-10 10 0"/>
    <change part="right-leg" points="-3 25 -1 0.95, -4.4 14 -2.6 0.9, -4.4 3.6 -10 0.85"/>
    <change part="right-foot" at="-4.4 1.8 -10.6" turn="20 -10 0"/>
    <change part="trunk" turn="16 8 3"/>
  </pose>
</model>
