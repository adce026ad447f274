<!-- A stump, and the logs that were cut from it. -->
<model format="1" views="front" library="plants" density="5" pitch="16" feet="9">
  <define name="log">
    <cylinder at="0 -10 0" radius="3.6" height="20" lumps="0.25 3" material="bark"/>
    <cylinder at="0 -10.2 0" radius="2.9" height="20.4" material="heartwood"/>
  </define>
  <group at="-9 0 -3">
    <group material="bark" blend="1.5">
      <cylinder radius="7" top="6" height="11" lumps="0.4 3"/>
      <limb points="3 3 0 2.6, 10 0 0 1.2" copies="5" spin="0 72 0"/>
    </group>
    <cylinder at="0 10 0" radius="5.1" height="1.6" material="heartwood"/>
  </group>
  <group at="9 0 2" turn="0 -28 0">
    <use shape="log" at="-3.6 3.5 0" turn="90 0 0"/>
    <use shape="log" at="3.6 3.5 1" turn="90 0 0"/>
    <use shape="log" at="0 9.6 -1" turn="90 4 0"/>
  </group>
</model>
