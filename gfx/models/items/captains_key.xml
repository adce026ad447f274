<!-- A brass key whose bow is a crowned shield, red with a star. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="brass">
      <plate points="-2.8 -7.4, 2.8 -7.4, 2.8 -4, 0 -1.2, -2.8 -4" thickness="0.7" round="0.35"/>
      <plate points="-2.6 -7.6, -3 -9.6, -1.3 -8.6, 0 -10, 1.3 -8.6, 3 -9.6, 2.6 -7.6" thickness="0.5" round="0.12"/>
      <limb points="0 -1.6 0 0.65, 0 7.6 0 0.55"/>
      <box at="1.6 3.8 0" size="3 0.8 0.7" round="0.15" copies="3" step="0 1.4 0"/>
    </group>
    <group material="wax">
      <plate at="0 0 0.5" points="-2.2 -6.9, 2.2 -6.9, 2.2 -4.2, 0 -2, -2.2 -4.2" thickness="0.6" round="0.1"/>
      <paint material="gold"><group at="0 -4.9 0"><plate points="-0.5 0, 0 1.8, 0.5 0" thickness="4" copies="6"
            spin="0 0 60"/></group></paint>
    </group>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
