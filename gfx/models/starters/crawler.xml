<!-- A cave spider. Change a number or a colour and save: the running game shows it.
     A cell is 100 wide and a wall is 70 high. Places are "x y z": right, up, and towards you.
     The points of a limb are "x y z radius". docs/models.md lists all that a model can hold. -->
<model format="1" feet="11">
  <!-- Colours. Each line inside a material lays a pattern over it. -->
  <material name="shell" colour="#3c4468" gloss="0.7">
    <mottle size="3" colour="#1c1c30"/>
    <warts size="0.8" share="0.3" height="0.07"/>
    <edges share="0.35" colour="#8c98c0"/>
  </material>
  <material name="marking" colour="#e8982c" gloss="0.6"><mottle size="1.6" colour="#b8401c"/></material>
  <material name="fang" colour="#e8d8b8" gloss="0.8"/>
  <material name="eye" colour="#207040" glow="#60ff90" gloss="0.9"/>

  <!-- A definition is drawn once, and shows wherever it is used. This goes from the hip, along x, to the floor. -->
  <define name="leg" material="shell">
    <limb points="0 0 0 1.8, 3 3.4 0 2, 9 13 0 1.2, 13 10 0 1.6, 18 1 0 1, 19.6 -4 0 1.05, 20 -12 0 0.1"/>
    <ball at="9.2 13 0" radius="1.7" material="marking"/>
    <ball at="18 1 0" radius="1.3 1.6 1.3" material="marking"/>
    <limb points="12 11 0 0.5, 14.6 13.6 0 0.03" copies="4" step="1.5 -2.2 0"/>  <!-- bristles -->
  </define>

  <!-- "mirror" adds a part's twin on the other side. -->
  <group mirror="true">
    <use name="foreleg" shape="leg" at="4 12 9" turn="0 -46 0"/>
    <use shape="leg" at="5 12 6" turn="0 -18 0"/>
    <use shape="leg" at="5 12 3" turn="0 16 0"/>
    <use shape="leg" at="4 12 0" turn="0 48 0" scale="1.15 1 1"/>
  </group>

  <group name="abdomen" at="0 22 -11" turn="32 0 0" material="shell">
    <ball radius="11 10 13.5"/>
    <!-- Paint colours what lies within its parts. "copies" repeats one, turned by "spin" each time. -->
    <paint material="marking" blend="0.2">
      <limb points="0 3 12 1.5, 3.4 6.4 9.6 1.3, 7 6.8 5.4 0.3" copies="5" spin="-33 0 0" mirror="true"/>
    </paint>
    <limb points="5 7.4 3 1.5, 7.6 13.6 1 0.05" copies="3" spin="-34 0 0" mirror="true"/>  <!-- spines -->
  </group>

  <!-- Moving, turning or scaling a group takes all its parts along. "blend" melts them together. -->
  <group name="head" at="0 13 6" pivot="0 0 -6" material="shell">
    <group blend="1.5">
      <ball radius="6.6 4.6 7.5"/>
      <ball at="0 2 4.6" radius="5 4.4 4.6"/>
    </group>
    <group material="eye" mirror="true">
      <ball at="1.6 2.8 8.4" radius="1.35"/>
      <ball at="3.8 3.4 7" radius="0.85"/>
      <ball at="1.1 5 7.5" radius="0.6"/>
      <ball at="3 5.3 6.2" radius="0.55"/>
    </group>
    <group name="fang" at="2 -0.6 8" mirror="true">
      <limb points="0 0 0 1.7, 0.5 -2.4 2 1.8" material="marking"/>
      <limb points="0.6 -3 2.2 1.1, 0.6 -6 3 0.75, -1.2 -8.6 2 0.05" curved="true" material="fang"/>
    </group>
    <limb points="4.4 -1 6 1, 7.4 1 10 0.9, 7 -3.4 13 0.9, 6 -6 13.4 0.2" mirror="true"/>  <!-- feelers -->
  </group>

  <!-- The picture that shows while it winds up to strike: the same, with some named parts changed. -->
  <pose name="attack">
    <change part="head" turn="-26 0 0" scale="1.15"/>
    <change part="fang" turn="-20 0 30" scale="1.2"/>
    <change part="foreleg" at="6 16 9" turn="0 -26 42" scale="1.15"/>
    <change part="abdomen" at="0 24 -12" turn="48 0 0"/>
  </pose>
</model>
