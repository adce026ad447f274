<!-- A winged spear with a red binding under its socket. -->
<model format="1" views="front" pitch="32" density="8" feet="8">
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
  <material name="ash" colour="#b08450" gloss="0.3">
    <mottle size="0.4 8 0.4" share="0.5" height="0.04" colour="#644020"/>
    <grime share="0.4" colour="#281808"/>
  </material>
  <material name="strap" colour="#50301c" gloss="0.4">
    <edges size="0.7" share="0.15" colour="#8c603c" opacity="0.7"/>
    <grime share="0.4" colour="#140a04"/>
  </material>
  <material name="feather" colour="#c83424" gloss="0.2">
    <mottle size="3 0.25 3" share="0.5" height="0.04" colour="#781810"/>
  </material>

  <group name="item" at="0 1.5 0" turn="-58 22 -90">
    <limb name="shaft" points="0 -27 0 0.7, 0 13 0 0.75" material="ash"/>
    <lathe name="butt" points="0.2 -29, 0.95 -27.4, 0.9 -25" material="iron"/>
    <ring at="0 -3 0" radius="0.68" thickness="0.7" turn="0 0 12" copies="7" step="0 0.62 0" material="strap"/>
    <ring at="0 9.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="5" step="0 0.55 0" material="feather"/>
    <lathe points="1.05 12.2, 1.05 12.8, 0.85 13, 0.6 18, 0.1 26" material="iron"/>
    <plate points="0 13.4, 2.9 15.2, 0 14.8" thickness="0.3" round="0.15" mirror="true" material="iron"/>
    <group scale="1 1 0.3" material="steel"><lathe points="0.3 16, 1.6 19, 1.3 23, 0.02 29" sides="4"
          turn="0 45 0"/></group>
  </group>

  <icon turn="0 0 -45">
    <change part="item" turn="0 -18 0"/>
    <change part="shaft" points="0 -9 0 0.7, 0 13 0 0.75"/>
    <change part="butt" at="0 18 0"/>
  </icon>
</model>
