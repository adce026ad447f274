<!-- A torn, creased leaf with a few lines of writing. -->
<model format="1" views="front" pitch="40" density="8" feet="8" library="materials" colour_step="8">
  <material name="ink" colour="#38241c"><spots size="0.35 0.8 1" share="0.42" colour="#dcc494"/></material>

  <group name="item" at="0 1.4 0" turn="-80 -22 0">
    <group material="parchment">
      <plate points="-5 6.5, 3 6.6, 5 4.6, 5.1 0.6, 4.3 0, 5 -0.6, 4.9 -6, 3 -6.6, 1.6 -5.8, 0 -6.7, -2.2 -6, -3.4 -6.7,
            -5.1 -6.2" thickness="0.5" round="0.05" lumps="0.2 4"/>
      <paint material="ink">
        <box at="-1.2 4.4 0" size="5 0.7 3"/>
        <box at="-0.2 2.6 0" size="7.2 0.55 3" copies="4" step="0 -1.5 0" scatter="0.3 0 0" tumble="0 0 1.5"/>
        <box at="1.8 -4 0" size="3 0.6 3" turn="0 0 8"/>
      </paint>
      <plate at="0 0 0.5" points="3 6.6, 5 4.6, 2.8 4.4" thickness="0.2" round="0.05"/>
    </group>
    <cylinder at="-2.6 -4.1 0.2" radius="1.1" height="0.5" round="0.2" lumps="0.1 0.7" turn="90 0 0" material="wax"/>
  </group>

  <icon><change part="item" turn="-10 -10 -10"/></icon>
</model>
