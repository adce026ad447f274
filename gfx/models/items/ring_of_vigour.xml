<!-- A silver ring of twisted wire with an emerald. -->
<model format="1" views="front" pitch="32" density="8" feet="2" library="materials" colour_step="8">
  <material name="emerald" colour="#18b858" glow="#084820" gloss="0.9"/>

  <group name="item" at="0 3 0" turn="-25 25 -20" scale="0.8">
    <group material="silver">
      <ring radius="3.3" thickness="1" scale="1 1.5 1" turn="90 0 0"/>
      <limb points="3.6 -0.4 -0.7 0.3, 3.85 0 0 0.3, 3.6 0.4 0.7 0.3" copies="20" spin="0 0 18"/>
      <lathe points="1 3.2, 2.2 4.4, 2.2 4.8" sides="8" round="0.1"/>
    </group>
    <lathe points="0.1 -1.2, 2 0.3, 2 0.6, 1.1 1.5" sides="8" at="0 4.6 0" material="emerald"/>
  </group>

  <icon><change part="item" turn="32 28 -18"/></icon>
</model>
