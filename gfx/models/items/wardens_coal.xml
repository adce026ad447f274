<!-- A black coal with fire in its cracks. -->
<model format="1" views="front" pitch="20" density="6" feet="2" colour_step="10" library="materials">
  <material name="coal" colour="#403838" gloss="0.5">
    <cracks size="2.2" share="0.35" height="-0.15" colour="#ff7018" glow="#f05008"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group material="coal" lumps="0.3 2">
      <box at="0 2.6 0" size="5.6 4 4.4" round="0.7" turn="14 30 16"/>
      <box at="1.6 2 0.6" size="4 3.2 3.6" round="0.6" turn="-20 0 -28"/>
    </group>
    <limb points="-0.4 4.6 0 1.2, 0.4 6.4 0 0.8, -0.4 8.4 0 0.05" curved="true" material="ember"/>
    <limb points="1.8 4 0.6 0.8, 2.4 5.2 0.6 0.5, 2 6.4 0.6 0.05" curved="true" material="ember"/>
  </group>

  <icon><change part="item" turn="14 0 0"/></icon>
</model>
