<!-- The Puffball: a ripe fungus on its roots, with its young already budding. It swells before it blows. -->
<model format="1" feet="9" pitch="12" density="5">
  <material name="rind" colour="#c8a870" gloss="0.25">
    <mottle size="7" share="0.45" colour="#886040"/>
    <warts size="2.2" share="0.5" height="0.45" colour="#e8d8a8"/>
    <belly share="0.35" colour="#5c3858" opacity="0.8"/>
    <grime share="0.4" colour="#302014"/>
  </material>
  <material name="ripe" colour="#784878" gloss="0.35">
    <mottle size="4" share="0.45" colour="#402448"/>
    <warts size="2.4" share="0.3" height="0.4" colour="#d8c098"/>
    <cracks size="5" share="0.24" height="-0.3" colour="#607018" glow="#98c020"/>
  </material>
  <material name="root" colour="#a89878">
    <mottle size="0.7 5 0.7" share="0.5" height="0.25" colour="#4c3c2c"/>
    <grime share="0.4" colour="#1c140c"/>
  </material>
  <material name="hollow" colour="#140c14"/>
  <material name="spore" colour="#708018" glow="#d0f040"/>

  <define name="vent">
    <lathe points="3.2 -1, 2 2, 1.8 4.4, 2.6 6" curved="true" material="ripe" lumps="0.25 1.5"/>
    <cut material="spore"><limb points="0 3.4 0 0.9, 0 6.6 0 1.9"/></cut>
  </define>

  <define name="bud">
    <ball radius="4" material="rind"/>
    <paint material="ripe" blend="1"><ball at="0 4 0" radius="3.4"/></paint>
    <cut material="spore"><ball at="1.3 0.2 3.7" radius="0.7 0.6 0.8" mirror="true"/></cut>
  </define>

  <!-- From the hip at the origin to the floor, 14 below. -->
  <define name="leg" material="root" blend="1.2">
    <limb points="0 0 0 4, 0 -6 1.6 2.6, 0 -11 0 2.6" curved="true"/>
    <limb points="0 -10.6 1 1.6, 0 -12.4 4.4 1.1, 0.8 -13.8 7.6 0.2" curved="true" copies="6" spin="0 60 0"
          tumble="0 12 0"/>
  </define>

  <use name="right-leg" shape="leg" at="-7 14 1" turn="0 -20 -8"/>
  <use name="left-leg" shape="leg" at="7 14 1" turn="0 20 8"/>

  <group name="body" pivot="0 12 0">
    <group>
      <group blend="4" material="rind" lumps="0.5 6">
        <ball at="0 27 0" radius="16 14 15"/>
        <ball at="0 16 0" radius="9 6 8"/>
        <limb points="1.6 29.4 14 1.2, 6 32 12.6 1.6, 10.4 33 9 1" mirror="true"/>
      </group>
      <paint name="cap" material="ripe" blend="2"><ball at="0 42 -4" radius="19 9.6 19" lumps="1.6 4"/></paint>
      <cut blend="0.8" material="hollow">
        <ball at="5.8 28.4 14" radius="3.8 2.3 4" turn="0 18 24" mirror="true" lumps="0.3 1.5"/>
        <ball at="10.6 25.4 11" radius="1.3" mirror="true"/>
        <ball name="mouth" at="0 20 13" radius="8 3 6" lumps="0.7 2"/>
      </cut>
    </group>
    <ball at="5.4 28.2 11.4" radius="1.7 1.4 1.4" material="spore" mirror="true"/>
    <ball name="breath" at="0 19.6 7.4" radius="4.6 1.6 1.6" material="spore" lumps="0.5 1.4"/>
    <limb name="gills" points="0 23.4 13.4 0.9, 0.2 20.4 13 0.45, 0 17.4 11.6 0.3" turn="0 -27 0" copies="7" spin="0 9 0"
          tumble="1" material="root"/>
    <use shape="vent" at="1 40 0" turn="0 0 -6" scale="1.3"/>
    <use shape="vent" at="-8 38 -2" turn="-8 0 32"/>
    <use shape="vent" at="7 36.4 -7" turn="-30 0 -30" scale="0.9"/>
    <use shape="bud" at="15.4 33 1" turn="0 30 -36" scale="1.1"/>
    <use shape="bud" at="-16.4 29 2" turn="0 -30 50" scale="0.85"/>
    <use shape="bud" at="-5 27 -15" turn="-30 180 0" scale="1.25"/>
    <use shape="bud" at="6 21 -13" turn="0 160 0" scale="0.8"/>
    <group name="arm" pivot="13 22 3" mirror="true" material="root" blend="0.8">
      <limb points="13 22 3 2.2, 19 19 5 1.5, 20.6 14 8 1.2" curved="true"/>
      <limb points="0 0 0 0.9, 1.6 -3 0 0.6, 0.6 -6.6 0 0.08" curved="true" at="20.6 14 8" copies="4" tumble="14 180 14"/>
    </group>
    <ball name="cloud" at="0 51 0" radius="0.4" copies="12" scatter="7 3 5" vary="0.5" material="spore"/>
  </group>

  <pose name="attack">
    <change part="body" scale="1.2 1.16 1.15" turn="-8 0 0"/>
    <change part="cap" at="0 -4 -3"/>
    <change part="mouth" at="0 19.4 13" radius="6.6 5.8 7"/>
    <change part="breath" radius="5 4 2"/>
    <change part="gills" points="0 24.6 13.6 0.9, 0.2 22.6 14 0.5, 0 21 13.6 0.05"/>
    <change part="arm" turn="0 0 76"/>
    <change part="cloud" copies="46" scatter="17 4 6" radius="0.55" at="0 49 0"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" at="-7 17 3" turn="-30 -20 -12"/>
    <change part="left-leg" turn="16 20 4"/>
    <change part="body" turn="3 6 -7"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" turn="16 -20 -4"/>
    <change part="left-leg" at="7 17 3" turn="-30 20 12"/>
    <change part="body" turn="3 -6 7"/>
  </pose>
</model>
