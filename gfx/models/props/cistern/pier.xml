<!-- A pier of brick, from floor to ceiling. Its capital is tipped back, because the eye is below it. -->
<model format="1" views="front" library="materials" density="5" pitch="12" feet="5">
  <group scale="1 1.022 1">
    <cylinder radius="13.4" height="9" sides="8" round="0.6" lumps="0.2 2.5" material="stone"/>
    <cylinder at="0 9 0" radius="12.4" top="10.6" height="4" sides="8" round="0.4" material="stone"/>
    <cylinder radius="9" height="62" material="iron"/>
    <group at="0 15 0" copies="12" step="0 4 0" spin="0 22.5 0" material="brick">
      <box at="0 0 8.2" size="7.5 3.6 3.4" round="0.45" copies="8" spin="0 45 0" scatter="0.12"/>
    </group>
    <ring at="0 37 0" radius="10.4" thickness="1" scale="1 1 1" material="copper"/>
    <group at="0 70 0" turn="-18 0 0" material="stone">
      <cylinder at="0 -11 3.2" radius="10.6" top="14" height="7" sides="8" round="0.4"/>
      <cylinder at="0 -3.6 3.2" radius="14.8" height="4.6" sides="8" round="0.4" lumps="0.2 2.5"/>
    </group>
    <paint material="weed" blend="1.6"><ball at="0 0 0" radius="18 7 18" lumps="5 1.4 5 1.4"/></paint>
  </group>
</model>
