<!-- A brass cog with a square socket. -->
<model format="1" views="front" pitch="36" density="6" feet="6" colour_step="10" library="materials">
  <group name="item" at="0 2.4 0" turn="-76 -20 0">
    <group material="brass">
      <cylinder at="0 0 -0.7" radius="5.4" height="1.4" round="0.2" turn="90 0 0"/>
      <plate points="-1.1 5, -0.65 7, 0.65 7, 1.1 5" thickness="1.1" round="0.12" copies="10" spin="0 0 36"/>
      <cylinder at="0 0 -1" radius="1.9" height="2.3" round="0.3" turn="90 0 0" material="iron"/>
      <cut><ball at="0 3.35 0" radius="1.15 1.05 6" copies="5" spin="0 0 72"/><box size="1.5 1.5 6"/></cut>
    </group>
  </group>

  <icon><change part="item" turn="-14 -22 0"/></icon>
</model>
