<!-- The grotto's walls. -->
<surface size="640 448" tile="sideways" library="grotto" seed="3" jpeg="76">
  <light from="-18" elevation="42" ambient="0.46" occlusion="0.85" edges="0.45" brightness="1.5"/>

  <material name="slab" colour="#9c94a4">
    <facets size="16 11" height="2.2"/>
    <spots size="12 6" octaves="6" share="0.3" soft="0.06" height="-0.2" shade="-0.12"/>
    <bumps size="6" octaves="5" height="0.3" shade="0.3"/>
  </material>
  <material name="ochre" colour="#842410"><spots size="1.2" octaves="3" share="0.25" soft="0.5" colour="#906058"/></material>
  <material name="char" colour="#28222c"><spots size="1.2" octaves="3" share="0.25" soft="0.5" colour="#706468"/></material>
  <material name="shell" colour="#bcac90" second="#988478" vary="0.2" gloss="0.5"><bumps size="1.4" octaves="3" height="0.1" shade="0.3"/></material>

  <!-- A dome of flowstone, 50 wide, with a fringe. -->
  <motif name="tier">
    <group mirror="yes">
      <group motif="dripstone" at="2.6 6" lift="3.4"/><group motif="dripstone" at="7.6 7" scale="0.7" lift="3.6"/>
      <group motif="dripstone" at="12.4 6" scale="0.95" lift="3"/><group motif="dripstone" at="17.4 6.4" scale="0.6" lift="3"/>
      <group motif="dripstone" at="21.4 6" scale="0.8" lift="1.6"/>
    </group>
    <heap material="calcite" polygon="-25 9 -19 -1 0 -6 19 -1 25 9 0 11" smooth="yes" wobble="1.2 6" height="7" bevel="7 5"/>
  </motif>
  <motif name="bearer">
    <paint material="ochre" disc="0 -9.4 1.2 1.4"/>
    <paint material="ochre" polygon="-1.5 -7.8 1.5 -7.8 0.8 -3 -0.8 -3"/>
    <paint material="ochre" line="-2.2 1.6 -0.3 -3.4 1.4 -1.4 1.6 1.6" width="0.9"/>
    <paint material="ochre" line="-2.6 -4.4 -1 -7.4 1 -7.4 3.2 -7 3.8 -11" width="0.7"/>
    <paint material="spore" polygon="3.8 -11 2.8 -12.4 4 -15 5 -12.4" smooth="yes"/>
  </motif>
  <motif name="eye">
    <paint material="slab" polygon="-2.8 0 0 -1.6 2.8 0 0 1.6"/>
    <paint material="glint" disc="0 0 0.7 1.1"/>
  </motif>
  <motif name="hand">
    <paint material="ochre" disc="0 0 1.8 2"/>
    <group turn="-27" repeat="4" spin="18"><paint material="ochre" line="0 -1 0 -5" width="0.85"/></group>
    <paint material="ochre" line="1 0.6 3.6 -0.8" width="0.9"/>
  </motif>
  <!-- One rib of a coiled shell, a quarter turn of them, and the whole. -->
  <motif name="rib">
    <heap material="shell" disc="20 0 7" height="5" bevel="7 6"/>
    <heap material="shell" disc="20 0 7 1.5" height="5.9" bevel="1.5 2.4"/>
  </motif>
  <motif name="quarter">
    <group motif="rib" turn="-75" scale="0.862"/>
    <group motif="rib" turn="-60" scale="0.888"/>
    <group motif="rib" turn="-45" scale="0.915"/>
    <group motif="rib" turn="-30" scale="0.942"/>
    <group motif="rib" turn="-15" scale="0.971"/>
    <group motif="rib" turn="0" scale="1.000"/>
  </motif>
  <motif name="coil">
    <group motif="quarter" turn="20" scale="0.118"/>
    <group motif="quarter" turn="110" scale="0.141"/>
    <group motif="quarter" turn="-160" scale="0.168"/>
    <group motif="quarter" turn="-70" scale="0.201"/>
    <group motif="quarter" turn="20" scale="0.240"/>
    <group motif="quarter" turn="110" scale="0.287"/>
    <group motif="quarter" turn="-160" scale="0.343"/>
    <group motif="quarter" turn="-70" scale="0.410"/>
    <group motif="quarter" turn="20" scale="0.490"/>
    <group motif="quarter" turn="110" scale="0.586"/>
    <group motif="quarter" turn="-160" scale="0.700"/>
    <group motif="quarter" turn="-70" scale="0.837"/>
    <group motif="quarter" turn="20" scale="1.000"/>
  </motif>

  <group motif="face"/>
  <group motif="growth"/>

  <variant name="b" seed="1">
    <heap material="rock" polygon="16 22 40 8 78 14 86 40 62 56 22 50" height="3" bevel="4.6 4.4" profile="straight" wobble="2.6 20" chips="4 8">
      <cobbles columns="3" rows="3" gap="0.2" jut="2" tilt="0.7" cracked="0.3"/>
    </heap>
    <stain material="shade" disc="50 34 40 30" fade="10"><patches size="18 12" octaves="5" share="0.5" soft="0.8"/></stain>
  </variant>
  <variant name="c" seed="2">
    <emboss material="cleft" line="58 -4 50 14 55 28 43 44 46 58 38 74" width="4 1" wobble="2 8" height="-4" bevel="2" profile="straight"/>
    <emboss material="moss" disc="48 40 24 40" fade="20" height="0.4"><patches size="7" octaves="6" share="0.35" hollows="0.2" level="-2"/></emboss>
    <group motif="bracket" at="41 52" scale="0.4" turn="-6" lift="1"/>
    <group motif="bracket" at="45 56" scale="0.55" lift="2"/>
    <group motif="bracket" at="38 59" scale="0.3" lift="2"/>
  </variant>

  <variant name="roots" seed="3">
    <stain material="shade" disc="50 6 40 50" fade="26"/>
    <group motif="taproot" at="30 0" turn="6" scale="0.85" lift="3"/>
    <group motif="taproot" at="68 -4" turn="-7" lift="3"/>
    <group motif="taproot" at="48 0" turn="-3" scale="1.25" lift="3.6"/>
  </variant>

  <variant name="veined" seed="4">
    <emboss material="cleft" line="14 54 30 44 44 42 58 28 72 25 86 14" width="4.6" wobble="2 10" height="-2" bevel="2"/>
    <emboss material="amethyst" line="14 54 30 44 44 42 58 28 72 25 86 14" width="2.4" wobble="2 10" height="1" bevel="0.8" profile="straight">
      <cobbles columns="30" rows="18" gap="0.2" jut="0.3" tilt="0.6"/>
    </emboss>
    <group motif="cluster" at="51 36" turn="-24" scale="0.34" lift="3"/>
  </variant>

  <variant name="fungus" seed="5">
    <emboss material="moss" disc="50 40 42 40" fade="26" height="0.5"><patches size="9" octaves="6" share="0.6" hollows="0.1"/></emboss>
    <paint material="spore" disc="50 40 40 34" fade="20"><patches size="1.2" octaves="2" share="0.06" soft="0.1"/></paint>
    <group lift="3">
      <group motif="bracket" at="63 56" scale="0.9" turn="4"/>
      <group motif="bracket" at="30 52" scale="0.7" turn="-6"/>
      <group motif="bracket" at="44 46" scale="1.35" turn="-2"/>
      <group motif="bracket" at="74 38" scale="0.6" turn="7"/>
      <group motif="bracket" at="58 33" scale="1.6" turn="3"/>
      <group motif="bracket" at="29 30" scale="0.85" turn="-7"/>
      <group motif="bracket" at="43 21" scale="1.1" turn="-4"/>
      <group motif="bracket" at="63 15" scale="0.6" turn="5"/>
    </group>
  </variant>

  <variant name="crystals" seed="6">
    <emboss polygon="22 44 30 18 54 8 76 22 80 48 62 62 34 60" wobble="3 12" height="3" bevel="5" profile="straight"/>
    <lay material="cleft" polygon="27 44 34 21 54 13 72 24 75 47 60 58 37 56" wobble="2 10" height="-7"/>
    <heap material="amethyst" polygon="27 44 34 21 54 13 72 24 75 47 60 58 37 56" outline="3.4" wobble="2 10" height="-1" bevel="1.6 2" profile="straight">
      <cobbles columns="14" rows="13" gap="0.3" jut="0.6" tilt="0.6"/>
    </heap>
    <group motif="cluster" at="58 17" turn="196" scale="0.5" lift="-2"/>
    <group motif="cluster" at="34 50" turn="24" scale="0.6" lift="-1"/>
    <group motif="cluster" at="52 56" scale="1.3" lift="-1"/>
    <heap material="rock" polygon="30 62 44 57 62 58 74 64 72 76 30 76" wobble="1.6 8" height="9" bevel="5 6" profile="straight"/>
  </variant>

  <variant name="painting" seed="7">
    <lay material="slab" polygon="12 20 30 8 70 7 88 18 87 50 66 58 28 58 13 48" wobble="2.4 14" ragged="1 4" height="4" bevel="4 4" profile="straight" chips="3 6"/>
    <!-- Four bearers of fire, and the thing with many eyes. -->
    <paint material="char" polygon="56 47 57 30 63 17 73 14 81 24 83 47 78 43 75 49 70 43 65 49 61 43" smooth="yes" wobble="0.8 4" opacity="0.92"/>
    <paint material="char" line="59 30 53 25 50 28" smooth="yes" width="2.4 0.4"/>
    <group motif="eye" at="70 21"/><group motif="eye" at="64 27"/><group motif="eye" at="76 28"/>
    <group motif="eye" at="70 32" scale="1.3"/><group motif="eye" at="63 37" scale="0.8"/><group motif="eye" at="77 38" scale="0.8"/>
    <group motif="bearer" at="21 45" repeat="4" step="8.6 0.5" scale="1.2"/>
    <group motif="hand" at="27 20" turn="-14"/><group motif="hand" at="37 18" turn="9"/><group motif="hand" at="46 19" turn="20" scale="0.7"/>
  </variant>

  <variant name="fossil" seed="8">
    <lay material="rock" disc="50 35 33 29" wobble="3 14" height="1" bevel="5 4" profile="straight"/>
    <stain material="shade" disc="50 35 30 28" fade="6"/>
    <group motif="coil" at="46 38" lift="3.4"/>
  </variant>

  <variant name="flowstone" seed="9">
    <stain material="seep" disc="50 30 42 70" fade="16"/>
    <heap material="calcite" polygon="38 -6 62 -6 68 30 82 56 88 78 12 78 20 56 32 28" wobble="2 14" height="4" bevel="8 7"/>
    <group motif="tier" at="50 52" scale="1.3" lift="1"/>
    <group motif="tier" at="48 33" lift="5.4"/>
    <group motif="tier" at="51 16" scale="0.8" lift="9"/>
    <group motif="tier" at="50 0" scale="0.62" lift="12"/>
    <stain material="shade" disc="50 40 40 50" fade="8"><patches size="2 20" share="0.4" soft="0.7"/></stain>
  </variant>

  <variant name="shoring" seed="10">
    <lay material="cleft" rect="26 12 74 72" height="-8"/>
    <heap material="pebble" polygon="26 34 44 26 74 38 74 74 26 74" wobble="1 8" height="-2" bevel="2.6 3"><cobbles columns="6" rows="7" gap="0.3" jut="1" tilt="0.6"/></heap>
    <group motif="shoring"/>
    <group at="50 30" turn="82"><lay material="timber" rect="-3 -30 3 30" ragged="0.7 3" height="7.4" bevel="0.7"/></group>
    <group at="50 47" turn="99"><lay material="timber" rect="-3 -30 3 30" ragged="0.7 3" height="7.4" bevel="0.7"/></group>
    <group motif="bracket" at="74 58" scale="0.55" lift="6"/>
  </variant>
</surface>
