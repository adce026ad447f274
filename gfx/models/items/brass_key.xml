<!-- A slender key with a trefoil bow and stepped wards. -->
<model format="1" views="front" pitch="32" density="8" feet="4" library="materials" colour_step="8">
  <group name="item" at="0 1.8 0" turn="-58 22 -90">
    <group material="brass">
      <group at="0 -4.8 0"><ring at="0 -1.6 0" radius="1.3" thickness="0.8" turn="90 0 0" copies="3"
            spin="0 0 120"/></group>
      <lathe points="0.5 -4, 0.55 -2.2, 1 -1.7, 0.5 -1.1, 0.8 -0.6, 0.5 -0.1, 0.45 7, 0.7 7.4, 0.1 8.1" round="0.05"/>
      <plate points="0 3, 1.6 3, 1.6 3.6, 1 4.1, 2.3 4.6, 2.3 5.1, 1.3 5.5, 3 6, 3 6.6, 0 6.6" thickness="0.45"
            round="0.12"/>
    </group>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -8 0"/></icon>
</model>
