<!-- A gnarled staff whose roots clasp a blue crystal. -->
<model format="1" views="front" pitch="32" density="8" feet="7" library="materials" colour_step="8">
  <material name="crystal" colour="#4890e0" glow="#1c4c98" gloss="0.9">
    <veins size="2" colour="#c0e8ff" glow="#58a0e0"/>
  </material>

  <group name="item" at="0 2.2 0" turn="-58 22 -90">
    <group material="oak" blend="0.7">
      <limb name="shaft" points="0 -26 0 0.7, 0.5 -14 0 0.85, -0.4 0 0 0.9, 0.4 10 0 1, 0 17 0 1.3" curved="true"
            lumps="0.15 1.8"/>
      <limb points="0.4 16 0 0.8, 2.6 19.5 1 0.65, 2.4 23 -1.4 0.5, 0.6 26 -1.6 0.15" curved="true" copies="3"
            spin="0 120 0"/>
    </group>
    <lathe points="0.2 17.6, 1.7 20, 1.7 23.4, 0.02 27" sides="6" material="crystal"/>
    <ring at="0.2 14.6 0" radius="1.2" thickness="0.7" copies="2" step="0 -0.9 0" material="brass"/>
    <group at="-0.25 0 0"><ring at="0 -1 0" radius="0.85" thickness="0.7" turn="0 0 12" copies="8" step="0 0.62 0"
          material="wrap"/></group>
    <lathe name="butt" points="0.6 -27, 0.95 -26, 0.95 -24" material="brass"/>
  </group>

  <icon turn="0 0 -45">
    <change part="item" turn="0 -18 0" scale="1.4 1 1.4"/>
    <change part="shaft" points="0 -9 0 0.8, -0.4 0 0 0.9, 0.4 10 0 1, 0 17 0 1.3"/>
    <change part="butt" at="0 17 0"/>
  </icon>
</model>
