<!-- A coal of the first fire, in a small cage with a ring to carry it by. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <group name="item" at="0 0 0" turn="0 0 0">
    <ball at="0 4 0" radius="2.7 3 2.7" lumps="0.4 1.6" material="ember"/>
    <group material="brass">
      <lathe points="2.8 0, 2 0.8, 2.6 1.4"/>
      <limb points="2.2 1.2 0 0.3, 3.6 4 0 0.3, 2 7.2 0 0.3" curved="true" copies="6" spin="0 60 0"/>
      <lathe points="2.7 7, 1.4 8.2, 0.4 8.8"/>
      <ring at="0 10 0" radius="1.4" thickness="0.5" turn="90 0 0"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="10 0 -10"/></icon>
</model>
