<!-- A key that is one spray of violet crystal. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <material name="crystal" colour="#b078f0" glow="#402078" gloss="0.95">
    <edges size="0.4" share="0.3" colour="#f8e8ff"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="crystal">
      <lathe points="0.9 -4, 0.85 6.6, 0.03 8.6" sides="5"/>
      <group at="0 -3.4 0"><lathe points="0.6 0, 1.3 3.2, 0.03 5" sides="5" turn="0 0 76" copies="5"
            spin="0 0 52"/></group>
      <lathe at="0 5.6 0" points="0.7 0, 0.7 2.6, 0.03 3.8" sides="5" turn="0 0 -90"/>
      <lathe at="0 3.4 0" points="0.6 0, 0.6 1.8, 0.03 2.8" sides="5" turn="0 0 -90"/>
    </group>
    <ring at="0 -1.4 0" radius="1" thickness="0.7" material="silver"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
