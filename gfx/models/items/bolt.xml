<!-- Two stubby quarrels with square heads and blue vanes. -->
<model format="1" views="front" pitch="32" density="5" feet="6" colour_step="10" library="materials">
  <material name="vane" colour="#4c88c8" gloss="0.3"/>

  <group name="item" at="0 1.6 0" turn="-70 22 -90">
    <group at="-2.4 0.8 0" copies="2" step="4.8 -1.6 0">
      <limb points="0 -7 0 0.62, 0 5 0 0.62" material="oak"/>
      <plate points="0.4 -6.8, 2 -7.2, 2 -4.6, 0.4 -2.6" thickness="0.2" round="0.06" mirror="true" material="vane"/>
      <lathe points="0.7 3.6, 0.75 5.2, 1.4 6, 0.03 9.4" sides="4" material="steel"/>
    </group>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
