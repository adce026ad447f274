<!-- Sparks that hang in a spiral over a teleporter. -->
<model format="1" views="front" density="3" feet="0">
  <material name="spark" colour="#406080" glow="#a0e0ff"/>
  <ball at="27 8 0" radius="0.7" material="spark" copies="26" step="0 1.8 0" spin="0 83 0" scatter="4 2 4" vary="0.5"/>
</model>
