<!-- A giant bat. Change a number or a colour and save: the running game shows it.
     A cell is 100 wide and a wall is 70 high. Places are "x y z": right, up, and towards you.
     The points of a limb are "x y z radius". docs/models.md lists all that a model can hold. -->
<model format="1" feet="0">
  <!-- Colours. Each line inside a material lays a pattern over it. -->
  <material name="fur" colour="#54403c" gloss="0.25">
    <mottle size="4" colour="#2c2022"/>
    <mottle size="0.4 2.4 0.4" share="0.4" height="0.15" colour="#9c7c64" opacity="0.6"/>
  </material>
  <material name="ruff" colour="#b8803c" gloss="0.25"><mottle size="0.5 2 0.5" height="0.1" colour="#68381c"/></material>
  <material name="membrane" colour="#a03c38" gloss="0.45">
    <mottle size="6" colour="#58202c"/>
    <cracks size="3" share="0.35" height="0.06" colour="#38141c" opacity="0.7"/>
  </material>
  <material name="bone" colour="#3a2828" gloss="0.5"/>
  <material name="tooth" colour="#f0e8d0" gloss="0.6"/>
  <material name="mouth" colour="#580c14" gloss="0.6"/>
  <material name="eye" colour="#a07000" glow="#ffd030" gloss="0.9"/>

  <!-- Moving, turning or scaling a group takes all its parts along. This one holds it 33 above the floor. -->
  <group name="all" at="0 33 0" turn="14 0 0" material="fur">
    <!-- "blend" melts a group's parts together, and "mirror" adds a part's twin on the other side. -->
    <group blend="2">
      <limb points="0 2 0 5, 0 -6 -2 3.2"/>
      <limb name="leg" points="2 -6 -2 2, 4.6 -10 1 1.1, 3.6 -14 -1 0.7" mirror="true"/>
    </group>
    <!-- "copies" repeats a part, moved by "step" or turned by "spin" each time. -->
    <limb points="3 -14 -1 0.6, 2.6 -15.6 1 0.45, 2.6 -17.6 0.4 0.05" copies="3" step="0.9 0 0" material="tooth" mirror="true"/>  <!-- claws -->
    <limb points="0 -7 -4 1.2, 0 -12 -9 0.6, 0 -11 -15 0.1" curved="true" material="bone"/>  <!-- tail -->
    <limb at="0 6 0" points="0 0 3 1.7, 0 -5.4 6 0.1" copies="16" spin="0 22.5 0" tumble="8 0 8" material="ruff"/>

    <!-- A plate is a flat shape; its points are "x y". -->
    <group name="wing" at="3.4 3 -1.4" turn="0 28 4" mirror="true">
      <plate points="0 0, 6 1, 12 11, 20 10, 27 3, 23 2.6, 21.6 -1, 23 -7, 19 -4.4, 15.6 -5.4, 13.6 -11, 10.4 -7, 6 -7, 0 -11" thickness="0.5" material="membrane"/>
      <limb points="0 0 0 2, 6 1 0 1.2, 12 11 0 1.1"/>
      <group material="bone">
        <limb points="12 11 0 0.9, 20 10 0 0.65, 28 2 0 0.15"/>
        <limb points="12 11 0 0.8, 19 3 0 0.6, 23.4 -8 0 0.15"/>
        <limb points="12 11 0 0.8, 14 0 0 0.6, 13.6 -12 0 0.15"/>
      </group>
      <limb points="12 11 0 0.9, 11.6 14 0.6 0.55, 9.6 15.4 1 0.05" curved="true" material="tooth"/>
    </group>

    <group name="head" at="0 8 3.4" turn="-14 0 0" scale="1.15">
      <group blend="1">
        <ball radius="4 3.6 3.8"/>
        <limb points="0 -0.4 2 2.2, 0 -0.6 4.6 1.5"/>  <!-- muzzle -->
      </group>
      <group at="3.6 5 -0.4" turn="0 20 -22" mirror="true">  <!-- ears: a cut takes its parts out of those before it -->
        <limb points="0 -1.6 0 1.9, 0 0.6 0 2.2, 0 5.4 0 0.1" scale="1 1 0.6"/>
        <cut material="membrane"><ball at="0 0.6 1.2" radius="1.4 3.4 1.3"/></cut>
      </group>
      <limb points="0 -0.2 5.6 0.9, 0 1.8 5.6 0.1" material="membrane"/>  <!-- nose -->
      <limb points="0.8 1.5 3.6 0.5, 3.1 2.4 2.2 0.55" material="bone" mirror="true"/>  <!-- brows -->
      <ball at="2 1 3.1" radius="1 0.65 0.7" turn="0 30 22" material="eye" mirror="true"/>
      <limb points="1.1 -1.4 4.9 0.5, 1 -4.2 5.2 0.05" material="tooth" mirror="true"/>
      <group name="jaw" pivot="0 -2 0" turn="16 0 0">
        <limb points="0 -2.4 1 1.8, 0 -2.6 4.2 0.9"/>
        <ball at="0 -1.7 2.6" radius="1.6 0.9 2" material="mouth"/>
      </group>
    </group>
  </group>

  <!-- The picture that shows while it winds up to strike: the same, with some named parts changed. -->
  <pose name="attack">
    <change part="all" at="0 34 2" turn="-12 0 0" scale="1.1"/>
    <change part="wing" turn="0 -14 36"/>
    <change part="head" turn="2 0 0" scale="1.3"/>
    <change part="jaw" turn="48 0 0"/>
  </pose>
</model>
