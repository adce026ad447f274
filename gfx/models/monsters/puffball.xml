<!-- The Puffball: a ripe fungus on its roots, with its young already budding. It swells, and lifts its husk, before it
     blows. -->
<model format="1" feet="9" pitch="12" density="5" colour_step="6">
  <material name="rind" colour="#b0a480" gloss="0.25">
    <mottle size="5" share="0.5" colour="#605838"/>
    <cracks size="2.4" share="0.4" height="-0.25" colour="#40341c" opacity="0.7"/>
    <warts size="1.6" share="0.25" height="0.35" colour="#d0c8a0"/>
    <belly share="0.35" colour="#403038" opacity="0.8"/>
    <grime share="0.4" colour="#302014"/>
  </material>
  <material name="ripe" colour="#583858" gloss="0.35">
    <mottle size="4" share="0.45" colour="#281828"/>
    <warts size="2.4" share="0.3" height="0.4" colour="#d8c098"/>
    <cracks size="5" share="0.18" height="-0.3" colour="#405010" glow="#486010"/>
  </material>
  <material name="husk" colour="#5c2c2c" gloss="0.3">
    <mottle size="3" share="0.5" colour="#2c1820"/>
    <dust share="0.4" colour="#a08060"/>
    <cracks size="2.6" share="0.4" height="-0.25" colour="#241014"/>
  </material>
  <material name="root" colour="#a89878">
    <mottle size="0.7 5 0.7" share="0.5" height="0.25" colour="#4c3c2c"/>
    <grime share="0.4" colour="#1c140c"/>
  </material>
  <material name="hollow" colour="#140c14"/>
  <material name="spore" colour="#405010" glow="#b0d830"/>

  <define name="vent">
    <lathe points="3.2 -1, 2 2, 1.8 4.4, 2.6 6" curved="true" material="ripe" lumps="0.25 1.5"/>
    <cut material="spore"><limb points="0 3.4 0 0.9, 0 6.6 0 1.9"/></cut>
  </define>

  <define name="bud">
    <ball radius="4" material="rind"/>
    <paint material="ripe" blend="1"><ball at="0 4 0" radius="3.4"/></paint>
    <cut material="hollow"><ball at="1.3 0.2 3.7" radius="0.7 0.6 0.8" mirror="true"/></cut>
  </define>

  <!-- From the hip at the origin to the floor, 14 below. -->
  <define name="leg" material="root" blend="1.2">
    <limb points="0 0 0 4, 0 -6 1.6 2.6, 0 -11 0 2.6" curved="true"/>
    <limb points="0 -10.6 1 1.6, 0 -12.4 4.4 1.1, 0.8 -13.8 7.6 0.2" curved="true" copies="6" spin="0 60 0"
          tumble="0 12 0"/>
  </define>

  <use name="right-leg" shape="leg" at="-6 14 1" turn="0 -20 -8"/>
  <use name="left-leg" shape="leg" at="6 14 1" turn="0 20 8"/>

  <!-- The old husk, which has split and curled back. -->
  <group name="husk" at="0 17 0" material="husk" blend="1">
    <ball radius="10 5 10"/>
    <limb name="ray" points="0 0 7 3.4, 0 1.4 14 2.7, 0 -1 19.6 1.7, 0 -6.4 21.4 0.9, 0 -10.4 19 0.1" curved="true"
          scale="1.7 1 1" turn="0 22 0" copies="8" spin="0 45 0" tumble="7 5 6" vary="0.08"/>
  </group>

  <group name="body" pivot="0 16 0" turn="7 0 -4">
    <group>
      <group blend="4" material="rind" lumps="1.1 6">
        <ball at="0 31 0" radius="14.6 13.4 14"/>
        <ball at="-6 37 -2" radius="9"/>
        <ball at="0 21 0" radius="9 6 8"/>
        <limb points="1.4 33.6 13 1.3, 5.6 36.4 11.4 1.7, 9.6 36.6 8 1" mirror="true"/>
      </group>
      <paint material="ripe" blend="3"><ball at="-2 46 -5" radius="19 10 19" lumps="2.4 4"/></paint>
      <cut blend="0.9" material="hollow" lumps="0.45 1.5">
        <ball at="5.4 32.4 13" radius="3.6 2.2 4.4" turn="0 18 28"/>
        <ball at="-5.2 32 13" radius="3.2 2.9 4.4" turn="0 -18 -34"/>
        <ball at="9.8 28.4 10" radius="1.5 1.7 2.6"/>
        <ball at="-10 28 10" radius="1.2 1.5 2.6"/>
        <ball at="-1.4 38.6 11.6" radius="1.3 1.6 2.6"/>
        <limb name="mouth" points="-7 22 9 1.6, -3.4 24.6 11.4 3, 0.6 25.4 12 3.2, 4.4 24 11 2.7, 7.6 21.4 8.6 1.2"/>
      </cut>
    </group>
    <group material="spore">
      <ball at="5 32.2 11" radius="1.35" mirror="true"/>
      <ball at="9.2 28.4 8.6" radius="0.55" mirror="true"/>
      <ball at="-1.4 38.4 9.8" radius="0.6"/>
      <ball name="breath" at="0 24.4 9.2" radius="0.45" copies="12" scatter="4.4 1.4 0.6" vary="0.5"/>
    </group>
    <limb name="gills" points="0 28.4 12.8 0.8, 0.3 25 12.6 0.35, 0 21 11 0.3" turn="0 -27 0" copies="7" spin="0 9 0"
          tumble="1 3 3" material="root"/>
    <use shape="vent" at="-4 44.4 -1" turn="0 0 10" scale="1.2 1 1.2"/>
    <use shape="vent" at="5 42 1" turn="6 0 -24" scale="0.85"/>
    <use shape="vent" at="2 40.4 -9" turn="-36 0 -10"/>
    <use shape="bud" at="13.4 36.6 1" turn="0 30 -36"/>
    <use shape="bud" at="15.4 30 -3" turn="0 60 -20" scale="0.7"/>
    <use shape="bud" at="-15.4 29 2" turn="0 -30 50" scale="0.85"/>
    <use shape="bud" at="-5 30 -14" turn="-30 180 0" scale="1.25"/>
    <use shape="bud" at="6 26 -12" turn="0 160 0" scale="0.8"/>
    <ball name="cloud" at="-2 54 0" radius="0.25" copies="22" scatter="7 3 5" vary="0.6" material="spore"/>
  </group>

  <pose name="attack">
    <change part="body" scale="1.18 1.14 1.15" turn="-2 0 3"/>
    <change part="mouth" points="-6 20 9 2, -3 23.6 11.4 4.2, 0.6 25 12 4.6, 3.6 23.4 11 4, 6.6 20 8.6 1.8"/>
    <change part="breath" at="0 24 12" copies="40" scatter="4.4 3.4 3"/>
    <change part="gills" points="0 30 13 0.8, 0.2 27.6 13.8 0.45, 0 25.4 13.4 0.05"/>
    <change part="ray" points="0 0 7 3.4, 0 -1 15 2.7, 0 1 22 1.7, 0 6.4 26.4 0.9, 0 13 27 0.1"/>
    <change part="cloud" copies="90" scatter="17 4 6" radius="0.32" at="0 52 0"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" at="-7 17 3" turn="-30 -20 -12"/>
    <change part="left-leg" turn="16 20 4"/>
    <change part="body" turn="9 6 -10"/>
    <change part="husk" turn="0 6 -6"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" turn="16 -20 -4"/>
    <change part="left-leg" at="7 17 3" turn="-30 20 12"/>
    <change part="body" turn="9 -6 4"/>
    <change part="husk" turn="0 -6 6"/>
  </pose>
</model>
