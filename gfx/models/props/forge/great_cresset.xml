<!-- One of the four Great Cressets: a crown of iron, borne by kneeling wardens. It is cold, but for its pose. -->
<model format="1" views="front" library="materials" density="5" pitch="10" feet="7">
  <material name="ash" colour="#686464"><mottle size="2" share="0.5" height="0.4" colour="#383434"/></material>
  <material name="stone" colour="#989084" gloss="0.1">
    <mottle size="1.4 7 1.4" share="0.5" height="0.4" colour="#746c64"/>
    <grime size="2" share="0.5" colour="#302a24"/>
  </material>
  <cylinder radius="27" height="2.6" sides="8" round="0.5" material="basalt"/>
  <cylinder at="0 2.6 0" radius="23" height="2.4" sides="8" round="0.5" material="basalt"/>
  <group turn="0 45 0" copies="4" spin="0 90 0" material="stone">
    <group blend="1.2">
      <limb points="0 7 13 5.4, 0 16 12.4 3.8"/>
      <limb points="2.4 7 14 2.6, 2.8 7 19 2.2" mirror="true"/>
      <limb points="3.4 17 12.4 1.8, 7 17.6 14 1.6, 6 23.6 14.6 1" mirror="true"/>
      <ball at="0 19.4 16" radius="2.9 3.3 3.2"/>
    </group>
    <cut material="basalt"><ball at="0 18.6 18.8" radius="1.7 2.1 2"/></cut>
  </group>
  <group material="brass">
    <lathe points="5 5, 3.4 12, 5 19, 14 23, 20 27, 21.4 31" curved="true"/>
    <ring at="0 31 0" radius="21.4" thickness="2.2"/>
    <limb points="0 22.4 13 0.8, 0 26 19 1.4, 0 28.6 20.4 1.5" copies="24" spin="0 15 0"/>
  </group>
  <limb points="0 30 22 1.2, 0 36 22.6 1, 0 41 25 0.7, 0 44 28 0.1" curved="true" turn="0 15 0" copies="12" spin="0 30 0" material="iron"/>
  <ring at="0 37 0" radius="22.8" thickness="1.1" material="iron"/>
  <group name="fuel" material="ash">
    <ball at="0 31 0" radius="19 4 19"/>
    <box at="0 33 14" size="5" round="1.2" copies="14" spin="0 25.7 0" tumble="60" scatter="1.4"/>
    <box at="0 35 6" size="5" round="1.2" copies="6" spin="0 60 0" tumble="60" scatter="1.4"/>
  </group>
  <pose name="lit"><change part="fuel" material="slag"/></pose>
</model>
