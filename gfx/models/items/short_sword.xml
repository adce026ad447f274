<!-- A short sword with a leaf blade and a bronze hilt. -->
<model format="1" views="front" pitch="32" density="8" feet="5" library="materials" colour_step="8">
  <group name="item" at="0 2.2 0" turn="-58 22 -90">
    <group scale="1 1 0.3" material="steel"><lathe points="1.45 -6, 1.25 -1, 1.7 7, 1.35 11.5, 0.02 16.5" sides="4"
          turn="0 45 0"/></group>
    <plate points="-3.6 -5.4, -3.2 -6.7, 0 -7.3, 3.2 -6.7, 3.6 -5.4, 1 -5.7, 0 -4.6, -1 -5.7" thickness="1.2"
          round="0.25" material="brass"/>
    <ball at="2.3 -6.2 0.8" radius="0.35" mirror="true" material="iron"/>
    <ring at="0 -12.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="9" step="0 0.62 0" material="strap"/>
    <ball at="0 -13.9 0" radius="1.9 1.25 1.3" material="brass"/>
    <ball at="0 -15.2 0" radius="0.5" material="iron"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
