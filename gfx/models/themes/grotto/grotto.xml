<!-- What the grotto is made of: bedded rock that no mason has touched, and what grows on it. -->
<library>
  <material name="rock" colour="#948cb8" second="#8890a4" vary="0.26" gloss="0.1">
    <facets size="20 12" height="4.6" shade="0.1"/>
    <facets size="7 4" height="1.3" shade="0.1"/>
    <bumps size="33 2.6" octaves="4" height="0.4" shade="0.35"/>
    <spots size="14 7" octaves="6" share="0.35" soft="0.06" height="-0.3" shade="-0.1"/>
    <spots size="25 9" octaves="5" share="0.25" soft="0.6" colour="#a89890" opacity="0.45"/>
    <bumps size="1" octaves="2" height="0.08" shade="0.2"/>
  </material>
  <material name="pebble" colour="#a89cb0" second="#988c80" vary="0.35" gloss="0.15">
    <facets size="3" height="0.6" shade="0.1"/>
    <bumps size="1" octaves="2" height="0.06" shade="0.25"/>
  </material>
  <material name="cleft" colour="#3c3448"><bumps size="5" height="1.4" shade="0.8"/></material>
  <material name="calcite" colour="#b4a8b4" second="#a098b8" vary="0.12" gloss="0.6">
    <bumps size="1.6 14" octaves="3" height="0.6" shade="0.3"/>
    <bumps size="9 1.4" octaves="2" height="0.14" shade="0.14"/>
    <spots size="4 20" share="0.3" soft="0.7" colour="#b8885c" opacity="0.6"/>
  </material>
  <material name="root" colour="#94704c" second="#786048" vary="0.2" gloss="0.1">
    <bumps size="0.7 5" octaves="3" height="0.3" shade="0.7"/>
    <spots size="5" share="0.25" soft="0.5" colour="#5c7848" opacity="0.7"/>
  </material>
  <material name="timber" colour="#88705c" second="#706054" vary="0.25">
    <bumps size="3 30" height="0.45" shade="0.6"/>
    <bumps size="0.5 12" octaves="2" height="0.12" shade="0.4"/>
    <spots size="1.1 26" octaves="3" share="0.1" soft="0.08" height="-0.35" shade="-0.65"/>
  </material>
  <material name="rope" colour="#988460"><bumps size="0.6" octaves="1" height="0.15" shade="0.5"/></material>
  <material name="moss" colour="#3c7458">
    <spots size="4" share="0.4" soft="0.6" colour="#68a060"/>
    <bumps size="1.6" octaves="2" height="0.5" shade="0.4"/>
    <bumps size="0.45" octaves="2" height="0.2" shade="0.6"/>
  </material>
  <material name="spore" colour="#90f8a0" luminous="0.6"/>
  <material name="cap" colour="#48a878" second="#38988c" vary="0.2" gloss="0.4" luminous="0.14">
    <bumps size="5 0.7" octaves="2" height="0.1" shade="0.6"/>
  </material>
  <material name="gill" colour="#a0f8a8" luminous="0.7"><bumps size="0.45 6" octaves="1" height="0.2" shade="1"/></material>
  <material name="amethyst" colour="#9858e0" second="#7860e8" vary="0.25" gloss="1" luminous="0.5">
    <bumps size="2 7" octaves="2" shade="0.7"/>
    <spots size="3 1.4" octaves="3" share="0.14" soft="0.3" colour="#e0c8ff" opacity="0.7"/>
  </material>
  <material name="glint" colour="#e0c0ff" luminous="0.8"/>

  <!-- Stains: white would change nothing. -->
  <material name="shade" colour="#9890b0"/>
  <material name="seep" colour="#98a8b0" gloss="0.6"/>

  <motif name="face">
    <lay material="cleft" height="-6.5"/>
    <lay material="rock" band="-8 78" bevel="4.6 3.6" profile="straight" wobble="2.6 20" ragged="0.7 4" chips="4 8">
      <cobbles columns="3" rows="6" gap="0" jut="2.2" tilt="0.7" cracked="0.3"/>
    </lay>
    <emboss height="1.1"><patches size="25 8" octaves="5" share="0.4" soft="0.08"/></emboss>
  </motif>
  <motif name="growth">
    <stain material="shade" opacity="0.7"><patches size="25 20" octaves="5" share="0.4" soft="0.8" hollows="0.2" level="-1"/></stain>
    <stain material="seep" band="-40 60" fade="40" opacity="0.8"><patches size="4 35" share="0.35" soft="0.4"/></stain>
    <stain material="shade" band="-30 12" fade="16"/>
    <emboss material="moss" band="42 130" fade="34" height="0.4" opacity="0.9">
      <patches size="12.5 7" octaves="6" share="0.44" soft="0.2" hollows="0.12" level="-1.5"/>
    </emboss>
  </motif>

  <!-- It grows up from the origin, 20 high. -->
  <motif name="crystal">
    <heap material="amethyst" polygon="-2 2 -2.9 -15 0 -20 2.9 -15.6 2 2" height="3.4" bevel="1.7 2.4" profile="straight" slope="0 -0.12"/>
    <paint material="glint" line="-0.5 -2 -1.2 -14.6 0 -19.4 1.2 -15" width="0.1 0.35" opacity="0.7"/>
  </motif>
  <motif name="cluster">
    <group motif="crystal" turn="-62" scale="0.6"/>
    <group motif="crystal" turn="58" scale="0.68" at="1 0"/>
    <group motif="crystal" turn="-30" scale="0.9" at="-1 0" lift="0.4"/>
    <group motif="crystal" turn="27" scale="0.98" at="2 1" lift="0.6"/>
    <group motif="crystal" turn="-4" scale="1.25" lift="0.8"/>
    <group motif="crystal" turn="-38" scale="0.45" at="-1 3" lift="5"/>
    <group motif="crystal" turn="20" scale="0.55" at="1 4" lift="5"/>
  </motif>

  <!-- A bracket fungus, 16 wide. -->
  <motif name="bracket">
    <heap material="gill" polygon="-7.4 0 7.4 0 4.4 2.4 0 4.2 -4.4 2.4" smooth="yes" height="3" bevel="2" slope="0 -0.4"/>
    <heap material="cap" polygon="-8 0.6 -8 0.6 -5.6 -2.6 0 -4 5.6 -2.6 8 0.6 8 0.6 0 0.9" smooth="yes" wobble="0.5 4" height="5.4" bevel="2.6 2" slope="0 0.4"/>
    <paint material="spore" line="-7.4 0.4 0 0.8 7.4 0.4" smooth="yes" width="0.5" wobble="0.4 4"/>
  </motif>

  <!-- It hangs from the origin, 20 long. -->
  <motif name="dripstone">
    <heap material="calcite" polygon="-3.4 -2 3.4 -2 1.9 6 1 14 0 20 -0.9 13 -2 6" wobble="0.35 3" height="2" bevel="3 2.6"/>
  </motif>

  <!-- It winds down from the origin, 60 long. -->
  <motif name="taproot">
    <heap material="root" line="0 -4 2 10 -2 22 1 34 -3 46 -1 60" smooth="yes" width="5 0.5" wobble="0.9 8" height="2.6" bevel="2.5"/>
    <heap material="root" line="1 12 7 19 8 29 13 38" smooth="yes" width="2.4 0.3" wobble="0.8 6" height="1.4" bevel="1.2"/>
    <heap material="root" line="-1 24 -7 29 -9 39 -13 44" smooth="yes" width="1.9 0.3" wobble="0.8 6" height="1.2" bevel="1"/>
    <heap material="root" line="0 36 4 43 4 52" smooth="yes" width="1.2 0.2" wobble="0.6 4" height="1" bevel="0.6"/>
  </motif>

  <motif name="lashing">
    <group repeat="2" spin="90" turn="45">
      <group at="-1 0" repeat="3" step="1 0"><heap material="rope" line="0 -3.4 0 3.4" width="1" height="1" bevel="0.5"/></group>
    </group>
  </motif>
  <!-- Two pit props and a beam, round an opening from 26 to 74. -->
  <motif name="shoring">
    <group at="50 0" mirror="yes">
      <lay material="timber" polygon="22.6 10 28 10 29 72 23.6 72" wobble="0.4 14" height="6" bevel="2.4" chips="1 4"/>
      <lay material="timber" line="24 24 13 12" width="3.2" height="5.4" bevel="1.2"/>
    </group>
    <group at="50 10" turn="89"><lay material="timber" rect="-3.6 -35 3.6 35" wobble="0.4 14" ragged="0.6 3" height="7" bevel="2.2"/></group>
    <group at="50 0" mirror="yes"><group motif="lashing" at="25.4 10.4" lift="7" scale="1.1"/></group>
  </motif>
</library>
