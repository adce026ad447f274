<!-- A burst of ice crystals round one long shard. -->
<model format="1" views="front" pitch="0" density="8" feet="0">
  <material name="ice" colour="#70b4e8" glow="#2c68b0" gloss="0.85">
    <edges share="0.25" colour="#fff" glow="#a8dcff"/>
  </material>

  <group at="0 8 0">
    <group material="ice">
      <lathe points="0.05 -5, 2 -1, 1.7 2, 0.05 8" sides="5" turn="55 0 -35"/>
      <lathe points="0.5 0, 1 3.6, 0.03 7" sides="4" turn="-12 30 0" copies="6" spin="0 0 60" vary="0.1" tumble="6"/>
      <lathe points="0.3 0, 0.6 2.8, 0.03 4.6" sides="4" turn="14 0 30" copies="6" spin="0 0 60"/>
    </group>
    <box at="6 2.8 0" size="0.5" copies="6" spin="0 0 60" scatter="0.6" tumble="60" material="ice"/>
  </group>
</model>
