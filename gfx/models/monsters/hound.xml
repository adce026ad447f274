<!-- The Cave Hound: ribs, legs and teeth. It lifts its head and shows them all before it springs. -->
<model format="1" feet="9" pitch="12" density="5" colour_step="6">
  <material name="hide" colour="#6c3c24" gloss="0.45">
    <mottle size="7 12 2.2" share="0.6" colour="#141014"/>
    <mottle size="0.4 0.4 2" share="0.4" height="0.08" colour="#786860" opacity="0.35"/>
    <belly share="0.3" colour="#98785c" opacity="0.7"/>
    <edges size="1.2" share="0.3" colour="#a08468" opacity="0.5"/>
    <grime share="0.4" colour="#180e0a"/>
  </material>
  <material name="mane" colour="#1c1614" gloss="0.3">
    <mottle size="0.4 0.4 3" share="0.4" height="0.1" colour="#50403c"/>
  </material>
  <material name="bone" colour="#d8c8a0" gloss="0.4">
    <mottle size="1.6" share="0.35" colour="#8c7448"/>
    <grime share="0.4" colour="#302014"/>
  </material>
  <material name="maw" colour="#801820" gloss="0.8"/>
  <material name="dark" colour="#100a0a" gloss="0.5"/>
  <material name="tooth" colour="#f4e8c8" gloss="0.6"/>
  <material name="eye" colour="#208060" glow="#70ffc0"/>

  <define name="paw">
    <ball at="0 0.2 0.6" radius="1.7 1.3 2"/>
    <group turn="0 -33 0" copies="4" spin="0 22 0">
      <limb points="0 0.3 1.4 0.8, 0 -0.2 3 0.65"/>
      <limb points="0 0 3.3 0.4, 0 -1 4.9 0.04" material="tooth"/>
    </group>
  </define>

  <!-- Each hangs from its joint at the origin. -->
  <define name="foreleg" material="hide">
    <group blend="1.2">
      <ball at="0 -1 0" radius="3.1 6 4" lumps="0.25 0.8 3 0.8" turn="14 0 0"/>
      <limb name="shank" points="0 -3 0 2.3, 0 -10 -2.4 1.6, 0 -18.6 0 0.95, 0 -19.6 0.2 1.2, 0 -22.6 1 0.95"/>
    </group>
    <limb name="spur" points="0 -10 -3 0.9, 0 -8.6 -7 0.05" material="bone"/>
    <use name="forepaw" shape="paw" at="0 -22.8 1" scale="1.2"/>
  </define>
  <define name="hindleg" material="hide">
    <group blend="1.2">
      <ball at="0 -2.4 1" radius="2.2 5.4 3.4" turn="-24 0 0"/>
      <limb points="0 -4 2 2.4, 0 -8.4 4 1.7, 0 -14 -3.6 1, 0 -20.6 -2.4 0.9"/>
    </group>
    <use shape="paw" at="0 -20.8 -2.4"/>
  </define>

  <use name="right-fore" shape="foreleg" at="-6 23.6 7" turn="0 -8 -14"/>
  <use name="left-fore" shape="foreleg" at="6 23.6 7" turn="0 8 14"/>
  <use name="right-hind" shape="hindleg" at="-3.8 22 -13" turn="0 -10 -5"/>
  <use name="left-hind" shape="hindleg" at="3.8 22 -13" turn="0 10 5"/>

  <group name="trunk" material="hide" pivot="0 22 -13">
    <group blend="2.2">
      <ball at="0 22.4 4" radius="5 7.4 8"/>
      <limb points="0 25 -1 3.8, 0 24.6 -7 2.5, 0 22.8 -13 3.5"/>
      <limb name="neck" points="0 27 7 5, 0 23.6 15.6 3.2"/>
    </group>
    <limb points="2.4 28 3.4 0.5, 4.9 23.6 2.8 0.66, 3.4 17 2 0.45" curved="true" copies="4" step="0 1.3 -1.9"
          grow="0.95 0.95 1" mirror="true" material="bone"/>
    <limb points="0 29 6 1.4, 1.4 35.4 4.6 0.8, 4 40 1.4 0.05" curved="true" copies="7" step="0 1.2 -3.9" grow="0.89"
          material="bone" mirror="true"/>
    <group at="0 26.4 10" material="mane" scale="1.25">
      <limb points="0 3.4 1 1.5, 0 8.4 -3.6 0.06" turn="0 0 -132" copies="13" spin="0 0 22" tumble="8 8 6" vary="0.14"/>
      <limb points="0 3.4 -2 1.5, 0 9 -7 0.06" turn="0 0 -66" copies="7" spin="0 0 22" tumble="8 8 6" vary="0.14"/>
    </group>
    <limb name="tail" points="0 24 -15 1.4, 1 22 -21 1, 3 22 -26 0.7, 5 26 -29 0.5, 5 30 -28 0.06" curved="true"
          material="mane"/>

    <group name="head" at="0 23 17" turn="2 0 0" scale="1.4">
      <group blend="1.1">
        <ball radius="3.9 3.3 3.8"/>
        <box at="0 -0.5 5.4" size="3.5 2.6 8" round="1.2" turn="5 0 0"/>
        <limb points="3 -0.8 0 1, 1.6 -0.8 4 0.8" mirror="true"/>
      </group>
      <paint material="bone" blend="0.7"><limb points="0 3.4 1 1.6, 0 1.4 4 1.7, 0 0.6 8 1.6"/></paint>
      <paint material="dark" blend="0.4"><ball at="2.3 1.1 2.9" radius="1.5 1.1 1.6" mirror="true"/></paint>
      <ball at="0 0 9.3" radius="1.1 0.75 0.7" material="dark"/>
      <group mirror="true">
        <ball name="eye" at="2.2 1.15 2.9" radius="1.05 0.55 0.9" turn="0 24 26" material="eye"/>
        <limb points="0.8 1.4 4 0.45, 2.2 2.2 3.2 0.6, 3.9 3 1 0.15" material="bone"/>
        <limb points="1.2 -1.6 8.2 0.5, 1.35 -3.4 8.5 0.36, 1.25 -4.8 8.1 0.04" material="tooth"/>
        <limb points="0.4 -1.8 9 0.28, 0.4 -2.9 9 0.05" material="tooth"/>
        <limb points="1.4 -1.5 6.8 0.4, 1.5 -3.1 6.8 0.04" copies="4" step="0.14 0.1 -1.1" material="tooth"/>
        <group name="ear" at="2.7 2.2 -1.2" turn="-30 24 -38">
          <lathe points="1.5 0, 1.7 2, 0 7.4" scale="1 1 0.55" material="mane"/>
          <cut material="maw"><ball at="0 2.4 0.9" radius="0.9 2.4 0.8"/></cut>
        </group>
      </group>
      <ball at="0 -2.2 1.6" radius="2.3 1.9 2.2" material="maw"/>
      <group name="jaw" pivot="0 -2 0" turn="20 0 0">
        <limb points="0 -2.6 0 2.1, 0 -2.9 7.8 1.05"/>
        <limb points="0 -1.9 2 1.4, 0 -2.1 7 0.8" material="maw"/>
        <limb points="0.85 -2.6 7.8 0.4, 1 -0.3 8.2 0.04" material="tooth" mirror="true"/>
        <limb points="1.05 -2.3 6.4 0.32, 1.1 -1 6.4 0.04" copies="4" step="0.14 0 -1.1" material="tooth"
              mirror="true"/>
      </group>
    </group>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-32 0 0" at="0 -3 0"/>
    <change part="head" at="0 25 17" turn="16 0 0" scale="1.7"/>
    <change part="jaw" turn="60 0 0"/>
    <change part="eye" at="2.4 1.4 2.8" scale="1.2"/>
    <change part="ear" turn="-20 24 -52"/>
    <change part="right-fore" at="-6.4 31 3" turn="0 -40 -24"/>
    <change part="left-fore" at="6.4 31 3" turn="0 40 24"/>
    <change part="shank" points="0 -3 0 2.3, 0 -9 3 1.7, 0 -4 11 1.05, 0 -4 12 1.3, 0 -5.4 14 1"/>
    <change part="spur" points="0 -9 3 0.9, 0 -13 0 0.05"/>
    <change part="forepaw" at="0 -5.4 14" turn="44 0 0" scale="1.5"/>
    <change part="right-hind" at="-4.4 19 -13" turn="0 -24 -12" scale="1 0.88 1.1"/>
    <change part="left-hind" at="4.4 19 -13" turn="0 24 12" scale="1 0.88 1.1"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-fore" at="-6 25 7" turn="-36 0 -4" scale="1 0.9 1"/>
    <change part="left-fore" turn="20 0 4"/>
    <change part="right-hind" turn="32 0 -4"/>
    <change part="left-hind" turn="-22 0 4"/>
    <change part="head" at="0 22 17" turn="4 -5 3"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="right-fore" turn="20 0 -4"/>
    <change part="left-fore" at="6 25 7" turn="-36 0 4" scale="1 0.9 1"/>
    <change part="right-hind" turn="-22 0 -4"/>
    <change part="left-hind" turn="32 0 4"/>
    <change part="head" at="0 22 17" turn="4 5 -3"/>
  </pose>
</model>
