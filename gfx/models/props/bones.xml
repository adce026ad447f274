<!-- What is left of someone: a skull, a ribcage, scattered limbs and a broken blade. -->
<model format="1" views="front" pitch="22" feet="8">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="bone" colour="#d4c6a0" gloss="0.25">
    <mottle size="2.4" share="0.4" height="0.08" colour="#947c4c" opacity="0.8"/>
    <cracks size="4" share="0.14" height="-0.04" colour="#48381c"/>
    <grime share="0.45" colour="#342814"/>
  </material>
  <material name="hollow" colour="#20180e"/>

  <define name="skull">
    <group blend="0.6">
      <ball at="0 0.4 -0.4" radius="2.9 2.9 3.6"/>
      <box at="0 -2.2 1.8" size="2.9 2.2 2.6" round="0.9"/>
      <limb points="0.3 0.5 2.8 0.4, 1.5 0.7 2.6 0.45, 2.4 -0.1 1.9 0.35, 2.2 -1.5 2 0.55, 2.5 -1.3 -0.2 0.3"
            mirror="true"/>
      <cut blend="0.25" material="hollow">
        <ball at="1.25 -0.45 2.9" radius="0.9 0.82 1.5" mirror="true"/>
        <limb points="0 -1.1 3.1 0.2, 0 -1.9 3 0.5"/>
      </cut>
    </group>
    <group at="0 -3.5 1.6">
      <box at="0 0 1.3" size="0.45 1 0.4" round="0.16" pivot="0 0 -1.3" turn="0 -66 0" copies="7" spin="0 22 0"/>
    </group>
  </define>
  <define name="long-bone" blend="0.7">
    <limb points="-6 0 0 0.75, 0 0.2 0 0.5, 6 0 0 0.75"/>
    <ball at="6.3 0.1 0.6" radius="0.9" mirror="true" copies="2" step="0 0 -1.2" vary="0.15"/>
  </define>

  <group material="bone">
    <group at="4 0 -3" turn="0 -58 0">
      <limb points="0.4 0.9 4 0.4, 3.6 1.2 4.4 0.42, 5.2 4 5.2 0.42, 3.8 7 6.2 0.36, 1.2 8 6.8 0.22" curved="true"
            copies="6" step="0 0 -1.8" grow="0.95 0.94 1" tumble="3 3 6" mirror="true"/>
      <group at="0 1 5" copies="10" step="0 0 -1.5" spin="0 1.5 0" tumble="8">
        <cylinder radius="0.95" height="1.1" round="0.3" turn="90 0 0"/>
        <limb points="-1.7 0 0.5 0.22, 0 0 0.5 0.5, 1.7 0 0.5 0.22"/>
      </group>
    </group>
    <use shape="skull" at="-8 4.1 4" turn="-16 22 -10" scale="1.15"/>
    <use shape="long-bone" at="6 0.8 9" turn="0 14 0"/>
    <use shape="long-bone" at="9.6 1.6 6.4" turn="0 -44 7" scale="0.85"/>
    <use shape="long-bone" at="-12 0.7 -3" turn="0 -30 0" scale="0.9"/>
    <use shape="long-bone" at="0 0.3 5" scale="0.2 0.4 0.4" copies="12" scatter="17 0 7" tumble="0 90 0" vary="0.3"/>
  </group>
  <group at="-8 0.6 11" turn="-84 -76 0" material="iron">
    <plate points="-1 0, 1 0, 1 6, 0.2 5.2, -0.3 7.4, -1 6.6" thickness="0.5" round="0.15"/>
    <limb points="-2.8 0.5 0 0.45, 0 0 0 0.45, 2.8 0.5 0 0.45"/>
    <limb points="0 0 0 0.5, 0 -3.4 0 0.45, 0 -4 0 0.8"/>
  </group>
</model>
