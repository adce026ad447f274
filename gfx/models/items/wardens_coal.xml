<!-- A black coal with fire in its cracks. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="coal" colour="#383234" gloss="0.6">
    <edges size="0.6" share="0.2" colour="#888080"/>
    <cracks size="2.2" share="0.35" height="-0.15" colour="#ff7018" glow="#f05008"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group material="coal" lumps="0.3 2">
      <box at="0 2.6 0" size="5.6 4 4.4" round="0.7" turn="14 30 16"/>
      <box at="1.6 2 0.6" size="4 3.2 3.6" round="0.6" turn="-20 0 -28"/>
      <cut material="ember"><plate at="0 0 3.4" points="-1.6 6, 0.4 3.4, -0.2 2.4, 1.2 0.6, -1.4 2.2, -0.9 3.2, -2.6 5"
            thickness="3.4"/></cut>
    </group>
    <ball at="-1 6 0" radius="0.26" copies="4" step="0.7 0.4 0" scatter="0.7" material="ember"/>
  </group>

  <icon size="112"><change part="item" turn="14 0 0"/></icon>
</model>
