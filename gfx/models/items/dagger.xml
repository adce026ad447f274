<!-- A dagger: a diamond-section blade, a drooping brass guard and a wrapped grip. -->
<model format="1" views="front" pitch="32" density="8" feet="4" library="materials" colour_step="8">
  <group name="item" at="0 1.9 0" turn="-58 22 -90">
    <group scale="1 1 0.36" material="steel"><lathe points="1.15 -2, 1.25 1, 0.9 7, 0.02 12" sides="4"
          turn="0 45 0"/></group>
    <limb points="0 -2.3 0 0.75, 1.8 -2.2 0 0.5, 3.1 -1.3 0 0.4" curved="true" mirror="true" material="brass"/>
    <ball at="3.2 -1.2 0" radius="0.65" mirror="true" material="brass"/>
    <ring at="0 -7.2 0" radius="0.65" thickness="0.7" turn="0 0 12" copies="8" step="0 0.62 0" material="wrap"/>
    <lathe points="0.2 -9.8, 1.3 -8.8, 0.7 -7.6" sides="6" round="0.1" material="brass"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
