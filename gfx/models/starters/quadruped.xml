<!-- A great boar. Change a number or a colour and save: the running game shows it.
     A cell is 100 wide and a wall is 70 high. Places are "x y z": right, up, and towards you.
     The points of a limb are "x y z radius". docs/models.md lists all that a model can hold. -->
<model format="1" feet="10">
  <!-- Colours. Each line inside a material lays a pattern over it. -->
  <material name="fur" colour="#6c4630" gloss="0.25">
    <mottle size="7" colour="#3a261e"/>
    <mottle size="0.4 1.2 3" share="0.4" height="0.2" colour="#b08a5c" opacity="0.55"/>
    <grime colour="#1c120e"/>
  </material>
  <material name="mane" colour="#2a1c1a" gloss="0.35"><mottle size="0.5 3 1" height="0.1" colour="#7a3420"/></material>
  <material name="snout" colour="#a8706a" gloss="0.55"><mottle size="1.5" colour="#6a4040"/></material>
  <material name="tusk" colour="#eee0b8" gloss="0.6"><mottle size="1 3 1" share="0.3" colour="#a88850"/></material>
  <material name="hoof" colour="#201818" gloss="0.6"/>
  <material name="mouth" colour="#4a1014" gloss="0.5"/>
  <material name="eye" colour="#901008" glow="#ff4818" gloss="0.9"/>

  <!-- A definition is drawn once, and shows wherever it is used. -->
  <define name="cloven"><limb points="0.9 2.6 0 1.5, 1.2 0.6 1.4 1.4" material="hoof" mirror="true"/></define>

  <!-- "blend" melts a group's parts together, and "mirror" adds a part's twin on the other side. -->
  <group material="fur" blend="2.5">
    <limb points="6 20 -15 5.6, 7.6 12 -12.5 3.2, 7.6 7.5 -17 1.9, 7.6 3 -16 1.7" mirror="true"/>  <!-- hind legs -->
  </group>
  <use shape="cloven" at="7.6 0 -16" mirror="true"/>
  <limb points="0 26 -20 1.2, 0 27 -25 0.7, 1 22 -27 0.6, 1 18 -26.5 1.3, 1 14 -26.5 0.1" curved="true" material="mane"/>  <!-- tail -->

  <!-- Moving, turning or scaling a group takes all its parts along. "pivot" is the point that stays in place. -->
  <group name="body" pivot="0 20 -15" material="fur">
    <group blend="3">
      <ball at="0 22 -11" radius="8.6 9 11"/>  <!-- rump -->
      <ball at="0 24.5 3" radius="11 13 11"/>  <!-- shoulders -->
    </group>
    <group name="foreleg" pivot="8 22 4" mirror="true">
      <limb points="7.6 22 4 5, 10 13 3 3.2, 10 8 5 2.1, 10.2 3 5 1.8"/>
      <use shape="cloven" at="10.2 0 5"/>
    </group>
    <!-- "copies" repeats a part, moved by "step" or turned by "spin" each time; "tumble" and "vary" add chance. -->
    <group at="0 24.5 8" material="mane">
      <group turn="0 0 -100"><limb points="0 9 1 2.2, 0 14.6 -4 0.1" copies="15" spin="0 0 14.3" tumble="6 6 4" vary="0.08"/></group>
    </group>
    <limb at="0 35 6" points="0 0 0 2, 0 5 -1 1.1, 0 9 -4.5 0.1" copies="13" step="0 1.1 -1.9" grow="0.95" tumble="10 0 24" material="mane"/>

    <group name="head" at="0 23 14" turn="14 0 0" scale="1.1">
      <group blend="2">
        <ball radius="7 7 6.5"/>
        <limb points="0 0 3 4.6, 0 -1.4 11 2.9"/>  <!-- muzzle -->
        <plate at="4.4 4.4 -1" points="-1.6 1, 2 -1.6, 5.4 1.4, 6.6 6.4, 1.6 4.6" thickness="1" round="0.3" turn="0 15 0" mirror="true"/>  <!-- ears -->
      </group>
      <limb points="2 3 6 0.9, 5.4 4.6 3.6 1" material="mane" mirror="true"/>  <!-- brows -->
      <ball at="3.8 2.5 5.3" radius="1.3 0.85 1" turn="0 30 22" material="eye" mirror="true"/>
      <group at="0 -1.4 13.2">
        <ball radius="3.4 2.8 1.5" material="snout"/>
        <cut material="mouth" blend="0.3"><ball at="1.3 0 1.4" radius="0.75 1.1 1.2" mirror="true"/></cut>
      </group>
      <group name="jaw" pivot="0 -4 1">
        <limb points="0 -4.4 2 3.6, 0 -5 10 1.9"/>
        <ball at="0 -3.6 7" radius="2.4 1.2 4.4" material="mouth"/>
        <limb points="1.8 -4.8 9 1.3, 6 -3.6 11 1.25, 8.4 1 12 0.85, 7.4 6 11 0.05" curved="true" material="tusk" mirror="true"/>
        <limb points="1 -4.4 11 0.6, 1.5 -2.6 12 0.05" material="tusk" mirror="true"/>
      </group>
    </group>
  </group>

  <!-- The picture that shows while it winds up to strike: the same, with some named parts changed. -->
  <pose name="attack">
    <change part="body" turn="-24 0 0"/>
    <change part="foreleg" turn="-22 0 16"/>
    <change part="head" turn="14 0 12" scale="1.2"/>
    <change part="jaw" turn="34 0 0"/>
  </pose>
</model>
