<!-- A mace with six flanges on an iron-shod haft. -->
<model format="1" views="front" pitch="32" density="8" feet="3">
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
  <material name="oak" colour="#885830" gloss="0.35">
    <mottle size="0.5 7 0.5" share="0.5" height="0.08" colour="#482c14"/>
    <edges size="1" share="0.15" colour="#b88c58" opacity="0.6"/>
    <grime share="0.45" colour="#1c1008"/>
  </material>
  <material name="wrap" colour="#843a22" gloss="0.4">
    <edges size="0.6" share="0.08" colour="#b06c40" opacity="0.6"/>
    <grime share="0.45" colour="#1c0c08"/>
  </material>

  <group name="item" at="0 3 0" turn="-58 22 -90">
    <limb points="0 -13 0 0.85, 0 8 0 0.95" material="oak"/>
    <ring at="0 -12 0" radius="0.85" thickness="0.7" turn="0 0 12" copies="11" step="0 0.62 0" material="wrap"/>
    <lathe points="0.6 -14.4, 1.5 -13.6, 1.1 -12.6" round="0.1" material="iron"/>
    <lathe points="1.05 1, 1.4 1.5, 1.1 2.2, 1.2 4, 1.7 5, 1.7 12, 0.9 13, 0.1 15" round="0.08" material="iron"/>
    <ring at="0 1.4 0" radius="1.3" thickness="0.6" copies="2" step="0 -6.2 0" material="brass"/>
    <plate points="1 4, 2.6 5.6, 3.1 7.6, 4.7 9.4, 3.2 10.6, 2.4 12.2, 1 13" thickness="0.45" round="0.16" copies="6"
          spin="0 60 0" material="steel"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 12 0"/></icon>
</model>
