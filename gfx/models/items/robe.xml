<!-- A hooded robe with wide sleeves, a gold hem and a rope girdle. -->
<model format="1" views="front" pitch="36" density="8" feet="14" library="materials" colour_step="8">
  <material name="wool" colour="#4c4ca0" gloss="0.1">
    <mottle size="1 6 1" height="0.2" colour="#34306c"/>
    <grime share="0.4" colour="#100c28"/>
  </material>
  <material name="braid" colour="#dcac48" gloss="0.4"><warts size="0.5" height="0.05" colour="#805818"/></material>

  <group name="item" at="0 2.6 0" turn="-82 -35 0">
    <group material="wool">
      <group blend="0.9">
        <lathe points="7 -14, 5 -7, 3.9 -1, 4.9 4, 4.4 7, 2 8.6" curved="true" scale="1 1 0.5" lumps="0.55 1.3 12 1.3"/>
        <limb points="4 6 0 1.8, 7 2 0.4 1.9, 8.6 -3 0.8 2.6" lumps="0.25 1.2 4 1.2" mirror="true"/>
        <limb points="0 9.4 0 3.1, 0 12.4 -1 1"/>
      </group>
      <cut material="lining" blend="0.3"><ball at="0 9.2 2.4" radius="1.9 2.3 2.6"/></cut>
      <cut material="lining"><box at="9 -5.4 0" size="5.8 4 8" turn="0 0 16" mirror="true"/></cut>
      <paint material="braid">
        <box at="0 -13.2 0" size="18 1.3 10"/>
        <box at="0 -4 3" size="1.2 20 5"/>
        <box at="8.5 -2.9 0" size="5.8 1.1 8" turn="0 0 16" mirror="true"/>
      </paint>
    </group>
    <ring at="0 -1 0" radius="4.1" thickness="1" scale="1 1 0.58" material="cord"/>
    <limb points="1.4 -1 2.6 0.6, 2 -4 2.7 0.3, 1.8 -7 3 0.3, 1.9 -8 3.1 0.55" material="cord"/>
    <ball at="0 6.3 2.4" radius="0.8 0.8 0.5" material="gold"/>
  </group>

  <icon><change part="item" turn="4 -10 0"/></icon>
</model>
