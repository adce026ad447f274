<!-- The Bone Guard. Before it strikes it swings its shield wide, and the runes wake on its raised blade. -->
<model format="1" feet="7" pitch="10" colour_step="6">
  <material name="bone" colour="#dccea6" gloss="0.3">
    <mottle size="2.6" share="0.4" height="0.06" colour="#98804e" opacity="0.8"/>
    <cracks size="4" share="0.14" height="-0.04" colour="#48381c"/>
    <grime share="0.4" colour="#342814"/>
  </material>
  <material name="hollow" colour="#100c08"/>
  <material name="iron" colour="#5c646c" gloss="0.55" metal="0.5">
    <warts size="1.3" share="0.8" height="-0.05"/>
    <mottle size="2.4" share="0.34" height="0.06" colour="#603418" gloss="0.1" metal="0"/>
    <grime share="0.35" colour="#1a1412" gloss="0.1"/>
  </material>
  <material name="steel" colour="#98a4b0" gloss="0.6" metal="0.45">
    <mottle size="2" share="0.3" height="0.04" colour="#6c381c" gloss="0.1" metal="0"/>
  </material>
  <material name="brass" colour="#b08838" gloss="0.55" metal="0.5">
    <mottle size="1.4" share="0.3" colour="#3c5440" metal="0"/>
  </material>
  <material name="cloth" colour="#8c2420">
    <mottle size="2 5 2" share="0.45" colour="#401412"/>
    <spots size="1.2" share="0.15" colour="#241410" opacity="0.7"/>
  </material>
  <material name="boards" colour="#842420" gloss="0.2">
    <spots size="1.2 4 1.2" share="0.3" height="-0.06" colour="#4c3824"/>
    <grime share="0.4" colour="#1c120c"/>
  </material>
  <material name="device" colour="#ccb070">
    <spots size="0.8 2.4 1" share="0.16" colour="#4c3824"/>
  </material>
  <material name="leather" colour="#4c3220" gloss="0.3"/>
  <material name="eye" colour="#2070a0" glow="#60d8ff"/>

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

  <define name="shield">
    <plate points="-5.6 7, 0 8, 5.6 7, 5.6 0, 3.6 -6, 0 -10.4, -3.6 -6, -5.6 0" thickness="0.7" material="boards"/>
    <paint material="device">
      <plate points="-5.6 -2.6, 0 2.8, 5.6 -2.6, 5 -5, 0 -0.4, -5 -5" thickness="0.6" at="0 -1 0.4" copies="2"
             step="0 5 0"/>
    </paint>
    <cut><box size="0.22 22 0.4" at="-2.8 0 0.35" copies="3" step="2.8 0 0"/></cut>
    <limb points="0 8 0 0.6, 5.6 7 0 0.6, 5.6 0 0 0.6, 3.6 -6 0 0.6, 0 -10.4 0 0.6" mirror="true" material="iron"/>
    <cut><plate points="2.4 9, 3.4 4.6, 4 6, 5.2 9" thickness="3"/></cut>
  </define>

  <define name="sword">
    <use shape="fist"/>
    <limb points="0 -2.6 0 0.6, 0 2 0 0.6" material="leather"/>
    <ball at="0 -3 0" radius="1" material="brass"/>
    <limb points="0 2.2 0 0.7, 2.4 2.2 0 0.5, 3.6 3.2 0 0.6" mirror="true" material="brass"/>
    <group material="steel">
      <lathe points="1.6 2.4, 1.5 10, 1.9 19, 0 23.4" sides="4" scale="1.1 1 0.36"/>
      <cut><ball at="1.9 13 0" radius="0.7" copies="3" scatter="0.1 6 0"/><ball at="-2 17 0" radius="0.8"/></cut>
      <paint name="runes" material="eye" hidden="true">
        <box at="0 5 0" size="1.1 1.1 3" turn="0 0 45" copies="8" step="0 2 0"/>
      </paint>
    </group>
  </define>

  <segments name="right-leg" points="-3.2 27 0 1.1, -5.6 15.4 3.4 1.05, -6 2.4 1.6 0.95">
    <use shape="long-bone"/>
  </segments>
  <segments name="left-leg" points="3.2 27 0 1.1, 5.2 15.2 -0.4 1.05, 6.4 2.4 -4 0.95">
    <use shape="long-bone"/>
  </segments>
  <use name="right-foot" shape="foot" at="-6 0 1.6" turn="0 -14 0"/>
  <use name="left-foot" shape="foot" at="6.4 0 -4" turn="0 26 0"/>
  <group name="greave" material="iron" pivot="-5.6 15.4 3.4">
    <limb points="-5.7 12 3.3 1.8, -6 4.4 2.2 1.35"/>
    <ball at="-5.6 15.4 4.1" radius="2.1 2.2 1.6"/>
    <ring at="-5.8 9.6 2.9" radius="1.6" thickness="0.3" copies="2" step="-0.1 -3.6 -0.5" material="leather"/>
  </group>

  <group at="0 28 0">
    <use shape="pelvis"/>
    <group material="cloth" lumps="0.5 1.3 12 3">
      <plate points="-3 1, 3 1, 3.2 -9, 2.2 -12.6, 1.4 -9.4, 0.2 -14, -1 -10, -2 -12, -3.2 -8" thickness="0.7"
             at="0 0 3.5" turn="-5 0 0"/>
      <plate points="-3.6 1, 3.6 1, 4 -10, 2.4 -8, 1.2 -13, -0.6 -9, -2 -12, -4 -9" thickness="0.7" at="0 0 -3.2"
             turn="10 0 0"/>
    </group>
    <group turn="0 0 -6">
      <ring at="0 1.2 0.3" radius="4.6" thickness="0.55" scale="1.05 1.7 0.8" material="leather"/>
      <box at="0 1.2 4.4" size="2 2 0.7" round="0.3" material="brass"/>
      <box at="5.2 -0.8 0.4" size="0.6 2.6 4.6" round="0.28" turn="0 0 20" copies="3" step="0.45 -1.8 0"
           material="iron" mirror="true"/>
    </group>
  </group>

  <group name="trunk" pivot="0 28 0" turn="5 0 0">
    <use shape="ribcage" at="0 28 0"/>
    <ring at="0 39.4 0.7" radius="6.6" thickness="0.4" scale="1 1.8 0.62" turn="0 0 -48" material="leather"/>
    <group at="0 45.4 0" material="cloth" lumps="0.25 1.5">
      <ring radius="2.9" thickness="1" turn="20 0 0"/>
    </group>
    <plate points="-3 0, 5.6 0, 6.4 -9, 5 -13, 3.8 -8.4, 2.4 -11, 1 -6, -1 -7.4" thickness="0.7" at="0 45 -3.4"
           turn="9 0 0" lumps="0.5 1.4 10 3" material="cloth"/>
    <group at="7 44.2 0" turn="0 0 -24" material="iron">
      <lathe points="3.5 -0.6, 3 1.2, 1.6 2.3, 0 2.6" curved="true" copies="3" step="0.8 -1.3 0" grow="0.9"/>
      <ring at="0 -0.5 0" radius="3.4" thickness="0.3" material="brass"/>
      <limb points="0 2 0 0.9, 0.2 5.4 0 0.05"/>
    </group>
    <lathe points="2.7 -0.6, 2.2 1, 0 1.9" curved="true" at="-7 44 0" turn="0 0 24" material="iron"/>

    <group name="head" at="0 51.4 1.4" turn="-6 0 0" scale="1.15">
      <use shape="skull"/>
      <group at="0 1.4 -0.3" turn="-10 0 0" material="iron">
        <lathe points="3.5 0, 3.2 1.8, 1.8 3.6, 0 4.7" curved="true" scale="1 1 1.1"/>
        <cut material="hollow"><limb points="1.4 3.6 2 0.35, 2 1.8 3 0.12"/></cut>
        <ring radius="3.5" thickness="0.32" scale="1 1.5 1.1" material="brass"/>
        <limb points="0 -1.5 3.9 0.3, 0 0 4 0.42, 0 2 3.4 0.3, 0 3.7 1.9 0.3, 0 4.7 0 0.4, 0 6 0 0.05"
              material="brass"/>
        <box at="3.2 -1.6 -1" size="0.4 3.2 2.8" round="0.2" turn="0 -14 8" mirror="true"/>
      </group>
    </group>

    <segments name="sword-arm" points="-7 43.4 0 0.9, -10.4 35 -1 0.85, -11.4 32.4 6 0.8">
      <use shape="long-bone"/>
    </segments>
    <use name="weapon" shape="sword" at="-11.6 32.2 7" turn="24 -28 4"/>
    <segments name="shield-arm" points="7 43.4 0 0.9, 10.6 35.4 -0.6 0.85, 8.8 32.4 5.6 0.8">
      <use shape="long-bone"/>
    </segments>
    <use name="guard" shape="shield" at="9.6 32 6.4" turn="-4 32 4" scale="0.92"/>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-4 -10 6"/>
    <change part="head" at="0 50.6 2" turn="-2 10 -8"/>
    <change part="jaw" turn="34 0 0"/>
    <change part="eye" radius="0.7 0.52 0.6" turn="0 0 20"/>
    <change part="sword-arm" points="-7 43.4 0 0.9, -13.6 50 1 0.85, -10.6 59 2 0.8"/>
    <change part="weapon" at="-10.2 60 2" turn="0 10 -84" scale="1.15"/>
    <change part="runes" hidden="false"/>
    <change part="shield-arm" points="7 43.4 0 0.9, 13.6 38 0 0.85, 18.6 36 4 0.8"/>
    <change part="guard" at="19 35 5" turn="0 58 14"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" points="-3.2 27 0 1.1, -5.6 21 10.4 1.05, -6 8 9.6 0.95"/>
    <change part="right-foot" at="-6 5.6 9.6" turn="-12 -8 0"/>
    <change part="greave" at="0 5.6 7" turn="-5 0 0"/>
    <change part="left-leg" points="3.2 27 0 1.1, 4.4 15.4 -3.4 1.05, 4.6 3.6 -9 0.95"/>
    <change part="left-foot" at="4.6 1.8 -9.6" turn="20 10 0"/>
    <change part="trunk" turn="8 -8 -3"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" points="-3.2 27 0 1.1, -4.6 15.4 -2.6 1.05, -5 3.6 -8.4 0.95"/>
    <change part="right-foot" at="-5 1.8 -9" turn="20 -10 0"/>
    <change part="greave" at="1 0 -6" turn="18 0 0"/>
    <change part="left-leg" points="3.2 27 0 1.1, 5.2 21 10.4 1.05, 5.6 8 9.6 0.95"/>
    <change part="left-foot" at="5.6 5.6 9.6" turn="-12 8 0"/>
    <change part="trunk" turn="8 8 3"/>
  </pose>
</model>
