<!-- A cut stone with a fire inside. -->
<model format="1" views="front" pitch="22" density="8" feet="2" colour_step="8">
  <material name="coal" colour="#d02408" glow="#801400" gloss="0.8" metal="0.4">
    <mottle size="3" share="0.35" colour="#ff7010" glow="#e05808"/>
    <edges share="0.4" colour="#ffb040" glow="#e88020" opacity="0.8"/>
  </material>

  <group name="item" at="0 3.2 0" turn="-16 10 42">
    <group material="coal">
      <lathe points="0.05 -5, 4.2 0, 4.2 0.5, 2.3 2.7" sides="8"/>
      <keep><lathe points="0.3 -5, 4.45 0, 4.3 0.7, 2.1 2.9" sides="8" turn="0 22.5 0"/></keep>
    </group>
  </group>

  <icon><change part="item" turn="22 8 -10"/></icon>
</model>
