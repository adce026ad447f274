<!-- A throwing knife of one piece, with a corded tang and a ring. -->
<model format="1" views="front" pitch="32" density="8" feet="4">
  <material name="steel" colour="#b4bcc8" gloss="0.62" metal="0.6">
    <mottle size="0.4 5 0.4" share="0.4" colour="#8890a0" opacity="0.6"/>
    <spots size="1.6" share="0.1" colour="#70543c" opacity="0.55" gloss="0.2"/>
    <edges size="0.8" share="0.3" colour="#f0f4f8" opacity="0.7"/>
    <grime share="0.35" colour="#30302f"/>
  </material>
  <material name="iron" colour="#7c7e86" gloss="0.55" metal="0.55">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <mottle size="2" share="0.25" height="0.03" colour="#70482c" opacity="0.7" gloss="0.15" metal="0.1"/>
    <edges size="0.8" share="0.25" colour="#c8ccd0" opacity="0.7"/>
    <grime share="0.4" colour="#201c1a" gloss="0.1"/>
  </material>
  <material name="cord" colour="#d4c094">
    <mottle size="0.4" colour="#98804c"/>
  </material>

  <group name="item" at="0 1.3 0" turn="-58 22 -90">
    <group scale="1 1 0.3" material="steel"><lathe points="0.45 -1.5, 1.45 2, 1.1 5, 0.02 9.5" sides="4"
          turn="0 45 0"/></group>
    <box at="0 -3.4 0" size="1.2 5 0.6" round="0.2" material="iron"/>
    <ring at="0 -5.4 0" radius="0.5" thickness="0.7" turn="0 0 12" copies="7" step="0 0.6 0" material="cord"/>
    <ring at="0 -7.4 0" radius="1.3" thickness="0.7" turn="90 0 0" material="iron"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
