<!-- A long sword: a fullered blade, a wide cross and a wheel pommel set with a garnet. -->
<model format="1" views="front" pitch="32" density="8" feet="7" library="materials" colour_step="8">
  <group name="item" at="0 3 0" turn="-58 22 -90">
    <group>
      <group scale="1 1 0.32" material="steel"><lathe points="1.45 -9, 1.2 16, 0.85 19.5, 0.02 23" sides="4"
            turn="0 45 0"/></group>
      <cut material="iron"><limb points="0 -8 0.85 0.6, 0 11 0.8 0.4" copies="2" spin="0 180 0"/></cut>
    </group>
    <limb points="0 -9.6 0 0.85, 3 -9.5 0 0.55, 5.8 -8.4 0 0.65" curved="true" mirror="true" material="gold"/>
    <plate points="0 -7.6, 1.3 -9.5, 0 -10.8, -1.3 -9.5" thickness="1.6" round="0.2" material="gold"/>
    <ring at="0 -17 0" radius="0.72" thickness="0.7" turn="0 0 12" copies="11" step="0 0.62 0" material="wrap"/>
    <cylinder at="0 -18.8 -0.7" radius="1.8" height="1.4" round="0.45" turn="90 0 0" material="gold"/>
    <ball at="0 -18.8 0.6" radius="0.9 0.9 0.55" material="wax"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0" scale="1.4 1 1.4"/></icon>
</model>
