<!-- A young oak, whose crown is above the party's heads. -->
<model format="1" views="front" library="plants" density="3" pitch="0" feet="3">
  <group material="bark" blend="2">
    <limb points="0 0 0 5.5, 1 16 0 3.8, -1.5 36 0 3.4, 1 62 0 2.2" curved="true"/>
    <limb points="0 5 0 3, 8 0 0 1.4" copies="5" spin="0 72 0"/>
    <limb points="-1 36 0 2.4, -12 48 2 1.7, -20 62 2 1" curved="true"/>
    <limb points="0 42 0 2.2, 11 52 3 1.6, 19 66 2 1" curved="true"/>
  </group>
  <group material="leaves" lumps="2.4 4.5">
    <ball at="0 78 -3" radius="24 19 16"/>
    <ball at="0 72 4" radius="11 8 9" copies="13" scatter="25 13 9" vary="0.3" seed="5"/>
    <ball at="0 91 0" radius="10 8 9" copies="5" scatter="15 6 6" vary="0.3" seed="2"/>
  </group>
</model>
