<!-- A curl of violet smoke. -->
<model format="1" views="front" pitch="0" density="6" feet="0" colour_step="10">
  <material name="smoke" colour="#383044" glow="#181024">
    <mottle size="2.5" colour="#706088" glow="#403060"/>
  </material>

  <group at="0 8 0" blend="1.2" lumps="0.4 1.8" material="smoke">
    <ball radius="3.6"/>
    <limb points="2.4 0 0 2.2, 4.6 2 0 1.5, 4 4.8 0 0.3" curved="true" copies="5" spin="0 0 72" vary="0.15"/>
  </group>
</model>
