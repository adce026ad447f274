<!-- A rayed gold disc with an amethyst, on a chain. -->
<model format="1" views="front" pitch="38" density="8" feet="8" library="materials" colour_step="8">
  <material name="amethyst" colour="#9c40e0" glow="#381060" gloss="0.9"/>

  <group name="item" at="0 1.6 0" turn="-80 -25 0">
    <group at="0 -3.5 0">
      <group turn="90 0 0" material="gold">
        <cylinder at="0 -0.4 0" radius="3.4" height="0.9" round="0.3"/>
        <ring at="0 0.6 0" radius="2.1" thickness="0.6"/>
        <ball at="2.85 0.5 0" radius="0.3" copies="16" spin="0 22.5 0"/>
      </group>
      <plate points="-0.9 3, 0 5, 0.9 3" thickness="0.3" round="0.15" copies="8" spin="0 0 45" material="gold"/>
      <lathe points="1.8 0.4, 1.8 0.9, 0.9 1.7" sides="8" turn="90 0 0" material="amethyst"/>
    </group>
    <group at="0 5 0" scale="1.25 0.95 1" material="gold">
      <ring at="0 3.8 0" radius="0.45" thickness="0.36" straight="0.5" turn="0 90 90" copies="14" spin="0 0 25.7"/>
      <ball at="0.85 3.7 0" radius="0.6 0.3 0.4" turn="0 0 -13" copies="14" spin="0 0 25.7"/>
    </group>
  </group>

  <icon><change part="item" turn="-6 -14 -12"/></icon>
</model>
