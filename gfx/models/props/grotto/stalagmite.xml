<!-- A clump of stalagmites. -->
<model format="1" views="front" library="materials" density="5" pitch="10" feet="5">
  <group material="calcite" blend="3" lumps="0.7 3 2 3">
    <ball radius="20 3 12"/>
    <limb points="0 0 0 9, 1 15 0 5.6, 0 30 0 3.6, 1 46 0 1"/>
    <limb points="-11 0 3 5.6, -12 12 3 3.2, -12 25 3 0.9"/>
    <limb points="12 0 1 5, 13 17 1 2.6, 12.6 32 1 0.8"/>
    <limb points="5 0 9 3.4, 5 11 9 1"/>
  </group>
</model>
