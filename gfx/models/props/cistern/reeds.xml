<!-- Pale rushes in a bank of silt. -->
<model format="1" views="front" library="materials" density="5" pitch="8" feet="4">
  <material name="blade" colour="#84a874" gloss="0.4"><mottle size="2 8 2" share="0.5" colour="#c0c898"/></material>
  <material name="head" colour="#70503c"><warts size="0.4" height="0.05" colour="#4c3428"/></material>
  <ball at="0 -0.6 0" radius="15 3 8" lumps="0.9 2.4" material="weed"/>
  <limb points="0 0 0 0.6, 0.6 12 0 0.55, 3 22 0 0.4, 8 26 0 0.08" curved="true" copies="24" scatter="10 0 4" tumble="8 180 8" vary="0.35" material="blade"/>
  <group copies="6" scatter="9 0 3" tumble="6 0 12" vary="0.2" seed="2">
    <limb points="0 0 0 0.4, 0 37 0 0.2" material="blade"/>
    <limb points="0 27 0 1, 0 33 0 1" material="head"/>
  </group>
</model>
