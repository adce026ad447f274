<!-- A drop of liquid fire, held by a golden bird with its wings up. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <group name="item" at="0 0 0" turn="0 -15 0">
    <lathe points="0.6 1, 3.2 3, 3.2 6, 1.2 9.6, 0.8 11" curved="true" material="ember"/>
    <group material="gold">
      <lathe points="2.8 0, 1 0.9, 2 2"/>
      <limb points="0 10 0 1.1, -0.5 12 0 0.8, 0.3 13.6 0 1.15" curved="true"/>
      <limb points="1 13.6 0 0.6, 2.8 12.9 0 0.08"/>
      <group at="2 4.4 -0.4" mirror="true"><ball at="4.4 0 0" pivot="-4.4 0 0" radius="4.4 0.8 0.4" turn="0 0 68"
            copies="5" spin="0 0 -15" grow="0.88"/></group>
    </group>
    <group at="0 14 0"><limb points="0 0 0 0.5, -0.4 2.6 0 0.1" copies="3" spin="0 0 32" material="ember"/></group>
    <ball at="0.5 13.8 1" radius="0.28" material="lining"/>
  </group>

  <icon size="112"><change part="item" turn="6 -8 0"/></icon>
</model>
