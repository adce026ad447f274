<!-- What the grotto's props are made of. -->
<materials format="1">
  <material name="calcite" colour="#948ca0" gloss="0.5">
    <mottle size="1.4 12 1.4" share="0.5" height="0.45" colour="#6c6484"/>
    <mottle size="8 1.2 8" share="0.4" height="0.2" colour="#9c8878" opacity="0.4"/>
    <grime size="2" share="0.5" colour="#403850" opacity="0.8"/>
  </material>
  <material name="rock" colour="#847c94" gloss="0.1">
    <mottle size="4" share="0.5" height="0.6" colour="#686078"/>
    <cracks size="6" share="0.15" height="-0.2" colour="#302838"/>
    <dust share="0.3" colour="#447858"/>
  </material>
  <material name="moss" colour="#34644c"><mottle size="1.5" share="0.45" height="0.3" colour="#5c9058"/></material>
  <material name="amethyst" colour="#6838b0" gloss="1" glow="#401880">
    <mottle size="2 7 2" share="0.45" colour="#9060e0" glow="#7838d0"/>
    <veins size="5" share="0.1" glow="#b888f8"/>
    <edges size="0.6" share="0.5" colour="#e0c8ff" glow="#d0a8ff"/>
  </material>
  <material name="cap" colour="#2c6858" glow="#082c1c" gloss="0.6">
    <mottle size="3" share="0.45" colour="#48387c" glow="#140c30"/>
    <warts size="2.6" share="0.25" height="0.2" colour="#90d898" glow="#78f090"/>
  </material>
  <material name="gill" colour="#58a868" glow="#50d870"><grime share="0.5" colour="#103820" glow="#106030"/></material>
  <material name="stalk" colour="#a0a898" glow="#102c18" gloss="0.2"><mottle size="0.6 8 0.6" share="0.45" height="0.15" colour="#686c78"/></material>
  <material name="root" colour="#886848" gloss="0.1">
    <mottle size="0.6 4 0.6" share="0.5" height="0.15" colour="#544030"/>
    <mottle size="4" share="0.25" colour="#507048"/>
  </material>
</materials>
