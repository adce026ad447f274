<!-- An arrow in flight. -->
<model format="1" pitch="8" density="8" feet="-5">
  <material name="steel" colour="#98a2b0" gloss="0.62" metal="0.6">
    <mottle size="0.4 5 0.4" share="0.4" colour="#707888" opacity="0.6"/>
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
  <material name="cord" colour="#d4c094">
    <mottle size="0.4" colour="#98804c"/>
  </material>
  <material name="feather" colour="#c83424" gloss="0.2">
    <mottle size="3 0.25 3" share="0.5" height="0.04" colour="#781810"/>
  </material>

  <group at="0 8 0" turn="90 0 0">
    <limb points="0 -13 0 0.42, 0 10 0 0.42" material="ash"/>
    <plate points="0.3 -12.2, 2.1 -12.9, 2 -9.4, 1.3 -7.6, 0.3 -6.6" thickness="0.16" round="0.05" copies="4"
          spin="0 90 0" material="feather"/>
    <ring at="0 -6.3 0" radius="0.4" thickness="0.36" copies="3" step="0 0.35 0" material="cord"/>
    <lathe points="0.55 8, 0.45 11" material="iron"/>
    <group>
      <group scale="1 1 0.36" material="steel"><lathe points="1.4 9, 0.02 14.6" sides="4" turn="0 45 0"/></group>
      <cut><ball at="0 8.6 0" radius="1.7 1.6 3"/></cut>
    </group>
  </group>
</model>
