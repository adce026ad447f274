<!-- A crossbow bolt in flight. -->
<model format="1" pitch="8" density="8" feet="-6" colour_step="10">
  <material name="oak" colour="#885830" gloss="0.35"/>
  <material name="steel" colour="#98a2b0" gloss="0.62" metal="0.6"/>
  <material name="vane" colour="#4c88c8" gloss="0.3"/>

  <group at="0 8 0" turn="90 0 0">
    <limb points="0 -7 0 0.62, 0 5 0 0.62" material="oak"/>
    <plate points="0.4 -6.8, 2 -7.2, 2 -4.6, 0.4 -2.6" thickness="0.2" round="0.06" copies="4" spin="0 90 0"
          material="vane"/>
    <lathe points="0.7 3.6, 0.75 5.2, 1.4 6, 0.03 9.4" sides="4" material="steel"/>
  </group>
</model>
