<!-- A green serpent, coiled in a gold ring on a chain. -->
<model format="1" views="front" pitch="36" density="5" feet="4" colour_step="10" library="materials">
  <material name="jade" colour="#30a850" gloss="0.8">
    <warts size="0.6" share="0.6" height="0.06" colour="#78d068"/>
    <grime share="0.4" colour="#083018"/>
  </material>

  <group name="item" at="0 2.2 0" turn="-76 -20 0">
    <ring radius="4.6" thickness="0.8" turn="90 0 0" material="gold"/>
    <group material="jade" blend="0.3">
      <limb points="-3.6 -2.6 0.6 0.15, -1 -3.8 0.6 0.6, 2.2 -2.6 0.6 0.85, 1 -0.4 0.6 0.95, -2 0.6 0.6 0.9, -1.8 2.8
            0.6 0.8, 0.6 3 0.8 0.7" curved="true"/>
      <ball at="1.6 2.7 0.9" radius="1.6 1.05 0.8" turn="0 0 -20"/>
    </group>
    <ball at="1.7 3 1.55" radius="0.35" material="wax"/>
    <limb points="3 2.2 1 0.2, 4.2 1.5 1 0.12" material="wax"/>
    <group at="0 7.2 0" scale="1.2 0.66 1" material="gold">
      <ball at="0 3.8 0" radius="0.65 0.45 0.4" copies="16" spin="0 0 22.5"/>
    </group>
  </group>

  <icon><change part="item" turn="-6 -14 -24"/></icon>
</model>
