<!-- A kite shield: white waves on a teal field, in a steel rim. -->
<model format="1" views="front" pitch="36" density="5" feet="11" colour_step="10" library="materials">
  <material name="field" colour="#207c80" gloss="0.3">
    <spots size="0.6 3 0.6" share="0.14" height="-0.04" colour="#7c5430"/>
    <grime share="0.4" colour="#141010"/>
  </material>
  <material name="wave" colour="#e8e4d0" gloss="0.3">
    <spots size="0.6 3 0.6" share="0.14" height="-0.04" colour="#7c5430"/>
    <grime share="0.4" colour="#141010"/>
  </material>

  <group name="item" at="0 3 0" turn="-76 -20 0">
    <plate points="0 11, 4.6 10, 7.2 6.6, 6.6 0, 3.8 -7.6, 0 -14, -3.8 -7.6, -6.6 0, -7.2 6.6, -4.6 10" thickness="0.6"
          round="0.6" material="steel"/>
    <group at="0 0.1 0.7" scale="0.9 0.92 1" material="field">
      <plate points="0 11, 4.6 10, 7.2 6.6, 6.6 0, 3.8 -7.6, 0 -14, -3.8 -7.6, -6.6 0, -7.2 6.6, -4.6 10"
            thickness="0.6" round="0.2"/>
      <paint material="wave">
        <plate points="-9 1, -6 3, -3 1, 0 3, 3 1, 6 3, 9 1, 9 -1, 6 1, 3 -1, 0 1, -3 -1, -6 1, -9 -1" thickness="4"
              copies="2" step="0 -4.4 0"/>
      </paint>
    </group>
    <ball at="0 6.2 1" radius="2 2 1.5" material="brass"/>
    <ball at="4.4 7 1.2" radius="0.45" mirror="true" material="brass"/>
  </group>

  <icon size="112"><change part="item" turn="-4 -18 8"/></icon>
</model>
