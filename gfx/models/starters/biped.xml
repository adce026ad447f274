<!-- A goblin with a club. Change a number or a colour and save: the running game shows it.
     A cell is 100 wide and a wall is 70 high. Places are "x y z": right, up, and towards you.
     The points of a limb are "x y z radius". docs/models.md lists all that a model can hold. -->
<model format="1" feet="7">
  <!-- Colours. Each line inside a material lays a pattern over it. -->
  <material name="skin" colour="#6f8a3c" gloss="0.45">
    <mottle size="4" colour="#43592a"/>
    <warts size="1.5" share="0.2" height="0.2" colour="#8c8a44"/>
    <grime colour="#26280f"/>
  </material>
  <material name="leather" colour="#6a4026" gloss="0.25"><mottle size="1.5 5 1.5" height="0.2" colour="#352014"/></material>
  <material name="wood" colour="#84603a"><veins size="1.5 9 1.5" share="0.8" height="-0.1" colour="#38241a"/></material>
  <material name="iron" colour="#8a8e98" gloss="0.6" metal="0.8"><spots size="2" share="0.35" colour="#6a3418" metal="0"/></material>
  <material name="tooth" colour="#eadcb0" gloss="0.5"/>
  <material name="mouth" colour="#380c0c"/>
  <material name="eye" colour="#a06000" glow="#ffc020" gloss="0.9"/>

  <!-- "blend" melts a group's parts together, and "mirror" adds a part's twin on the other side. -->
  <group material="skin" blend="1.8">
    <ball at="0 25 1" radius="7 6.5 6"/>  <!-- belly -->
    <ball at="0 33.5 -0.5" radius="8.5 6.5 6"/>  <!-- chest -->
    <limb points="0 36 -1 4.5, 0 40 3 3.2"/>  <!-- neck -->
    <limb points="4 21 0 4, 8 13 3.5 2.7, 7.5 8.5 0 2.6, 8 2.5 -0.5 1.6" mirror="true"/>  <!-- legs -->
    <limb at="8 1.5 -1" points="0 0 0 1.7, 0 0 5 1.3, 0 -0.5 7.5 0.7" turn="0 12 0" mirror="true" scale="1.5 1 1"/>  <!-- feet -->
    <limb points="8.5 36 0 3.7, 14 29 -1.5 2.1, 14.8 26 1 2.4, 15 21.5 4 1.5"/>  <!-- free arm -->
    <limb name="arm" points="-8.5 36 0 3.7, -14 29 -1 2.1, -15 27.5 2 2.4, -16 26 7 1.6"/>
  </group>
  <group at="15 20.5 4.5" material="skin">  <!-- free hand: "copies" repeats a finger, turned by "spin" each time -->
    <ball radius="2.2"/>
    <group turn="0 0 -36"><limb points="0 -1 0 0.9, 0 -3.6 1.4 0.75, 0 -5.8 0.2 0.2" copies="4" spin="0 0 24"/></group>
  </group>

  <!-- Clothes. -->
  <lathe at="0 0 1" points="11 15.5, 9.8 19.5, 8.2 23" scale="1 1 0.7" lumps="0.6 1.2 6 1.2" material="leather"/>
  <plate at="0 0 8.6" points="-3.6 18, 3.6 18, 3.2 12, 1.4 13.5, 0 9.5, -1.6 13, -3 11.5" thickness="0.8" turn="-3 0 0" material="leather"/>
  <ring at="0 30.5 0.4" radius="7.6" thickness="1.5" scale="1.25 1.5 0.92" turn="0 0 48" material="leather"/>
  <ball at="0 21.5 7.2" radius="1.9 1.7 1" material="iron"/>
  <group at="9.4 37.4 0" turn="0 0 -32" material="iron">
    <ball radius="4.8 3 4.8"/>
    <limb points="0 2 -2.2 1.2, 0 7.4 -2.2 0.1" copies="2" step="0 0 4.4"/>
  </group>

  <!-- Moving, turning or scaling a group takes all its parts along. Try scale="1.6". -->
  <group name="head" at="0 43.5 5" scale="1.15" material="skin">
    <group blend="1">
      <ball radius="5 4.8 5"/>
      <limb points="0 0.8 4.4 0.8, 0 -0.8 6.8 1.15, 0 -1.8 7.6 0.4"/>  <!-- nose -->
      <limb points="0.8 1.3 4.6 0.8, 3.8 2.7 3.2 0.8" mirror="true"/>  <!-- brows -->
      <plate at="4 0 -0.5" points="0 -1.8, 4 -0.8, 8.5 4.4, 3.4 3.2, 0 2" thickness="0.9" round="0.3" turn="0 20 0" mirror="true"/>  <!-- ears -->
      <cut material="mouth"><ball at="2.3 0.6 4.4" radius="1.5 1 1.2" turn="0 0 22" mirror="true"/></cut>
    </group>
    <ball at="2.25 0.6 3.8" radius="1.15 0.7 0.8" turn="0 0 22" material="eye" mirror="true"/>
    <ball at="0 -2.7 2.4" radius="3.5 2 2.7" material="mouth"/>
    <limb points="-1.8 -2 4.6 0.5, -1.8 -3.4 5 0.1" copies="4" step="1.2 0 0" material="tooth"/>
    <group name="jaw" pivot="0 -2 -1">
      <limb points="4 -2 0 1.2, 3.2 -4.2 3.2 1.1, 0 -4.9 5 1.2" curved="true" mirror="true"/>
      <limb points="2.5 -4 4.4 0.75, 3.1 -2.4 5.6 0.55, 3 -0.8 5.8 0.05" curved="true" material="tooth" mirror="true"/>
    </group>
  </group>

  <group name="club" at="-16 26 8" turn="18 0 14">
    <ball radius="2.4 2.7 2.4" material="skin"/>
    <limb points="0 -5 0 1.2, 0 7 0 1.3, 0 19 0 3.4" lumps="0.3 2" material="wood"/>
    <limb points="0 13 0 1.3, 5.6 13.5 0 0.1" copies="9" spin="0 137 0" step="0 0.9 0" material="iron"/>
  </group>

  <!-- The picture that shows while it winds up to strike: the same, with some named parts changed. -->
  <pose name="attack">
    <change part="arm" points="-8.5 36 0 3.7, -16 40 0 2.1, -16.5 43 1.5 2.4, -15 49 3 1.6"/>
    <change part="club" at="-14.6 50.5 3.4" turn="-10 0 -62"/>
    <change part="head" turn="-10 0 0"/>
    <change part="jaw" turn="24 0 0"/>
  </pose>
</model>
