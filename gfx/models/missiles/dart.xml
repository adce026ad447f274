<!-- A trap's dart: a poisoned needle with a brass weight and a tuft. -->
<model format="1" pitch="8" density="8" feet="-7">
  <material name="steel" colour="#98a2b0" gloss="0.62" metal="0.6">
    <mottle size="0.4 5 0.4" share="0.4" colour="#707888" opacity="0.6"/>
    <spots size="1.6" share="0.1" colour="#70543c" opacity="0.55" gloss="0.2"/>
    <edges size="0.8" share="0.3" colour="#f0f4f8" opacity="0.7"/>
    <grime share="0.35" colour="#30302f"/>
  </material>
  <material name="brass" colour="#d0a044" gloss="0.62" metal="0.7">
    <mottle size="1.5" share="0.3" colour="#8c6428" opacity="0.6"/>
    <edges size="0.7" share="0.2" colour="#f8dc90" opacity="0.6"/>
    <grime share="0.42" colour="#34381c" gloss="0.1"/>
  </material>
  <material name="bane" colour="#78b030" gloss="0.4"><mottle size="3 0.3 3" colour="#386014"/></material>

  <group at="0 8 0" turn="90 0 0">
    <lathe points="0.45 0, 0.35 4, 0.02 8" material="steel"/>
    <limb points="0 5 0 0.36, 0 7.6 0 0.1" material="bane"/>
    <lathe points="0.4 -4, 0.9 -1.5, 1 0.4, 0.5 1.4" round="0.05" material="brass"/>
    <plate points="0.2 -6.4, 2.3 -7.6, 1.9 -5, 0.3 -2.8" thickness="0.16" round="0.05" turn="0 45 0" copies="4"
          spin="0 90 0" material="bane"/>
  </group>
</model>
