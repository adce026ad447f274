<!-- A coal that hangs in a bell, for its clapper. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="copper" colour="#d07c48" gloss="0.65" metal="0.65">
    <grime share="0.4" colour="#28584c" gloss="0.1"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <ball at="0 2.3 0" radius="2.2" lumps="0.35 1.5" material="ember"/>
    <lathe points="4.4 3.2, 3.2 4.8, 2.6 8, 0.6 9.8" curved="true" material="copper"/>
    <ring at="0 3.3 0" radius="4.3" thickness="0.7" material="brass"/>
    <ring at="0 10.6 0" radius="1.1" thickness="0.6" turn="90 0 0" material="brass"/>
  </group>

  <icon size="112"><change part="item" turn="-16 0 18"/></icon>
</model>
