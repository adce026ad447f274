<!-- The Snuffer: a moth as wide as a door. Its wings have eyes on the side that faces the way it does. -->
<model format="1" feet="3" pitch="8" density="5" colour_step="6">
  <material name="wing" colour="#8c8884">
    <mottle size="5" share="0.5" colour="#48444c"/>
    <veins size="3 6 3" share="0.4" colour="#c8c0b4" opacity="0.6"/>
    <spots size="0.6" share="0.3" colour="#2c282c" opacity="0.5"/>
  </material>
  <material name="band" colour="#28242c"><spots size="0.7" share="0.2" colour="#78706c"/></material>
  <material name="pale" colour="#d8d0c0"><mottle size="1" share="0.3" colour="#988c80"/></material>
  <material name="singe" colour="#1c1414"><cracks size="1.6" share="0.3" colour="#702808" glow="#c84810"/></material>
  <material name="fur" colour="#b8b0a8">
    <mottle size="0.4 2.4 0.4" share="0.5" height="0.14" colour="#5c585c"/>
    <grime share="0.35" colour="#242024"/>
  </material>
  <material name="chitin" colour="#302830" gloss="0.7"/>
  <material name="eye" colour="#501878" glow="#b048f0" gloss="0.9">
    <warts size="0.5" share="0.5" height="0.05" glow="#e090ff"/>
  </material>
  <material name="spot" colour="#302058" glow="#7848c8"/>

  <!-- Painted on the face towards +z. -->
  <define name="ocellus">
    <ball radius="4.4 3.3 0.4" material="band"/>
    <ball at="0 0 0.2" radius="3.5 2.4 0.4" material="pale"/>
    <ball at="0 0 0.4" radius="2.7 1.8 0.4" material="spot"/>
    <ball at="0 0 0.6" radius="0.6 1.6 0.4" material="chitin"/>
  </define>

  <define name="forewing">
    <group>
      <plate points="0 1, 8 10, 19 16, 30 17, 29 11, 26 6, 25 0, 20 -4, 10 -4, 0 -2" curved="true" thickness="0.6"
             material="wing"/>
      <paint material="band" blend="0.6">
        <limb points="9 12 0 1.1, 11 6 0 1.2, 9 2 0 1.2, 11 -4 0 1" lumps="0.5 1.5"/>
      </paint>
      <paint material="pale" blend="0.5">
        <limb points="25 17 0 0.7, 25.6 12 0 0.8, 23 8 0 0.8, 23 2 0 0.8, 18 -3 0 0.7" lumps="0.4 1.2"/>
      </paint>
      <paint material="singe" blend="1"><limb points="31 18 0 3, 28 7 0 2.6, 24 -3 0 2.6" lumps="1 2.5"/></paint>
      <cut>
        <ball at="29 9 0" radius="1.7" copies="4" step="-1.7 -4 0" scatter="0.6 0.6 0" vary="0.03"/>
        <ball at="14 -0.6 0" radius="1.3 0.8 2" lumps="0.4 1"/>
      </cut>
    </group>
    <limb points="0 1 0 1, 8 10 0 0.75, 19 16 0 0.55, 30 17 0 0.2" curved="true" material="fur"/>
    <limb points="0 0 0 0.45, 12 5.6 0 0.42, 25 13 0 0.3" copies="4" spin="0 0 -12" grow="0.93" material="chitin"/>
    <use shape="ocellus" at="17.6 7.4 0.5" turn="0 0 28" scale="1.1"/>
  </define>

  <define name="hindwing">
    <group>
      <plate points="0 0, 10 -1, 19 -5, 19 -11, 14 -16, 13 -24, 10.6 -24, 9 -16, 3 -10" curved="true" thickness="0.6"
             material="wing"/>
      <paint material="band" blend="1.5"><ball radius="8"/></paint>
      <paint material="singe" blend="1"><limb points="21 -6 0 2.6, 17 -15 0 2.4, 12 -24 0 3" lumps="1 2.5"/></paint>
      <cut><ball at="18 -13 0" radius="1.6"/></cut>
    </group>
    <limb points="0 0 0 0.45, 17 -7 0 0.3" copies="3" spin="0 0 -18" material="chitin"/>
    <use shape="ocellus" at="11.6 -8.6 0.5" turn="0 0 -34" scale="0.72"/>
  </define>

  <group name="wings" at="2.6 27 -2" turn="8 34 0" mirror="true">
    <use shape="forewing"/>
    <use shape="hindwing" at="0 -1 -0.8"/>
  </group>

  <group name="abdomen" at="0 22 -1" turn="26 0 0">
    <group copies="7" step="0 -2.9 0.25" grow="0.9">
      <ball radius="4.6 2.6 4.6" material="fur" lumps="0.3 0.7 3 0.7"/>
      <ring at="0 -1.6 0" radius="3.6" thickness="0.7" material="band"/>
    </group>
  </group>
  <group material="fur">
    <ball at="0 27 0" radius="5 5.6 5" lumps="0.4 0.8 3 0.8"/>
    <group at="0 30.4 2" turn="-16 0 0">
      <limb points="0 3 0 1.6, 0 7.6 -1.6 0.08" copies="20" spin="0 0 18" tumble="10 0 6" vary="0.14"/>
      <limb points="0 2.6 1.6 1.4, 0 6 1.2 0.08" copies="15" spin="0 0 24" tumble="10 0 6" vary="0.14"/>
    </group>
    <paint material="band" blend="0.4">
      <ball at="1.6 28.4 -5" radius="1.1" mirror="true"/>
      <box at="0 25.4 -5" size="2.6 1 3"/>
    </paint>
  </group>
  <group name="legs" at="2 25 3" mirror="true" material="chitin">
    <limb points="0 0 0 0.8, 5 0.6 3 0.6, 5.6 -4.4 6.4 0.45, 3.6 -7 7 0.05" copies="3" step="0 -1.8 -0.8"
          spin="12 0 -12"/>
  </group>

  <group name="head" at="0 31 5.6">
    <ball radius="3.1 3 2.8" material="fur"/>
    <group mirror="true">
      <ball at="2.2 0.3 1.5" radius="2.1 1.6 1.9" turn="0 0 34" material="eye"/>
      <limb points="0.3 0.4 3 0.5, 2 2 2.6 0.7, 4.4 3 0.8 0.1" material="band"/>
      <limb name="fang" points="1.2 -1.8 2 0.7, 1.9 -3.8 3 0.5, 0.7 -5.8 3.2 0.05" curved="true" material="chitin"/>
      <group name="feeler" at="1 2.4 0.6" turn="10 20 -22" material="pale">
        <limb points="0 0 0 0.4, 0 13 0 0.12"/>
        <limb points="0 3 0 0.24, 2.6 4.6 0 0.07" copies="12" step="0 1.3 0" grow="0.92" mirror="true"/>
      </group>
    </group>
    <limb name="tongue" points="0 -1.4 2.6 0.5, 0 -4 5.4 0.4, 0 -7 4.6 0.35, 0 -6.6 2.6 0.3, 0 -5 3.6 0.2" curved="true"
          material="chitin"/>
  </group>
  <group name="dust" hidden="true" material="spot">
    <ball at="0 22 10" radius="0.5" copies="40" scatter="20 12 4" vary="0.6"/>
  </group>

  <pose name="attack">
    <change part="wings" turn="0 -8 20" scale="1.05"/>
    <change part="abdomen" turn="-34 0 0"/>
    <change part="legs" turn="-40 20 20" scale="1.35"/>
    <change part="head" scale="1.3"/>
    <change part="fang" points="1.2 -1.8 2 0.7, 3.4 -3.2 3 0.5, 3.2 -6 3.2 0.05"/>
    <change part="tongue" points="0 -1.4 2.6 0.5, 0 -5 7 0.45, 0 -11 10 0.1"/>
    <change part="dust" hidden="false"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="wings" turn="8 62 10"/>
    <change part="abdomen" turn="12 0 0"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="wings" turn="8 -24 -8"/>
    <change part="abdomen" turn="38 0 0"/>
  </pose>
</model>
