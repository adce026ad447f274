<!-- Rings of sound round a bead of light. -->
<model format="1" views="front" pitch="0" density="6" feet="0" colour_step="10">
  <material name="ripple" colour="#d8c898" glow="#a89058"/>

  <group at="0 8 0" material="ripple">
    <ball radius="0.9"/>
    <ring radius="2.4" thickness="0.55" turn="90 0 0"/>
    <ring radius="4.4" thickness="0.4" turn="90 0 0"/>
    <ring radius="6.6" thickness="0.26" turn="90 0 0"/>
  </group>
</model>
