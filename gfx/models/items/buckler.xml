<!-- A buckler of painted boards, with a riveted rim and boss. -->
<model format="1" views="front" pitch="32" density="8" feet="7" library="materials" colour_step="8">
  <material name="woad" colour="#34608c" gloss="0.3">
    <spots size="0.6 0.6 3" share="0.25" height="-0.04" colour="#7c5430"/>
    <grime share="0.45" colour="#101418"/>
  </material>

  <group name="item" at="0 3 0" turn="-72 15 0">
    <group turn="90 0 0">
      <group material="oak">
        <lathe points="8.6 -0.4, 8.6 0.3, 5 1.1, 0.1 1.4"/>
        <paint material="woad"><box at="5 0 5" size="10" copies="2" spin="0 180 0"/></paint>
        <cut material="lining"><box at="-6.4 2.2 0" size="0.2 4 20" copies="5" step="3.2 0 0"/></cut>
      </group>
      <lathe points="8.7 -0.5, 8.8 0.5, 7.4 0.9, 7.3 0" round="0.2" material="iron"/>
      <lathe points="3.8 0.5, 3.8 1.5, 2.8 1.7" round="0.1" material="iron"/>
      <ball at="0 1.5 0" radius="2.7 2.4 2.7" material="steel"/>
      <ball at="8 0.85 0" radius="0.45" copies="14" spin="0 25.7 0" material="brass"/>
      <ball at="3.25 1.7 0" radius="0.35" copies="6" spin="0 60 0" material="brass"/>
    </group>
  </group>

  <icon><change part="item" turn="-8 -20 10"/></icon>
</model>
