<!-- A recurved bow, strung, with horn nocks. -->
<model format="1" views="front" pitch="32" density="8" feet="8" library="materials" colour_step="8">
  <group name="item" at="0 2 0" turn="-78 22 -90">
    <group copies="2" spin="180 0 0">
      <limb points="-4 0 0 1.05, -4.2 5 0 1, -1.6 11.5 0 0.8, 2.8 16 0 0.6, 3 19.5 0 0.45" curved="true"
            material="ash"/>
      <limb points="3.15 18 0 0.62, 2.9 19.8 0 0.55, 2 21 0 0.2" material="cord"/>
      <ring at="-4.3 3.2 0" radius="1" thickness="0.6" material="brass"/>
      <ring at="-2.5 10 0" radius="0.8" thickness="0.55" turn="0 0 -30" copies="3" step="0.27 0.5 0" material="strap"/>
    </group>
    <group at="-4.1 0 0"><ring at="0 -2.5 0" radius="1" thickness="0.7" turn="0 0 12" copies="9" step="0 0.62 0"
          material="wrap"/></group>
    <limb points="3.6 -17.5 0 0.22, 3.6 17.5 0 0.22" material="cord"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 0 0" scale="1.45 1 1.45"/></icon>
</model>
