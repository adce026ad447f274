<!-- A bare, twisted tree. -->
<model format="1" views="front" library="plants" density="4" pitch="0" feet="3">
  <define name="bough">
    <limb points="0 0 0 2.2, 9 8 0 1.6, 13 20 0 1.1, 21 29 0 0.3" curved="true"/>
    <limb points="9 8 0 1.2, 18 10 1 0.8, 25 16 0 0.25" curved="true"/>
    <limb points="13 20 0 0.9, 10 27 0 0.6, 11 35 0 0.2" curved="true"/>
  </define>
  <group material="bark" blend="1">
    <limb points="0 0 0 5.5, -2 15 0 4, 3 33 0 3.2, -1 52 0 2, 2 72 0 0.5" curved="true"/>
    <limb points="0 5 0 3, 9 0 0 1.2" copies="5" spin="0 72 0"/>
    <use shape="bough" at="2 29 0"/>
    <use shape="bough" at="1 39 0" turn="0 170 -6" scale="0.95"/>
    <use shape="bough" at="-1 52 0" turn="0 30 14" scale="0.6"/>
  </group>
</model>
