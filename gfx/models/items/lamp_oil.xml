<!-- A copper oil can with a long spout. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="copper" colour="#d07c48" gloss="0.65" metal="0.65">
    <grime share="0.4" colour="#28584c" gloss="0.1"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group material="copper">
      <lathe points="3.8 0.2, 3.8 3, 1.3 6.6, 1.3 7.4" round="0.15"/>
      <limb points="0 7 0 1, 1.2 10 0 0.55, 4 12.4 0 0.3" curved="true"/>
    </group>
    <group material="brass">
      <ring at="0 0.4 0" radius="3.9" thickness="0.6" copies="2" step="0 2.7 0"/>
      <ring at="-4.4 4.4 0" radius="1.5" thickness="0.6" turn="90 0 0"/>
      <lathe points="1.7 6.6, 1.7 7.6, 1 8"/>
    </group>
    <limb points="4.7 11.6 0 0.08, 4.9 10 0 0.7" material="gold"/>
  </group>

  <icon size="112"><change part="item" turn="12 -8 -16"/></icon>
</model>
