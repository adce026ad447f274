<!-- A coal in an iron hand. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <group name="item" at="0 0 0" turn="0 0 0">
    <ball at="0 7.4 0" radius="2.6" lumps="0.35 1.5" material="ember"/>
    <group material="steel" blend="0.4">
      <lathe points="2.6 0, 1.6 2.6, 2.2 4.6"/>
      <limb points="0 4.2 -1.4 0.8, 0 6 -3.2 0.65, 0 8.4 -3 0.55, 0 9.8 -1.8 0.45" turn="0 -78 0" copies="4"
            spin="0 42 0"/>
      <limb points="-1 4 0.8 0.9, -2.8 5.4 1.8 0.7, -2.4 7.4 2 0.55"/>
    </group>
    <ring at="0 0.5 0" radius="2.5" thickness="0.7" material="gold"/>
  </group>

  <icon size="112"><change part="item" turn="10 0 -10"/></icon>
</model>
