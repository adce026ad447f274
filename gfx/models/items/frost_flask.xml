<!-- A faceted flask that has grown spikes of ice. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="ice" colour="#78c4f0" glow="#184870" gloss="0.9">
    <cracks size="2.5" share="0.3" colour="#f0fcff" glow="#6098b8"/>
  </material>
  <material name="rime" colour="#e8f8ff" glow="#385868" gloss="0.8"/>

  <group name="item" at="0 0 0" turn="0 0 0">
    <lathe points="1.6 0, 4 3.2, 3.4 6, 1 8.2" sides="6" material="ice"/>
    <group at="0 4 0" material="rime"><lathe points="0.9 3, 0.03 6.4" sides="4" turn="0 0 50" copies="3" spin="0 0 34"
          mirror="true"/></group>
    <lathe points="1.5 7.6, 1.1 9, 1.7 9.6" material="silver"/>
    <lathe points="0.8 9.6, 1.2 10.6, 0.03 12.6" sides="4" material="rime"/>
    <box at="0 4 3.9" size="0.4 4.2 0.5" material="rime"/>
    <group at="0 4 3.9"><box size="0.4 4.2 0.5" turn="0 0 60" mirror="true" material="rime"/></group>
  </group>

  <icon size="112"><change part="item" turn="8 0 -8"/></icon>
</model>
