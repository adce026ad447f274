<!-- A squat toad, nearly all mouth, that fishes with a light. `cresset bake` turns this into its images. -->
<model format="1" feet="12">
  <material name="hide" colour="#3f6a62" gloss="0.6">
    <mottle size="7" share="0.5" colour="#243c4c"/>
    <spots size="4" share="0.22" colour="#8a8440" opacity="0.7"/>
    <warts size="2" share="0.4" height="0.35" colour="#70906c"/>
    <grime colour="#101c20"/>
  </material>
  <material name="throat" colour="#d0b878" gloss="0.5">
    <veins size="14 1.6 6" share="0.6" height="-0.12" colour="#8c6c40"/>
    <grime colour="#4c3820"/>
  </material>
  <material name="lip" colour="#78845c" gloss="0.7"><mottle size="2" colour="#44543c"/></material>
  <material name="gullet" colour="#701c28" gloss="0.7"><grime share="0.7" colour="#1c0408"/></material>
  <material name="tongue" colour="#c85868" gloss="0.8"><warts size="0.8" height="0.08" colour="#e08890"/></material>
  <material name="tooth" colour="#eee4c4" gloss="0.6"/>
  <material name="eye" colour="#c88818" glow="#a86008" gloss="0.95"/>
  <material name="pupil" colour="#080606" gloss="0.95"/>
  <material name="lamp" colour="#28584c" glow="#50e8b8" gloss="0.8"><cracks size="1.8" share="0.4" glow="#188878"/></material>

  <define name="foot">
    <ball radius="3 2 3"/>
    <group turn="0 -36 0">
      <limb points="0 0 0 1.5, 0 0.4 4 1.05, 0 -0.6 7 0.8, 0 -0.6 8 1.35" copies="3" spin="0 36 0"/>
    </group>
  </define>

  <group material="hide" blend="2.4">
    <ball at="0 14 -7" radius="16 13 18" turn="-18 0 0"/>
    <ball at="0 11 4" radius="13 9.5 11" material="throat"/>
    <limb points="12 9 -15 6.5, 22 15 -5 4.8, 20 4 -15 2.8, 24 2 -5 2" mirror="true"/>  <!-- hind legs -->
    <limb points="12 15 4 4.6, 19 9.5 6 3.1, 15 2.6 12 2.2" mirror="true"/>  <!-- forelegs -->
    <paint material="gullet"><ball at="0 22.5 7" radius="13 7.5 12"/></paint>  <!-- what shows when it gapes -->
  </group>
  <use shape="foot" at="15 1.7 12.5" turn="0 -8 0" material="hide" mirror="true"/>
  <use shape="foot" at="24 1.7 -4" turn="0 38 0" material="hide" mirror="true"/>

  <!-- Two rows of spines with glowing tips, by which it can be told from behind in the dark. -->
  <group at="5 12 -6" mirror="true">
    <group copies="5" spin="-21 0 0">
      <limb points="0 12 -2 2.4, 1.4 19.5 -4.5 0.5" material="hide"/>
      <ball at="1.4 19.6 -4.5" radius="0.95" material="lamp"/>
    </group>
  </group>

  <group name="jaw" at="0 20.5 8" pivot="0 0 -8" turn="9 0 0">
    <group>
      <ball radius="15.5 8 13.5" material="throat"/>
      <keep><box at="0 -10 0" size="40 20 40"/></keep>
      <cut material="gullet"><ball radius="13.4 4 11.6"/></cut>
    </group>
    <ring radius="13" thickness="2.2" scale="1.14 1 1" material="lip"/>
    <limb name="tongue" points="0 -2 -4 3, 0 -1.6 3 2.8, 0 -1 7 1.8" curved="true" scale="1.5 1 1" material="tongue"/>
    <group scale="1.14 1 1" material="tooth">
      <group turn="0 -75 0"><limb points="0 0 12.4 0.9, 0 2.4 13.2 0.65, 0 5 12.9 0.05" copies="8" spin="0 21.4 0"/></group>
    </group>
  </group>

  <group name="skull" at="0 22 8" pivot="0 0 -8" turn="-5 0 0" material="hide">
    <group blend="1.6">
      <ball radius="15 8.5 13"/>
      <ball at="8.6 7.4 3.4" radius="5" mirror="true"/>
      <keep><box at="0 10 0" size="40 20 40"/></keep>
      <cut material="gullet"><ball radius="12.4 3.6 10.6"/></cut>
    </group>
    <ring at="0 0.6 0" radius="12.4" thickness="1.9" scale="1.15 1 1" material="lip"/>
    <group scale="1.15 1 1" material="tooth">
      <group turn="0 -64 0"><limb points="0 0.4 11.8 0.75, 0 -3.6 12 0.05" copies="7" spin="0 21.4 0"/></group>
    </group>
    <group at="9 7.8 5.4" turn="0 20 0" mirror="true">
      <ball radius="3.7" material="eye"/>
      <ball at="0 -0.2 2.9" radius="2.3 0.75 1" turn="0 0 10" material="pupil"/>
      <limb points="-3.6 1 2 1, -0.4 2.7 2.2 1.35, 3.4 3.4 0.4 1.2, 6 6 -2 0.1" curved="true"/>  <!-- a horned brow -->
    </group>
    <ball at="2.2 4 11" radius="0.8 0.55 0.7" material="pupil" mirror="true"/>  <!-- nostrils -->
    <group name="lure" pivot="0 7 0">
      <limb points="0 6 0 2.4, 0 15 -2 1.3, 1 23 2 0.9, 2.4 24.6 9 0.7, 3 21 14 0.6" curved="true"/>
      <ball at="3 20.4 14" radius="2 1.3 2"/>
      <ball at="3 17.2 14.2" radius="3 3.6 3" material="lamp"/>
    </group>
  </group>

  <pose name="attack">
    <change part="skull" turn="-38 0 0" at="0 23 10"/>
    <change part="jaw" turn="26 0 0" at="0 21 10"/>
    <change part="lure" turn="44 0 0" scale="0.85"/>
    <change part="tongue" points="0 -2 -4 3, 1 3 4 2.6, -1.6 8 10 2, 1.6 7 17 2.4"/>
  </pose>
</model>
