<!-- A throwing knife of one piece, with a corded tang and a ring. -->
<model format="1" views="front" pitch="32" density="8" feet="4" library="materials" colour_step="8">
  <group name="item" at="0 1.3 0" turn="-58 22 -90">
    <group scale="1 1 0.3" material="steel"><lathe points="0.45 -1.5, 1.45 2, 1.1 5, 0.02 9.5" sides="4"
          turn="0 45 0"/></group>
    <box at="0 -3.4 0" size="1.2 5 0.6" round="0.2" material="iron"/>
    <ring at="0 -5.4 0" radius="0.5" thickness="0.7" turn="0 0 12" copies="7" step="0 0.6 0" material="cord"/>
    <ring at="0 -7.4 0" radius="1.3" thickness="0.7" turn="90 0 0" material="iron"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
