<!-- A corded clay pot with a burning rag in its neck. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="clay" colour="#b85c30" gloss="0.3">
    <mottle size="2" colour="#7c3418"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <lathe points="2 0, 4.1 2.4, 3.9 5.4, 1.4 7.6, 1.8 9" curved="true" material="clay"/>
    <ring at="0 4 0" radius="4.2" thickness="0.5" turn="0 0 28" mirror="true" material="cord"/>
    <ring at="0 7.7 0" radius="1.6" thickness="0.6" material="cord"/>
    <limb points="0 8.6 0 1.1, 0.8 10.2 0 0.8, 2.4 10.6 0 0.7" curved="true" lumps="0.15 0.8" material="cord"/>
    <group at="3 10.2 0" blend="0.5" material="ember">
      <limb points="0 0 0 1.2, 0.4 1.6 0 0.8, -0.2 3.4 0 0.05" curved="true" turn="0 0 -38" copies="3" spin="0 0 32"
            vary="0.2"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="10 0 -18"/></icon>
</model>
