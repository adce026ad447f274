<!-- The Filcher: all ears, eyes and fingers, under a sack that is bigger than it is. -->
<model format="1" feet="8" pitch="12" colour_step="6">
  <material name="skin" colour="#5c8884" gloss="0.45">
    <mottle size="2.6" share="0.45" colour="#30484c"/>
    <warts size="0.9" share="0.25" height="0.08" colour="#88a898"/>
    <grime share="0.35" colour="#141c20"/>
  </material>
  <material name="ear" colour="#a06c68" gloss="0.4"><veins size="1.6" share="0.4" colour="#603840"/></material>
  <material name="rag" colour="#50302c"><mottle size="1.6 4 1.6" share="0.45" colour="#281818"/></material>
  <material name="sack" colour="#987848">
    <warts size="0.5" share="0.7" height="0.06" colour="#786038"/>
    <mottle size="5" share="0.4" colour="#4c3c24"/>
    <grime share="0.4" colour="#241a10"/>
  </material>
  <material name="patch" colour="#7c3028"><warts size="0.5" share="0.6" height="0.06"/></material>
  <material name="rope" colour="#c0a870"><warts size="0.5" share="0.6" height="0.12" colour="#68502c"/></material>
  <material name="gold" colour="#e8b040" gloss="0.8" metal="0.5" glow="#302000"/>
  <material name="steel" colour="#a8b0b8" gloss="0.7" metal="0.5"/>
  <material name="hollow" colour="#140a0c"/>
  <material name="tooth" colour="#e8d8a0" gloss="0.6"/>
  <material name="eye" colour="#908018" glow="#ffe040" gloss="0.9"/>

  <!-- From the hip at the origin to the floor, 13 below. -->
  <define name="leg" material="skin" blend="0.5">
    <limb points="0 0 0 1.9, 0 -3.4 5.4 1.3, 0 -8.6 -1 0.85, 0 -12 1 0.8"/>
    <limb points="0 -12 0 0.8, 0 -11.6 3.6 0.6, 0 -12.6 6.2 0.1" pivot="0 0 0" turn="0 -22 0" copies="3" spin="0 22 0"/>
  </define>

  <!-- Palm down, from the wrist at the origin along z. -->
  <define name="claws" material="skin">
    <ball at="0 0 1" radius="1.3 0.7 1.5"/>
    <group turn="0 -42 0" copies="4" spin="0 28 0">
      <limb points="0 0 1.6 0.42, 0 1 4.2 0.44, 0 0.2 6.4 0.34"/>
      <limb points="0 0.2 6.4 0.32, 0 -1.6 7.8 0.04" material="tooth"/>
    </group>
  </define>

  <define name="key" material="gold">
    <ring radius="0.8" thickness="0.25" turn="90 0 0"/>
    <limb points="0 -0.8 0 0.24, 0 -4.4 0 0.24, 1 -4.4 0 0.24"/>
  </define>

  <use name="right-leg" shape="leg" at="-3 13 -2" turn="0 -34 0"/>
  <use name="left-leg" shape="leg" at="3 13 -2" turn="0 34 0"/>

  <group name="trunk" pivot="0 13 -2" material="skin">
    <group blend="1.6">
      <ball at="0 15.4 -0.4" radius="3.9 3.8 3.8"/>
      <ball at="0 21 1.4" radius="4.4 3.4 3.4"/>
      <limb points="0 22 2 1.6, 0 24 6 1.4"/>
    </group>
    <group material="rag" lumps="0.3 1 6 1">
      <ring at="0 13.4 -0.8" radius="3.6" thickness="0.8"/>
      <plate points="-2 0, 2 0, 2 -5, 0.8 -3.6, 0 -7, -1 -4, -2 -5.4" thickness="0.6" at="0 13.4 3.2"/>
    </group>
    <use shape="key" at="3 12.6 2.8" turn="0 0 10" copies="2" step="-6 0 0"/>
    <limb name="tail" points="0 13 -4 1, 1 7 -9 0.8, 4 4 -14 0.6, 8 6 -17 0.45, 8 10 -16 0.3, 6 10 -14 0.1"
          curved="true"/>

    <group name="sack" at="1 28 -7" turn="0 0 -8">
      <group material="sack" blend="2.4" lumps="0.6 4">
        <ball radius="9 8.6 7.4"/>
        <ball at="-3 -3 -2" radius="6"/>
        <lathe points="3.4 6, 2.6 9.4, 4.4 12.4" lumps="0.4 1 6 1"/>
      </group>
      <paint material="patch">
        <box at="4 -1 -6" size="5 5 6" turn="0 0 14"/>
        <box at="-6 3 3" size="4 4 6" turn="0 0 -20"/>
      </paint>
      <ring at="0 9.2 0" radius="3.2" thickness="0.55" material="rope"/>
      <group material="gold">
        <lathe points="0.5 0, 0.4 3, 1.8 4, 2.1 6.4" at="-1.6 11 0" turn="0 0 26"/>
        <cylinder radius="1" height="0.35" at="0 12.8 0" copies="8" scatter="2.4 0.4 2.4" tumble="50"/>
        <cylinder radius="1" height="0.35" at="-4 -4 -8" turn="80 0 0" copies="4" scatter="1.6 1.6 0.2" tumble="30"/>
      </group>
      <group at="1.6 11 -0.6" turn="0 0 -28" material="steel">
        <limb points="0 0 0 0.6, 0 7 0 0.45"/>
        <limb points="-2 3.6 0 0.4, 2 3.6 0 0.4" material="gold"/>
        <ball at="0 7.4 0" radius="0.9" material="gold"/>
      </group>
    </group>
    <limb points="4 27 -2 0.5, 4.4 23.6 3 0.5, 4 19.6 5.4 0.5" material="rope"/>
    <limb points="4.4 21.4 1.4 1.4, 9 16.4 2 0.95, 4.8 19.4 5.6 0.8"/>
    <ball at="4.2 19.8 5.8" radius="1.4"/>
    <limb name="arm" points="-4.4 21.4 1.4 1.4, -10 17 2 0.95, -11 15.6 8.6 0.7"/>
    <use name="hand" shape="claws" at="-11 15.6 8.6" turn="34 6 0"/>

    <group name="head" at="0 25.6 7.4" turn="-6 0 6">
      <group blend="1">
        <ball radius="4.8 4 4"/>
        <ball at="0 -2.2 1" radius="4 2.4 3"/>
        <limb points="0 0.4 3.4 0.8, 0 -0.4 6 0.7, 0 -1.6 7.4 0.2"/>
      </group>
      <cut blend="0.2" material="hollow">
        <ball at="2.2 0.8 3.5" radius="1.8 1.4 1.2" turn="0 24 20" mirror="true"/>
        <limb name="grin" points="0 -3 3.6 0.9, 2 -2.7 3.1 0.85, 3.7 -1.4 2.3 0.3" curved="true" mirror="true"/>
      </cut>
      <group at="0 -2.1 0.2" material="tooth">
        <limb points="0 0 3.5 0.36, 0 -1.4 3.5 0.04" turn="0 -49 0" copies="8" spin="0 14 0"/>
      </group>
      <group mirror="true">
        <group name="eye" at="2.15 0.75 2.8" turn="0 20 20">
          <ball radius="1.5 1.15 1.1" material="eye"/>
          <paint material="hollow"><ball at="-0.3 0 1" radius="0.24 1 0.6" turn="0 0 -20"/></paint>
        </group>
        <limb points="0.5 1.2 3.9 0.45, 2.2 2.1 3.5 0.6, 4 2.8 1.8 0.3"/>
        <group name="ear" at="4 0.6 -0.6" turn="0 26 14">
          <plate points="0 -1.6, 4 -2.4, 6 -0.8, 6.4 0.2, 7.4 0, 11 3, 4.6 2.6, 0 1.6" thickness="0.5" round="0.4"/>
          <paint material="ear" blend="0.5"><ball at="4.4 0.2 0.8" radius="4 1.6 0.9" turn="0 0 12"/></paint>
          <ring at="4 -3.2 0" radius="1" thickness="0.25" turn="90 0 0" material="gold"/>
        </group>
      </group>
      <limb points="0 3.4 1 0.6, 0 6.4 0 0.05" copies="6" scatter="1 0 1.4" tumble="10" material="rag"/>
    </group>
  </group>

  <pose name="attack">
    <change part="trunk" at="0 2 0" turn="-6 16 -8"/>
    <change part="head" turn="-10 -14 12" scale="1.15"/>
    <change part="grin" points="0 -3.4 3.4 1.7, 2 -2.9 3 1.3, 3.7 -1.4 2.3 0.3"/>
    <change part="ear" turn="0 10 36"/>
    <change part="arm" points="-4.4 21.4 1.4 1.4, -13 22 3 0.95, -17 28 9 0.7"/>
    <change part="hand" at="-17 28 9" turn="-58 -10 0" scale="1.7"/>
    <change part="right-leg" at="-3 15 -2" scale="1 1.15 1"/>
    <change part="left-leg" at="3 15 -2" scale="1 1.15 1"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" at="-3 15 0" turn="-38 -20 0"/>
    <change part="left-leg" turn="26 16 0"/>
    <change part="trunk" turn="8 8 -6"/>
    <change part="sack" at="2 29.4 -7" turn="0 0 -16"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" turn="26 -16 0"/>
    <change part="left-leg" at="3 15 0" turn="-38 20 0"/>
    <change part="trunk" turn="8 -8 6"/>
    <change part="sack" at="0 29.4 -7" turn="0 0 2"/>
  </pose>
</model>
