<!-- The Giant Scorpion. Its sting glows green, so that its facing shows in the dark from every side. -->
<model format="1" feet="10" colour_step="6">
  <material name="shell" colour="#96381c" gloss="0.72">
    <mottle size="4" share="0.5" colour="#3c1210"/>
    <warts size="0.8" share="0.35" height="0.07" colour="#b4552a" opacity="0.35"/>
    <cracks size="3.5" share="0.2" height="-0.06" colour="#220a08" opacity="0.7"/>
    <edges size="1" share="0.42" colour="#e8a04c" opacity="0.9"/>
    <grime size="2" share="0.4" colour="#1c0a08" gloss="0.2"/>
  </material>
  <material name="shin" colour="#c98236" gloss="0.6">
    <mottle size="2.2" share="0.5" colour="#7a2c14"/>
    <spots size="0.7" share="0.18" colour="#38140c" opacity="0.7"/>
    <warts size="0.6" share="0.3" height="0.05"/>
  </material>
  <material name="hide" colour="#4a3428" gloss="0.35">
    <veins size="3 3 0.6" share="0.8" height="-0.08" colour="#1e120e"/>
  </material>
  <material name="horn" colour="#2a1616" gloss="0.85">
    <mottle size="1.5" share="0.35" colour="#5a2014"/>
  </material>
  <material name="tooth" colour="#ecd8a8" gloss="0.6"/>
  <material name="eye" colour="#803000" glow="#ffa020" gloss="0.9"/>
  <material name="venom" colour="#7ab020" glow="#90e828" gloss="0.9"/>
  <material name="sac" colour="#74341a" gloss="0.8">
    <mottle size="2" share="0.5" colour="#4a1810"/>
    <cracks size="2.4 2.4 4" share="0.55" height="-0.08" colour="#406010" glow="#70c81c"/>
  </material>

  <!-- One plate of the back. Its rear edge lifts over the next. -->
  <define name="tergite">
    <group blend="0.7">
      <ball radius="8.6 4.6 4.2" turn="16 0 0"/>
      <limb points="0 4 1.5 0.8, 0 5.2 -1.2 0.7, 0 6.9 -3.4 0.08"/>
      <limb points="4.2 3.2 1.2 0.6, 4.7 4.1 -1.2 0.55, 5.4 5 -3 0.06" mirror="true"/>
      <limb points="7.4 0.4 0.6 1.1, 9.2 0.6 -1 0.6, 10.4 1.2 -3.2 0.06" mirror="true"/>
      <cut blend="0.3"><box size="30 20 6" at="0 0 -5.2" turn="-8 0 0"/></cut>
    </group>
    <limb points="0 5 -1.4 0.7, 0 7.2 -3.6 0.06" material="horn"/>
  </define>

  <!-- A keeled barrel from z = 0 to 10, for the tail and the arms. -->
  <define name="barrel">
    <ball radius="2.9" material="hide"/>
    <group blend="0.9">
      <lathe points="2.6 0.8, 3.7 2.6, 4.3 6, 4.1 8.2, 3.2 9.3" turn="90 0 0" curved="true"/>
      <limb points="0 3.2 2 0.4, 0 4.2 6 0.55, 0 4.5 8.2 0.5, 0 5.4 10 0.05" turn="0 0 30" copies="6" spin="0 0 60"/>
    </group>
  </define>

  <!-- From the hip at the origin, along x, to the floor 11 below. -->
  <define name="leg" material="shin">
    <group blend="0.6">
      <limb points="0 0 0 1.7, 3 2.2 0 1.9, 8.4 7.6 0 1.15" scale="1 1 0.85"/>
      <ball at="9 8 0" radius="1.55" material="shell"/>
      <limb points="9 8.4 0 0.8, 9.8 11.6 0 0.05" material="horn"/>
    </group>
    <group blend="0.5">
      <limb points="9.6 7.4 0 1.05, 12 4.4 0 1.55, 15 -1 0 0.85" scale="1 1 0.85"/>
      <ball at="15.2 -1.5 0" radius="1.1" material="shell"/>
      <limb points="15.4 -2 0 0.75, 16.2 -4 0 0.95, 17 -7.2 0 0.55"/>
      <limb points="17 -7.2 0 0.68, 17.2 -9 0 0.5, 16.7 -11 0 0.08" material="horn"/>
    </group>
    <limb points="12.6 5.2 0 0.35, 14.6 5.8 0 0.03" copies="3" step="1.05 -2.1 0" material="horn"/>
    <limb points="16.6 -3.6 0 0.25, 18.2 -4 0 0.03" material="horn"/>
  </define>

  <!-- From the wrist at the origin, along z. -->
  <define name="pincer">
    <group blend="1.1">
      <ball at="0 0 5" radius="3.7 4.7 5.8"/>
      <limb points="0 -1.9 8 2.4, 0 -3 12 1.75, 0 -2.6 15.5 1.1, 0 -0.4 18.6 0.1" curved="true"/>
      <limb points="0 2.6 1.4 0.4, 0 4.3 4.5 0.55, 0 3.7 8.4 0.4" turn="0 0 -115" copies="5" spin="0 0 57"
            scale="1 0.9 1"/>
    </group>
    <limb points="0 3.6 2.4 0.8, 0 6.2 2.2 0.05" copies="3" step="0 0.25 2.1" material="horn"/>
    <limb points="0 -1.8 11 0.6, 0 0 10.6 0.05" copies="4" step="0 -0.1 1.45" material="tooth"/>
    <paint material="horn" blend="2.5"><ball at="0 -2 18" radius="5"/></paint>
    <group name="finger" pivot="0 2 8.5" turn="-24 0 0">
      <limb points="0 2 8.4 2.1, 0 3.4 12 1.6, 0 3 15.8 1, 0 0.4 19.2 0.1" curved="true"/>
      <paint material="horn" blend="2.5"><ball at="0 2 18" radius="5"/></paint>
      <limb points="0 2.4 11.7 0.55, 0 0.7 11.3 0.05" copies="4" step="0 0.05 1.4" material="tooth"/>
    </group>
  </define>

  <group name="trunk" material="shell" pivot="0 11 -12">
    <ball at="0 11.5 -3" radius="7.4 4.4 14" material="hide"/>
    <use shape="tergite" at="0 14.4 1.6" copies="6" step="0 0.35 -3" grow="0.955"/>

    <group name="head" at="0 13.6 8">
      <group blend="0.9">
        <ball radius="7.6 5 7.4" turn="10 0 0"/>
        <limb points="1 2.2 6.6 0.8, 3.6 3.7 4.8 1, 6 4.2 1.6 0.8, 7.6 6.6 -2.4 0.08" mirror="true"/>
        <limb points="0 2 6.6 0.6, 0 4.8 2 0.7, 0 5.4 -1.4 0.7, 0 7.6 -4 0.06"/>
        <limb points="4.6 -1.4 5.4 0.9, 7.2 -0.6 2 1, 9.6 0.8 -1.6 0.08" mirror="true"/>
        <cut blend="0.5" material="horn">
          <ball at="2.7 1.5 6.6" radius="2 1.15 1.6" turn="0 20 26" mirror="true"/>
          <ball at="0 -2.6 7" radius="3.4 2.2 3"/>
        </cut>
      </group>
      <group material="eye" mirror="true">
        <ball at="2.7 1.45 6" radius="1.45 0.8 1.1" turn="0 20 26"/>
        <ball at="5.35 1.55 4.5" radius="0.68"/>
        <ball at="5.95 1.75 3.1" radius="0.56"/>
      </group>
      <group name="fang" at="2.2 -2 5.4" mirror="true">
        <limb points="0 0 0 1.4, 0.7 -0.6 2.2 1.35" material="shin"/>
        <limb points="0.8 -0.8 2.6 1, 0.6 -2.8 4 0.7, -1 -5 4 0.05" curved="true" material="tooth"/>
        <limb points="-1.4 0.4 1.4 0.5, -1.5 -1.6 2.6 0.05" material="tooth"/>
      </group>
    </group>

    <group name="arm" pivot="5 11 10" mirror="true">
      <segments points="5 10.5 10 0.5, 11.5 10 11.5 0.52, 19 12 14 0.5"><use shape="barrel"/></segments>
      <ball at="19 12 14.2" radius="2.1" material="shin"/>
      <use name="hand" shape="pincer" at="19.2 12 14.6" turn="9 -48 -16" scale="0.98"/>
    </group>
  </group>

  <!-- Each set rocks as one, and against the other. -->
  <group name="odd-legs" pivot="0 11 2">
    <use shape="leg" at="6 11 6" turn="0 -22 0" mirror="true"/>
    <use shape="leg" at="6.5 11 -2" turn="0 26 0" scale="1.04 1 1" mirror="true"/>
  </group>
  <group name="even-legs" pivot="0 11 -2">
    <use shape="leg" at="6.5 11 2" turn="0 2 0" scale="1.06 1 1" mirror="true"/>
    <use shape="leg" at="5.5 11 -6" turn="0 52 0" scale="1.1 1 1" mirror="true"/>
  </group>

  <segments name="tail" material="shell"
            points="0 14.5 -13 1, 0.6 18.5 -20 0.92, 2.4 26 -23.5 0.84, 4.4 34 -22.5 0.78, 5.4 40.5 -17.5 0.72,
                    4.8 43.5 -10.5 0.66, 3 43 -4 0.6">
    <use shape="barrel"/>
  </segments>
  <group name="sting" at="3 43 -4" turn="22 -24 0">
    <group blend="1.4">
      <ball at="0 0 3.4" radius="3.4 3.5 4.3" material="sac"/>
      <limb points="0 0.6 6 1.6, 0 -0.4 9.6 0.95, 0 -3.4 12 0.55, 0 -7.4 12.2 0.06" curved="true" material="horn"/>
    </group>
    <paint material="venom" blend="1"><ball at="0 -7.4 12.2" radius="2.6"/></paint>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-15 0 0"/>
    <change part="arm" turn="0 0 24"/>
    <change part="hand" turn="-52 4 -80" scale="1.05"/>
    <change part="finger" turn="-42 0 0"/>
    <change part="fang" turn="-12 16 30" scale="1.15"/>
    <change part="tail" points="0 14.5 -13 1, 0 21 -18 0.94, -1 29.5 -19 0.9, -2.6 38 -15 0.88, -3.6 45 -8 0.88,
                                -3.2 48.5 1 0.88, -1.6 47.5 10 0.8"/>
    <change part="sting" at="-1.6 47.5 10" turn="30 14 0" scale="1.35"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="odd-legs" turn="0 -13 7" at="0 2.4 0"/>
    <change part="even-legs" turn="0 13 -7" at="0 2.4 0"/>
    <change part="trunk" turn="0 4 -2"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="odd-legs" turn="0 13 -7" at="0 2.4 0"/>
    <change part="even-legs" turn="0 -13 7" at="0 2.4 0"/>
    <change part="trunk" turn="0 -4 2"/>
  </pose>
</model>
