<!-- A riveted helm with a nasal and cheek plates. -->
<model format="1" views="front" pitch="20" density="8" feet="4" library="materials" colour_step="8">
  <group name="item" at="0 5.6 0" turn="0 -22 0">
    <group material="steel">
      <lathe points="5.5 -5.6, 5.3 -2, 5.3 1.5, 4.1 5, 0.2 8" curved="true"/>
      <cut material="lining"><lathe points="5 -7, 4.7 1, 2 5"/></cut>
      <cut material="iron" blend="0.2">
        <ball at="2.2 -0.8 5" radius="1.9 1.05 2.5" turn="0 0 10" mirror="true"/>
        <plate points="-1.5 -0.8, 1.5 -0.8, 1.3 -3.4, 2.4 -6, -2.4 -6, -1.3 -3.4" at="0 0 5" thickness="4"/>
      </cut>
    </group>
    <lathe points="5.45 0.7, 5.3 1.9" round="0.18" material="brass"/>
    <limb points="0 2 5.2 0.4, 0 5 4.1 0.4, 0 8 0.2 0.4" curved="true" copies="4" spin="0 90 0" material="brass"/>
    <plate points="-0.8 1.6, 0.8 1.6, 0.45 -1, 0.7 -3, 0 -3.7, -0.7 -3, -0.45 -1" at="0 0 5.5" thickness="0.3"
          round="0.15" material="brass"/>
    <ball at="0 1.3 5.55" radius="0.33" copies="16" spin="0 22.5 0" material="iron"/>
    <ball at="0 -4.7 5.4" radius="0.3" pivot="0 0 -5.4" turn="0 36 0" copies="13" spin="0 24 0" material="brass"/>
    <lathe points="0.8 7.7, 0.4 8.6, 0.05 9.8" material="brass"/>
  </group>

  <icon><change part="item" turn="6 -22 0"/></icon>
</model>
