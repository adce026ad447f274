<!-- A sword of ice: a jagged blade, with icicles for a cross. -->
<model format="1" views="front" pitch="32" density="5" feet="7" colour_step="10" library="materials">
  <material name="ice" colour="#78c4f0" glow="#184870" gloss="0.9">
    <cracks size="2.5" share="0.3" colour="#f0fcff" glow="#6098b8"/>
  </material>

  <group name="item" at="0 3 0" turn="-70 22 -90">
    <group material="ice">
      <group scale="1 1 0.4"><lathe points="1.4 -8, 1.7 -3, 1.4 1, 1.9 10, 0.03 21" sides="4" turn="0 45 0"/></group>
      <plate points="1.4 -6, 4.2 -0.6, 1.4 -2.6" thickness="0.4" round="0.08" copies="3" step="0 5 0" mirror="true"/>
      <lathe at="0 -9.4 0" points="1.1 0, 1.2 4, 0.03 7.6" sides="5" turn="0 0 -72" mirror="true"/>
      <lathe points="0.03 -20, 1.6 -17.4, 0.7 -15.8" sides="5"/>
    </group>
    <plate points="0 -6.4, 2.6 -9.2, 0 -11, -2.6 -9.2" thickness="3.6" round="0.3" material="silver"/>
    <ring at="0 -15.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="8" step="0 0.62 0" material="silver"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
