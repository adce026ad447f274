<!-- The Listener: a cave newt the size of a bull. It has no eyes; the fans that it hears with glow instead. -->
<model format="1" feet="12" density="5" colour_step="6">
  <material name="skin" colour="#c0b8ac" gloss="0.8">
    <mottle size="6" share="0.45" colour="#988c9c"/>
    <veins size="4" share="0.3" colour="#80587c" opacity="0.6"/>
    <warts size="1.3" share="0.35" height="0.1"/>
    <belly share="0.3" colour="#c89890" opacity="0.7"/>
    <grime share="0.4" colour="#48303c"/>
  </material>
  <material name="web" colour="#a04058" gloss="0.6">
    <mottle size="2" share="0.5" colour="#602040"/>
  </material>
  <material name="nerve" colour="#a03048" glow="#ff6080"/>
  <material name="maw" colour="#400c18" gloss="0.8">
    <veins size="2" share="0.5" height="0.15" colour="#882838"/>
  </material>
  <material name="tooth" colour="#f0e8d0" gloss="0.7"/>
  <material name="claw" colour="#30242c" gloss="0.7"/>

  <!-- One ray of a fan, along x, with the web up to the next. -->
  <define name="ray">
    <limb points="0 0 0 1.1, 7 0 0.4 0.6, 14 0 1.6 0.25" material="skin"/>
    <plate points="0 0, 13 0, 10 2.2, 12 5.2" thickness="0.5" turn="0 -4 0" material="web"/>
    <limb points="12 0 1.3 0.4, 14.6 0 1.8 0.65, 17 0 2.6 0.05" material="nerve"/>
  </define>

  <define name="claws" material="skin" blend="0.8">
    <ball at="0 0 1" radius="2.8 1.6 3"/>
    <group turn="0 -48 0" copies="4" spin="0 32 0">
      <limb points="0 0 2 1.1, 0 1.2 5 0.95, 0 -0.2 7.6 0.8"/>
      <limb points="0 0 8 0.6, 0 -1.4 10.6 0.05" material="claw"/>
    </group>
  </define>

  <group name="trunk" material="skin" pivot="0 12 -12">
    <group blend="3">
      <limb points="0 24 7 6.4, 0 23 0 9.4, 0 18 -8 7.6, 0 13 -16 6.6" curved="true"/>
      <ball at="8 25 2" radius="4.6 5 5" mirror="true"/>
    </group>
    <limb points="6.4 26 -3 0.8, 8.3 21 -3 0.9, 6.6 15 -2 0.6" curved="true" copies="4" step="0 -0.4 -2.8" grow="0.94"
          mirror="true"/>
    <group at="0 0 2" copies="7" step="0 -0.2 -3.4" grow="0.93">
      <limb points="0 30 0 1.3, 0 35 -1.6 0.6"/>
      <limb points="0 35 -1.6 0.6, 0 38.4 -3.6 0.05" material="nerve"/>
      <plate points="0 29, 1.8 35.4, 3.2 32.6, 4.4 28" thickness="0.5" turn="0 90 0" material="web"/>
    </group>

    <group name="arms" pivot="0 24 2">
      <group mirror="true">
        <limb name="arm" points="9 25 2 3.8, 15 23 2 3, 20.6 19 3 2.3, 19.6 12 7 2.7, 16.6 2.6 11 1.7"/>
        <limb name="spur" points="20.6 19 2.6 1.4, 24.6 23.4 -1 0.05" material="claw"/>
        <use name="hand" shape="claws" at="16.4 1.6 11" turn="0 -10 0"/>
      </group>
    </group>

    <group name="head" at="0 24 12" turn="-4 0 0">
      <group>
        <group blend="2">
          <ball at="0 1.6 2" radius="8.4 4.8 7.6"/>
          <ball at="0 0.4 7" radius="7 2.8 6"/>
          <limb points="1.6 3 9 0.9, 4.6 4.6 5 1.4, 6.4 4.6 0 1.4" mirror="true"/>
        </group>
        <cut blend="0.4" material="maw">
          <ball at="0 -2.8 8" radius="7.6 2.4 8.4"/>
          <ball at="1.5 1.7 12.2" radius="0.4 0.8 0.9" turn="0 0 -30" mirror="true"/>
        </cut>
      </group>
      <group at="0 -0.5 5.8" material="tooth">
        <limb points="0 0 6.3 0.55, 0 -3 6.5 0.04" turn="0 -91 0" copies="15" spin="0 13 0" scatter="0 0.5 0"/>
      </group>
      <ball name="throat" at="0 -3 2.4" radius="6.4 4 4" material="maw"/>
      <group name="jaw" pivot="0 -2 0" turn="17 0 0">
        <group>
          <ball at="0 -3.4 5" radius="7.8 3.2 8"/>
          <cut blend="0.4" material="maw"><ball at="0 -1 5.4" radius="7.4 2.9 8.4"/></cut>
        </group>
        <limb points="0 -3.4 2 2.2, 0 -3 8 1.6" scale="1.4 1 1" material="web"/>
        <group at="0 -3 5.6" material="tooth">
          <limb points="0 0 6.5 0.5, 0 2.8 6.6 0.04" turn="0 -84.5 0" copies="14" spin="0 13 0" scatter="0 0.5 0"/>
        </group>
        <limb points="2.4 -5.4 9 0.5, 3 -9 9.4 0.3, 2.4 -11.6 8.6 0.1" curved="true" copies="2" step="2.6 0.4 -2"
              mirror="true"/>
      </group>
      <group name="fan" at="6.4 2.4 -0.6" turn="0 32 0" mirror="true">
        <use shape="ray" turn="0 0 -22" copies="5" spin="0 0 23"/>
      </group>
    </group>
  </group>

  <group name="hind" pivot="0 12 -16" material="skin">
    <group mirror="true">
      <limb points="5 13 -16 4.4, 12.6 13 -12 2.8, 13 7 -16 2.1, 12.6 2 -18 1.5"/>
      <use shape="claws" at="12.6 1.4 -18" turn="0 40 0" scale="0.8"/>
    </group>
  </group>
  <group name="tail" pivot="0 12 -16" material="skin">
    <limb points="0 13 -17 6, 2 8 -25 4.4, 8 5 -31 3, 16 4 -31 1.9, 22 5 -26 0.9, 23 8 -22 0.2" curved="true"/>
    <segments points="0 13 -19 1, 2 8 -25 0.8, 8 5 -31 0.62, 16 4 -31 0.45">
      <limb points="0 4 3 1.1, 0 10 6 0.05" material="web" copies="2" step="0 -0.6 5"/>
    </segments>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-34 0 0" at="0 0 2"/>
    <change part="head" turn="10 0 0" scale="1.25"/>
    <change part="jaw" turn="74 0 0"/>
    <change part="throat" at="0 -4.4 0.4" radius="6.6 6 3"/>
    <change part="fan" turn="0 4 8" scale="1.1"/>
    <change part="arm" points="9 25 2 3.8, 15 21 2 3, 21 16 2 2.3, 24 17 8 2.7, 25 20 15 1.7"/>
    <change part="spur" points="21 16 2 1.4, 23 11 -1 0.05"/>
    <change part="hand" at="25 20 15" turn="-4 24 0" scale="1.15"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="arms" turn="0 20 -9" at="0 2.4 0"/>
    <change part="hind" turn="0 -22 8" at="0 1.6 0"/>
    <change part="head" turn="-4 -10 4"/>
    <change part="tail" turn="0 24 0"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="arms" turn="0 -20 9" at="0 2.4 0"/>
    <change part="hind" turn="0 22 -8" at="0 1.6 0"/>
    <change part="head" turn="-4 10 -4"/>
    <change part="tail" turn="0 -20 0"/>
  </pose>
</model>
