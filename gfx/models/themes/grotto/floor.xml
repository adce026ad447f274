<!-- The grotto's floors: trodden earth, with the rock showing through. -->
<surface size="448 448" tile="all" library="grotto" seed="8" jpeg="76">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.45" brightness="1.35"/>
  <material name="earth" colour="#605868">
    <bumps size="20" octaves="5" height="1.6" shade="0.5"/>
    <spots size="1.6" octaves="2" share="0.16" soft="0.25" height="0.45" colour="#9490a8"/>
    <bumps size="0.7" octaves="2" height="0.12" shade="0.4"/>
  </material>
  <material name="shelf" colour="#8c88ac" second="#808898" vary="0.2" gloss="0.1">
    <facets size="11" height="1.3" shade="0.1"/>
    <spots size="14" octaves="6" share="0.4" soft="0.05" height="-0.3" shade="-0.1"/>
    <bumps size="1.2" octaves="3" height="0.08" shade="0.25"/>
  </material>
  <material name="water" colour="#105048" gloss="0.2" luminous="0.3">
    <bumps size="9 7" octaves="2" height="0.9" shade="0.7"/>
    <spots size="20" octaves="3" share="0.4" soft="0.8" colour="#08242c"/>
    <spots size="1.2" octaves="1" share="0.03" soft="0.2" colour="#c0ffd0"/>
  </material>
  <motif name="toadstool">
    <heap material="cap" disc="0 0 3.4" wobble="0.4 3" height="4.4" bevel="3.4 2.4"/>
    <paint material="spore" disc="0 0 3.3" outline="0.5" wobble="0.4 3"/>
    <paint material="spore" disc="0 0 2.6"><patches size="0.9" octaves="1" share="0.2"/></paint>
  </motif>

  <lay material="earth"/>
  <heap material="shelf" height="0.9" bevel="4 1.8" wobble="3 20" ragged="2 6" chips="4 8">
    <cobbles columns="4" rows="4" gap="1.6" corners="5" jut="1.2" tilt="0.4" cracked="0.3"/>
  </heap>
  <heap material="pebble" height="0.3" bevel="1.8 1.6" wobble="0.6 4"><cobbles columns="14" rows="14" gap="3" corners="2" jut="1.1" tilt="0.5"/></heap>
  <stain material="shade" opacity="0.6"><patches size="25" octaves="5" share="0.35" soft="0.8"/></stain>
  <emboss material="moss" height="0.3" opacity="0.85"><patches size="14" octaves="6" share="0.24" hollows="0.2"/></emboss>

  <variant name="b" seed="1">
    <heap material="pebble" disc="50 50 36" wobble="6 16" height="1.4" bevel="2.6 2.6"><cobbles columns="7" rows="7" gap="3.4" corners="3" jut="1.6" tilt="0.5"/></heap>
  </variant>

  <variant name="mossy" seed="2">
    <emboss material="moss" disc="50 50 52" fade="30" height="0.6"><patches size="14" octaves="6" share="0.65" hollows="0.15"/></emboss>
    <group at="40 54" repeat="7" step="4 -1.4" spin="137"><group motif="toadstool" at="17 0" scale="0.45" lift="1.6"/></group>
  </variant>

  <variant name="pool" seed="3">
    <lay material="calcite" disc="50 50 40 37" wobble="5 20" height="1.4" bevel="3 1.6"/>
    <lay material="calcite" disc="50 50 36 33" wobble="5 20" height="0.6"/>
    <stain material="seep" disc="50 50 36 33" wobble="5 20"/>
    <lay material="water" disc="50 50 35 32" wobble="5 20" fade="5" height="0.2"/>
    <paint material="spore" disc="44 46 5" outline="0.5" opacity="0.4"/>
    <paint material="spore" disc="44 46 11" outline="0.5" opacity="0.2"/>
  </variant>

  <variant name="ring" seed="4">
    <emboss material="moss" disc="50 50 45" outline="22" fade="8" height="0.5"><patches size="8" octaves="5" share="0.8"/></emboss>
    <group at="50 50">
      <group repeat="11" spin="32.7"><group motif="toadstool" at="33 0" scale="1.3"/></group>
      <group repeat="9" spin="40" turn="14"><group motif="toadstool" at="38 0" scale="0.7" lift="0.6"/></group>
      <group repeat="7" spin="51" turn="20"><group motif="toadstool" at="27 0" scale="0.6" lift="0.8"/></group>
    </group>
  </variant>

  <variant name="crystals" seed="5">
    <emboss material="cleft" line="14 66 32 54 50 54 64 38 86 30" width="9" wobble="3 12" height="-1.4" bevel="3"/>
    <emboss material="amethyst" line="14 66 32 54 50 54 64 38 86 30" width="5" wobble="3 12" height="1.4" bevel="1.4" profile="straight">
      <cobbles columns="20" rows="12" gap="0.4" jut="0.4" tilt="0.6"/>
    </emboss>
    <group motif="cluster" at="42 52" turn="-20" scale="0.8" lift="1"/>
    <group motif="cluster" at="62 44" turn="140" scale="0.7" lift="1"/>
  </variant>

  <variant name="boards" seed="6">
    <lay material="cleft" rect="12 10 88 90" round="10" wobble="3 12" height="-6"/>
    <group at="50 24" repeat="2" step="0 52" turn="90"><lay material="timber" rect="-3 -42 3 42" height="1.6" bevel="2"/></group>
    <lay material="timber" rect="12 8 88 92" height="3" bevel="0.9" wobble="0.7 16" ragged="0.8 4">
      <courses rows="7" upright="yes" uneven="0.4" gap="1.4" skew="1" jut="0.3" tilt="0.2"/>
    </lay>
    <group at="0 24" repeat="2" step="0 52"><group motif="lashing" at="17.4 0" repeat="7" step="10.9 0" lift="3"/></group>
  </variant>
</surface>
