<!-- A longbow of dark yew in one deep curve, with an arrow on the string. -->
<model format="1" views="front" pitch="32" density="5" feet="7" colour_step="10" library="materials">
  <material name="yew" colour="#a04c28" gloss="0.5">
    <mottle size="0.4 8 0.4" colour="#602810"/>
  </material>
  <material name="baize" colour="#388048">
    <grime share="0.4" colour="#102010"/>
  </material>

  <group name="item" at="0 3 0" turn="-84 22 -90">
    <group copies="2" spin="180 0 0">
      <limb points="-6 0 0 1.25, -5.2 8 0 1.1, -2.2 16.4 0 0.85, 2.4 22.6 0 0.55" curved="true" material="yew"/>
      <limb points="1.4 21.4 0 0.8, 3.6 24.2 0 0.2" material="silver"/>
      <limb points="2.4 22 0 0.25, 9 0 0 0.25" material="cord"/>
    </group>
    <cylinder at="-6 -3.4 0" radius="1.55" height="6.8" round="0.4" material="baize"/>
    <group at="0 0 1.4" turn="0 0 90">
      <limb points="0 -9.4 0 0.42, 0 12 0 0.42" material="ash"/>
      <plate points="0.3 -8.6, 1.9 -9.4, 1.8 -6, 0.3 -3.6" thickness="0.2" mirror="true" material="cord"/>
      <plate points="-1.6 11, 0 16, 1.6 11, 0 11.8" thickness="0.3" round="0.1" material="silver"/>
    </group>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 0 0"/></icon>
</model>
