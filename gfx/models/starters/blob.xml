<!-- A heap of flesh with one great eye. Change a number or a colour and save: the running game shows it.
     A cell is 100 wide and a wall is 70 high. Places are "x y z": right, up, and towards you.
     The points of a limb are "x y z radius". docs/models.md lists all that a model can hold. -->
<model format="1" feet="10">
  <!-- Colours. Each line inside a material lays a pattern over it. Add clear="8" to the flesh to make it jelly. -->
  <material name="flesh" colour="#8a4488" gloss="0.75">
    <mottle size="6" colour="#45265e"/>
    <veins size="8" share="0.2" height="0.15" colour="#d0608c" opacity="0.7"/>
    <warts size="3" share="0.2" height="0.4" colour="#e0a0a8"/>
    <grime colour="#240f30"/>
  </material>
  <material name="gullet" colour="#400a18" gloss="0.6"/>
  <material name="tongue" colour="#d04858" gloss="0.8"/>
  <material name="tooth" colour="#f0e4c0" gloss="0.6"/>
  <material name="white" colour="#ecdcb4" gloss="0.95"><veins size="3" share="0.25" colour="#b83028"/></material>
  <material name="iris" colour="#708010" glow="#b0d820" gloss="0.95"/>
  <material name="pupil" colour="#080408" gloss="0.95"/>

  <!-- A definition is drawn once, and shows wherever it is used. Paint colours what lies within its parts. -->
  <define name="eyeball">
    <ball radius="5" material="white"/>
    <paint material="iris" blend="0.15"><ball at="0 0.8 4.6" radius="2.9"/></paint>
    <paint material="pupil"><ball at="0 0.9 4.8" radius="0.8 2.4 2"/></paint>
  </define>

  <!-- "blend" melts a group's parts together, and "mirror" adds a part's twin on the other side. -->
  <group material="flesh" blend="3">
    <ball at="0 7 0" radius="17 11 15" lumps="1 6"/>
    <ball at="0 21 0" radius="12.5 13 11.5"/>
    <!-- Feet all round: "copies" repeats one, turned by "spin" each time, and "vary" adds chance. -->
    <limb points="0 3 12 3.6, 1.6 1.6 18 2, -1 1 22 0.9" copies="9" spin="0 40 0" vary="0.1"/>
    <limb name="arm" points="11 17 0 4, 19 17 3 2.6, 22 24 5 1.7, 18.4 28 6 0.9, 17.4 25 7 0.3" curved="true" mirror="true"/>
    <limb points="5 30 -2 2.2, 9 36 -2 1.2, 9 40 0 1.1" mirror="true"/>  <!-- eye stalks -->
    <!-- A cut takes its parts out of those before it. -->
    <cut material="gullet" blend="1"><ball name="mouth" at="0 14 13" radius="9.5 4 8"/></cut>
  </group>
  <limb points="0 11 6 2.6, 0.6 12 13 2, 1.6 9.4 16 1.4" scale="1.5 1 1" curved="true" material="tongue"/>
  <group turn="0 -40 0" material="tooth">
    <limb name="upper-teeth" points="0 18 11.4 1.15, 0 13.6 12.8 0.05" copies="7" spin="0 13.3 0"/>
    <limb name="lower-teeth" points="0 10 13.2 1, 0 14 14.2 0.05" turn="0 6.6 0" copies="6" spin="0 13.3 0"/>
  </group>

  <use name="eye" shape="eyeball" at="0 25.4 8" scale="1.1"/>
  <limb name="brow" points="0 29.4 11 1.9, 4 29.8 10 1.8, 6.6 27 8.4 1.2" curved="true" material="flesh" mirror="true"/>
  <use shape="eyeball" at="9 41 0.8" scale="0.5" mirror="true"/>

  <!-- The picture that shows while it winds up to strike: the same, with some named parts changed. -->
  <pose name="attack">
    <change part="arm" points="11 19 0 4, 20 25 3 2.8, 23 36 5 2, 19 45 7 1.2, 14 47 9 0.3"/>
    <change part="mouth" at="0 13 13" radius="11 7.4 9"/>
    <change part="upper-teeth" at="0 2 0"/>
    <change part="lower-teeth" at="0 -4 0.6"/>
    <change part="eye" at="0 27 7.4" scale="1.2"/>
    <change part="brow" at="0 3 -1"/>
  </pose>
</model>
