<!-- A short sword with a leaf blade and a bronze hilt. -->
<model format="1" views="front" pitch="32" density="8" feet="5">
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
  <material name="brass" colour="#d0a044" gloss="0.62" metal="0.7">
    <mottle size="1.5" share="0.3" colour="#8c6428" opacity="0.6"/>
    <edges size="0.7" share="0.2" colour="#f8dc90" opacity="0.6"/>
    <grime share="0.42" colour="#34381c" gloss="0.1"/>
  </material>
  <material name="strap" colour="#50301c" gloss="0.4">
    <edges size="0.7" share="0.15" colour="#8c603c" opacity="0.7"/>
    <grime share="0.4" colour="#140a04"/>
  </material>

  <group name="item" at="0 2.2 0" turn="-58 22 -90">
    <group scale="1 1 0.3" material="steel"><lathe points="1.45 -6, 1.25 -1, 1.7 7, 1.35 11.5, 0.02 16.5" sides="4"
          turn="0 45 0"/></group>
    <plate points="-3.6 -5.4, -3.2 -6.7, 0 -7.3, 3.2 -6.7, 3.6 -5.4, 1 -5.7, 0 -4.6, -1 -5.7" thickness="1.2"
          round="0.25" material="brass"/>
    <ball at="2.3 -6.2 0.8" radius="0.35" mirror="true" material="iron"/>
    <ring at="0 -12.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="9" step="0 0.62 0" material="strap"/>
    <ball at="0 -13.9 0" radius="1.9 1.25 1.3" material="brass"/>
    <ball at="0 -15.2 0" radius="0.5" material="iron"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
