<!-- An open scroll that shows a thunderbolt. -->
<model format="1" views="front" pitch="36" density="5" feet="8" colour_step="10" library="materials">
  <material name="ground" colour="#4830a8">
    <mottle size="2.5" share="0.4" colour="#201408" opacity="0.3"/>
  </material>
  <material name="ink" colour="#fff870"/>

  <group name="item" at="0 2.6 0" turn="-76 -20 0">
    <box size="12.4 14 0.3" material="parchment"/>
    <group at="0 7 0.5" turn="0 0 90" copies="2" step="0 -14 0">
      <cylinder at="0 -6.4 0" radius="1.25" height="12.8" round="0.15" material="parchment"/>
      <ball at="0 7.1 0" radius="0.95" copies="2" step="0 -14.2 0" material="ground"/>
    </group>
    <plate at="0 0 0.15" points="-4.9 -4.9, 4.9 -4.9, 4.9 4.9, -4.9 4.9" thickness="0.2" material="ground"/>
    <limb points="-5 5 0.2 0.3, 5 5 0.2 0.3" copies="4" spin="0 0 90" material="brass"/>
    <group at="0 0 0.45">
      <plate points="0.4 4.4, 2.8 4.4, 0.8 1, 3 1, -2 -4.6, -0.4 -0.6, -2.6 -0.6" thickness="0.3" round="0.1"
            material="ink"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="0 -10 -6"/></icon>
</model>
