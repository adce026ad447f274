<!-- What the items are made of. -->
<materials format="1">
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
  <material name="brass" colour="#d0a044" gloss="0.62" metal="0.7">
    <mottle size="1.5" share="0.3" colour="#8c6428" opacity="0.6"/>
    <edges size="0.7" share="0.2" colour="#f8dc90" opacity="0.6"/>
    <grime share="0.42" colour="#34381c" gloss="0.1"/>
  </material>
  <material name="gold" colour="#f0bc48" gloss="0.75" metal="0.8">
    <grime share="0.4" colour="#603410"/>
  </material>
  <material name="silver" colour="#ccd0dc" gloss="0.75" metal="0.75">
    <grime share="0.42" colour="#30303c"/>
  </material>
  <material name="ash" colour="#b08450" gloss="0.3">
    <mottle size="0.4 8 0.4" share="0.5" height="0.04" colour="#644020"/>
    <grime share="0.4" colour="#281808"/>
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
  <material name="hide" colour="#986034" gloss="0.35">
    <mottle size="3" share="0.45" height="0.12" colour="#643818"/>
    <cracks size="1.3" share="0.25" height="-0.02" colour="#502c14" opacity="0.5"/>
    <edges size="0.9" share="0.15" colour="#c8945c" opacity="0.7"/>
    <grime share="0.4" colour="#241208"/>
  </material>
  <material name="strap" colour="#50301c" gloss="0.4">
    <edges size="0.7" share="0.15" colour="#8c603c" opacity="0.7"/>
    <grime share="0.4" colour="#140a04"/>
  </material>
  <material name="cord" colour="#d4c094">
    <mottle size="0.4" colour="#98804c"/>
  </material>
  <material name="lining" colour="#1c1410"/>
  <material name="cork" colour="#b88c58">
    <spots size="0.4" share="0.3" height="-0.04" colour="#684424"/>
  </material>
  <material name="parchment" colour="#e4d0a0" gloss="0.1">
    <mottle size="3.5" share="0.35" height="0.1" colour="#b8945c" opacity="0.8"/>
    <grime share="0.35" colour="#604420"/>
  </material>
  <material name="wax" colour="#b01c18" gloss="0.6">
    <grime share="0.45" colour="#400404"/>
  </material>
  <material name="glass" colour="#a4c4cc" gloss="0.95" clear="5"/>
  <material name="feather" colour="#c83424" gloss="0.2">
    <mottle size="3 0.25 3" share="0.5" height="0.04" colour="#781810"/>
  </material>
  <material name="ember" colour="#e03808" glow="#b83404" gloss="0.9">
    <veins size="2.5" share="0.5" colour="#ffb030" glow="#ff9820"/>
  </material>
</materials>
