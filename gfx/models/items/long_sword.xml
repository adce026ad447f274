<!-- A long sword: a fullered blade, a wide cross and a wheel pommel set with a garnet. -->
<model format="1" views="front" pitch="32" density="8" feet="7">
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
  <material name="gold" colour="#f0bc48" gloss="0.75" metal="0.8">
    <grime share="0.4" colour="#603410"/>
  </material>
  <material name="wrap" colour="#843a22" gloss="0.4">
    <edges size="0.6" share="0.08" colour="#b06c40" opacity="0.6"/>
    <grime share="0.45" colour="#1c0c08"/>
  </material>
  <material name="wax" colour="#b01c18" gloss="0.6">
    <grime share="0.45" colour="#400404"/>
  </material>

  <group name="item" at="0 3 0" turn="-58 22 -90">
    <group>
      <group scale="1 1 0.32" material="steel"><lathe points="1.45 -9, 1.2 16, 0.85 19.5, 0.02 23" sides="4"
            turn="0 45 0"/></group>
      <cut material="iron"><limb points="0 -8 0.85 0.6, 0 11 0.8 0.4" copies="2" spin="0 180 0"/></cut>
    </group>
    <limb points="0 -9.6 0 0.85, 3 -9.5 0 0.55, 5.8 -8.4 0 0.65" curved="true" mirror="true" material="gold"/>
    <plate points="0 -7.6, 1.3 -9.5, 0 -10.8, -1.3 -9.5" thickness="1.6" round="0.2" material="gold"/>
    <ring at="0 -17 0" radius="0.72" thickness="0.7" turn="0 0 12" copies="11" step="0 0.62 0" material="wrap"/>
    <cylinder at="0 -18.8 -0.7" radius="1.8" height="1.4" round="0.45" turn="90 0 0" material="gold"/>
    <ball at="0 -18.8 0.6" radius="0.9 0.9 0.55" material="wax"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0"/></icon>
</model>
