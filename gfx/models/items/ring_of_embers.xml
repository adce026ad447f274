<!-- A gold ring whose claws hold a live coal. -->
<model format="1" views="front" pitch="32" density="8" feet="2" library="materials" colour_step="8">
  <group name="item" at="0 3 0" turn="-25 -25 20" scale="0.8">
    <group material="gold" blend="0.5">
      <ring radius="3.3" thickness="1.1" scale="1 1.7 1" turn="90 0 0"/>
      <limb points="0.8 3.4 0 0.6, 2.1 4.6 0 0.42, 1.7 6.4 0 0.12" curved="true" copies="6" spin="0 60 0"/>
    </group>
    <ball at="3 2.6 0" radius="0.55" mirror="true" material="ember"/>
    <lathe points="0.8 3.8, 1.7 5, 1.3 6.6, 0.05 7.8" sides="6" material="ember"/>
  </group>

  <icon><change part="item" turn="24 -28 18"/></icon>
</model>
