<!-- A pot of molten metal, slung between two trestles. -->
<model format="1" views="front" library="materials" density="5" pitch="18" feet="7">
  <group material="iron">
    <lathe points="6 8, 12 12, 14.6 21, 14 31" curved="true"/>
    <cut><cylinder at="0 26 0" radius="12" height="9"/></cut>
    <group mirror="true">
      <limb points="21 1 10 1.6, 19 25 0 1.6, 21 1 -10 1.6"/>
      <limb points="13 25 0 2, 21 25 0 2"/>
      <box at="21 1 0" size="5 2 26" round="0.5"/>
    </group>
  </group>
  <group material="brass">
    <ring at="0 31 0" radius="13.4" thickness="2.4"/>
    <ring at="0 22 0" radius="14.6" thickness="1.6"/>
    <ball at="0 26 14.4" radius="0.9" copies="18" spin="0 20 0"/>
    <group at="23 25 1" turn="0 -30 90">
      <ring radius="7" thickness="1.3"/>
      <limb points="0 0 0 0.7, 9 0 0 0.6" copies="6" spin="0 60 0"/>
    </group>
  </group>
  <group material="melt" blend="0.8">
    <cylinder at="0 25 0" radius="12.2" height="5.6" lumps="0.3 2"/>
    <limb points="-4 31.6 11 1.4, -4.6 31.4 14 1.1, -4.6 26 14.4 0.7, -4.4 17 13.6 0.9" curved="true"/>
    <ball at="-4 0 12" radius="5 0.8 3"/>
  </group>
  <ball at="0 0 0" radius="12 5 9" lumps="1.4 2.4" material="slag"/>
</model>
