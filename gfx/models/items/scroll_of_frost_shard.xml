<!-- An open scroll that shows an icicle. -->
<model format="1" views="front" pitch="36" density="6" feet="8" colour_step="10" library="materials">
  <material name="ground" colour="#1850a0"/>
  <material name="ink" colour="#d8f4ff"/>

  <group name="item" at="0 2.6 0" turn="-76 -20 0">
    <box size="12.4 14 0.3" material="parchment"/>
    <group at="0 7 0.5" turn="0 0 90" copies="2" step="0 -14 0">
      <cylinder at="0 -6.4 0" radius="1.25" height="12.8" round="0.15" material="parchment"/>
      <ball at="0 7.1 0" radius="0.95" copies="2" step="0 -14.2 0" material="ground"/>
    </group>
    <cylinder radius="5.2" height="0.3" turn="90 0 0" material="ground"/>
    <group at="0 0 0.45">
      <plate points="3.4 3.8, 1.8 -0.6, -3 -3.6, -0.8 1.6" thickness="0.3" round="0.1" material="ink"/>
      <plate points="-1.6 2.6, -3.6 1.6, -3 3.6" thickness="0.3" round="0.1" material="ink"/>
      <plate points="3.4 -1, 1.4 -3.2, 3.2 -2.8" thickness="0.3" round="0.1" material="ink"/>
    </group>
  </group>

  <icon><change part="item" turn="0 -10 -6"/></icon>
</model>
