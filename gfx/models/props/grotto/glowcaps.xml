<!-- Slender toadstools with bells of green light. -->
<model format="1" views="front" library="materials" pitch="8" feet="4">
  <material name="bell" colour="#489860" gloss="0.6" glow="#28a050">
    <mottle size="0.4 4 0.4" share="0.45" height="0.08" glow="#98ffa8"/>
    <dust share="0.25" colour="#28584c" glow="#0c4830"/>
  </material>
  <ball at="0 -0.5 0" radius="14 3 7" lumps="0.9 2.4" material="moss"/>
  <group copies="15" scatter="10 0 4" tumble="10 180 14" vary="0.55" seed="3">
    <limb points="0 0 0 0.6, 1.2 6 0 0.4, 0.6 13 0 0.35" curved="true" material="stalk"/>
    <lathe at="0.6 11.6 0" points="2.6 0, 2 1.6, 1.4 3.2, 0.1 4.2" curved="true" material="bell"/>
  </group>
</model>
