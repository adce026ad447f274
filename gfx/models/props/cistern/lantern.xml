<!-- A globe of cold light, on a crook. -->
<model format="1" views="front" library="materials" pitch="8" feet="4">
  <cylinder radius="7" top="5.4" height="4" sides="6" round="0.5" lumps="0.2 2" material="stone"/>
  <group material="copper">
    <lathe points="3.4 4, 1.6 7, 2.2 10, 1 13" curved="true"/>
    <limb points="0 10 0 0.9, 0 30 0 0.8, -1 46 0 0.8, 1.6 55 0 0.7, 8 57 0 0.6, 11.4 53 0 0.5, 9.6 51 0 0.4" curved="true"/>
    <limb points="-0.4 40 0 0.5, -5 46 0 0.5, -5 51 0 0.4, -2.6 50 0 0.6" curved="true"/>
    <ball at="0 28 0" radius="1.6 1.1 1.6"/>
    <group at="9.6 41 0">
      <lathe points="4.4 4, 3 5.8, 0.8 7.4, 0.4 10" curved="true"/>
      <ring radius="5.3" thickness="0.6" turn="90 0 0" copies="3" spin="0 60 0"/>
      <ring radius="5.3" thickness="0.7"/>
      <lathe points="0.1 -8.4, 1 -6, 2.8 -4.6"/>
    </group>
  </group>
  <ball at="9.6 41 0" radius="5" material="glass"/>
</model>
