<!-- A fungus that nearly reaches the roof, and two of its young. -->
<model format="1" views="front" library="materials" density="5" pitch="6" feet="4">
  <define name="fungus">
    <group material="stalk" blend="1.5">
      <limb points="0 0 0 6, 2.4 12 0 3.6, 2 30 0 2.6, 0 47 0 3" curved="true"/>
      <cylinder at="1.8 31 0" radius="5.4" top="2.4" height="4" lumps="0.5 1.2 4 1.2"/>
    </group>
    <group at="0 46 0" turn="-20 0 5">
      <group material="cap">
        <lathe points="21 0, 18 5.6, 10 11, 0.2 13.4" curved="true" round="0.5" lumps="0.7 6"/>
        <cut><ball at="0 -1 0" radius="19.6 4 19.6"/></cut>
      </group>
      <box at="0 0.5 11" size="0.8 3.2 16" round="0.35" copies="30" spin="0 12 0" material="gill"/>
      <group copies="11" spin="0 33 0" scatter="0.6">
        <limb points="0 0 19.6 0.2, 0 -5 18 0.15" material="gill"/>
        <ball at="0 -5.6 17.8" radius="0.6 0.9 0.6" material="gill"/>
      </group>
    </group>
  </define>
  <ball at="0 -0.5 0" radius="19 3.6 10" lumps="1 2.4" material="moss"/>
  <use shape="fungus"/>
  <use shape="fungus" at="9 0 4" scale="0.42" turn="0 0 -20"/>
  <use shape="fungus" at="-9 0 5" scale="0.28" turn="0 0 16"/>
</model>
