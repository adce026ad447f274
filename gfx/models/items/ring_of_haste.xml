<!-- A gold ring with a topaz between two wings. -->
<model format="1" views="front" pitch="32" density="5" feet="2" colour_step="10" library="materials">
  <material name="plume" colour="#f4f0e4" gloss="0.5">
    <grime share="0.4" colour="#786848"/>
  </material>
  <material name="topaz" colour="#f8d020" glow="#786008" gloss="0.95"/>

  <group name="item" at="0 3.2 0" turn="-25 -25 20" scale="0.8">
    <ring radius="3.1" thickness="0.9" scale="1 1.5 1" turn="90 0 0" material="gold"/>
    <group at="0.8 3.6 0" mirror="true" material="plume">
      <ball at="2.8 0 0" pivot="-2.8 0 0" radius="3 0.7 0.4" turn="0 0 52" copies="4" spin="0 0 -17" grow="0.88"/>
    </group>
    <lathe at="0 3.9 0" points="1.5 -0.6, 1.6 0.6, 0.8 1.4" sides="6" turn="90 0 0" material="topaz"/>
  </group>

  <icon size="112"><change part="item" turn="14 -22 14"/></icon>
</model>
