<!-- A gob of venom that sheds drops. -->
<model format="1" views="front" pitch="0" density="8" feet="0">
  <material name="venom" colour="#509814" glow="#3c8808" gloss="0.95">
    <mottle size="2.2" colour="#20500c" glow="#143c04"/>
    <warts size="1.6" share="0.3" height="0.2" colour="#c8f050" glow="#98d828"/>
  </material>

  <group at="0 8 0">
    <group material="venom" blend="1.5">
      <ball radius="3.5" lumps="0.5 2.5"/>
      <limb points="2.4 0 0 1.1, 4.4 0.4 -1 0.35, 5.4 0.5 -1.4 0.65" copies="5" spin="0 0 75" vary="0.2" tumble="16"/>
    </group>
    <ball at="5 4 0" radius="0.5" copies="5" spin="0 0 70" scatter="0.7" vary="0.4" material="venom"/>
  </group>
</model>
