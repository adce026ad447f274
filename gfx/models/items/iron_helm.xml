<!-- A riveted helm with a nasal and cheek plates. -->
<model format="1" views="front" pitch="20" density="8" feet="4">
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
  <material name="lining" colour="#1c1410"/>

  <group name="item" at="0 5.6 0" turn="0 -22 0">
    <group material="steel">
      <lathe points="5.5 -5.6, 5.3 -2, 5.3 1.5, 4.1 5, 0.2 8" curved="true"/>
      <cut material="lining"><lathe points="5 -7, 4.7 1, 2 5"/></cut>
      <cut material="iron" blend="0.2">
        <ball at="2.2 -0.8 5" radius="1.9 1.05 2.5" turn="0 0 10" mirror="true"/>
        <plate points="-1.5 -0.8, 1.5 -0.8, 1.3 -3.4, 2.4 -6, -2.4 -6, -1.3 -3.4" at="0 0 5" thickness="4"/>
      </cut>
    </group>
    <lathe points="5.45 0.7, 5.3 1.9" round="0.18" material="brass"/>
    <limb points="0 2 5.2 0.4, 0 5 4.1 0.4, 0 8 0.2 0.4" curved="true" copies="4" spin="0 90 0" material="brass"/>
    <plate points="-0.8 1.6, 0.8 1.6, 0.45 -1, 0.7 -3, 0 -3.7, -0.7 -3, -0.45 -1" at="0 0 5.5" thickness="0.3"
          round="0.15" material="brass"/>
    <ball at="0 1.3 5.55" radius="0.33" copies="16" spin="0 22.5 0" material="iron"/>
    <ball at="0 -4.7 5.4" radius="0.3" pivot="0 0 -5.4" turn="0 36 0" copies="13" spin="0 24 0" material="brass"/>
    <lathe points="0.8 7.7, 0.4 8.6, 0.05 9.8" material="brass"/>
  </group>

  <icon><change part="item" turn="6 -22 0"/></icon>
</model>
