<!-- What the crypt is built of. A cell is 100 units wide, and a wall 70 high. -->
<library>
  <material name="stone" colour="#bcb19e" second="#a0a2a0" vary="0.26">
    <bumps size="14" octaves="3" height="1.3" shade="0.35"/>
    <facets size="6 4" height="0.9" shade="0.1"/>
    <facets size="2 1.4" height="0.2"/>
    <spots size="9 5" octaves="6" share="0.25" soft="0.1" height="-0.14" shade="-0.1"/>
    <bumps size="1.2" octaves="3" height="0.08" shade="0.22"/>
    <spots size="0.8" octaves="2" share="0.05" soft="0.1" height="-0.14" shade="-0.3"/>
    <spots size="12 7" octaves="6" share="0.25" soft="0.6" colour="#8a7250" opacity="0.45"/>
  </material>
  <!-- Finer stone, for whatever a mason has carved. -->
  <material name="dressed" colour="#b8ae9a" second="#a6a298" vary="0.18">
    <bumps size="9" octaves="5" height="0.3" shade="0.35"/>
    <facets size="2.4 1.6" height="0.12"/>
    <spots size="7" octaves="6" share="0.14" soft="0.08" height="-0.12" shade="-0.12"/>
    <bumps size="0.8" octaves="2" height="0.04" shade="0.18"/>
    <spots size="0.7" octaves="2" share="0.04" soft="0.1" height="-0.12" shade="-0.3"/>
  </material>
  <material name="mortar" colour="#726b60">
    <bumps size="7" height="1.1" shade="0.9"/>
    <bumps size="0.6" octaves="2" height="0.15" shade="0.4"/>
  </material>
  <material name="rubble" colour="#948876" second="#787672" vary="0.35">
    <facets size="2.4" height="0.7"/>
    <bumps size="1.2" octaves="3" height="0.12" shade="0.3"/>
  </material>
  <material name="dark" colour="#181614"><bumps size="3" height="0.5" shade="0.8"/></material>
  <material name="iron" colour="#4e4f52" vary="0.15" gloss="0.8">
    <facets size="1.3" height="0.16" shade="0.2"/>
    <spots size="5" octaves="6" share="0.36" soft="0.35" colour="#644630" opacity="0.8" height="0.05"/>
    <spots size="0.6" octaves="2" share="0.1" height="-0.06" shade="-0.3"/>
  </material>
  <material name="bone" colour="#dccfae" second="#c4b28c" vary="0.08" gloss="0.12">
    <spots size="3" octaves="5" share="0.3" soft="0.6" colour="#8c7448" opacity="0.5"/>
    <bumps size="1" octaves="2" height="0.05" shade="0.1"/>
  </material>
  <material name="oak" colour="#92724e" second="#78644c" vary="0.25" gloss="0.05">
    <bumps size="3 30" height="0.35" shade="0.6"/>
    <bumps size="7 9" octaves="6" shade="0.45"/>
    <bumps size="0.5 12" octaves="2" height="0.1" shade="0.4"/>
    <spots size="1.1 26" octaves="3" share="0.07" soft="0.08" height="-0.3" shade="-0.65"/>
    <spots size="6 16" octaves="5" share="0.3" soft="0.7" colour="#847c70" opacity="0.55"/>
    <facets size="3 7" height="0.3"/>
  </material>
  <material name="moss" colour="#586440">
    <spots size="5" share="0.4" soft="0.6" colour="#7e8650"/>
    <spots size="7" share="0.25" soft="0.5" colour="#3c4c34"/>
    <bumps size="1.6" octaves="2" height="0.4" shade="0.3"/>
    <bumps size="0.45" octaves="2" height="0.2" shade="0.6"/>
  </material>
  <material name="lichen" colour="#c4c4a8"><bumps size="0.6" octaves="2" shade="0.5"/></material>

  <!-- Stains: white would change nothing. -->
  <material name="grime" colour="#a8a094"/>
  <material name="damp" colour="#9ca094" gloss="0.12"/>
  <material name="algae" colour="#bcc8a0"/>
  <material name="rust" colour="#d0ac8c"/>
  <material name="soot" colour="#3c3836"/>

  <motif name="masonry">
    <lay material="mortar" height="-1.6"/>
    <lay material="stone" bevel="1.5 1.2" wobble="0.35 9" ragged="0.5 3" chips="2.4 5">
      <courses rows="6" blocks="4" uneven="0.9" split="0.06" gap="0.35" skew="0.45" corners="2" jut="0.5" tilt="0.3"
               cracked="0.06"/>
    </lay>
  </motif>

  <!-- Water runs down from the vault and creeps up from the floor. -->
  <motif name="weather">
    <stain material="grime" opacity="0.55"><patches size="26 18" octaves="6" share="0.35" soft="0.7"/></stain>
    <stain material="grime" band="-40 44" fade="42" opacity="0.9"><patches size="3.5 40" share="0.5" soft="0.6"/></stain>
    <stain material="grime" band="-20 8" fade="10" opacity="0.7"/>
    <stain material="damp" band="46 120" fade="26"><patches size="12 9" octaves="6" share="0.9" soft="0.6"/></stain>
    <paint material="lichen" band="14 64" fade="20" opacity="0.45">
      <patches size="7" octaves="6" share="0.07" soft="0.08" hollows="-0.06" level="-0.6"/>
    </paint>
    <emboss material="moss" band="50 120" fade="20" height="0.3" opacity="0.85">
      <patches size="12" octaves="6" share="0.06" soft="0.25" hollows="0.4" level="-0.5"/>
    </emboss>
  </motif>

  <motif name="rivet">
    <stain material="rust" line="0 0 0 3.4" width="1.8 0.6" fade="0.7" opacity="0.6"/>
    <emboss material="iron" disc="0 0 0.75" height="0.65" bevel="0.75"/>
  </motif>

  <!-- A skull without its jaw, 9 wide and 11 high, about its middle. -->
  <motif name="skull">
    <heap material="bone" disc="0 -1.2 4.4 4.3" height="4" bevel="4.3 4"/>
    <heap material="bone" polygon="-3.6 0 3.6 0 4.2 2.7 2.3 3.1 2.3 5 -2.3 5 -2.3 3.1 -4.2 2.7" smooth="yes"
          height="3.8" bevel="1.6 1.8"/>
    <group mirror="yes">
      <emboss line="0.5 -0.7 2 -1.3 3.3 -0.6" smooth="yes" width="1.6" height="0.35" fade="0.8"/>
      <emboss line="2 2.3 3.4 1.8" width="1.4" height="0.4" fade="0.7"/>
      <stain material="grime" disc="1.85 0.5 1.9 1.8" fade="0.8"/>
      <emboss polygon="0.5 -0.4 3.1 -1 3.3 1.5 1.7 1.9 0.6 1.3" smooth="yes" height="-2" bevel="1"/>
      <stain material="soot" disc="1.85 0.45 1.35 1.25" fade="0.6"/>
      <heap material="bone" rect="0.03 4.3 0.75 5.8" round="0.3" height="3.8" bevel="0.35"/>
      <heap material="bone" rect="0.8 4.25 1.45 5.65" round="0.3" height="3.6" bevel="0.35"/>
      <heap material="bone" rect="1.5 4.1 2.1 5.35" round="0.3" height="3.2" bevel="0.35"/>
    </group>
    <emboss material="dark" polygon="0 1.4 0.8 3.3 0 3.1 -0.8 3.3" height="-1" bevel="0.4"/>
    <stain material="grime" disc="0 0 5 6" fade="1"><patches size="3" octaves="6" share="0.3" soft="0.6"/></stain>
  </motif>

  <!-- A thigh bone, 18 long, lying along x. -->
  <motif name="thigh">
    <heap material="bone" line="-8 0 0 -0.3 8 0.1" smooth="yes" width="1.5" height="1" bevel="0.75 0.9"/>
    <heap material="bone" line="-8 0 -4 -0.15" width="2.3 1.3" height="1.1" bevel="1.1"/>
    <heap material="bone" line="8 0.1 4 -0.1" width="2.5 1.3" height="1.1" bevel="1.1"/>
    <heap material="bone" disc="-8.7 -1 1.15" height="1.5" bevel="1.15"/>
    <heap material="bone" disc="-8.2 0.6 0.9" height="1.3" bevel="0.9"/>
    <heap material="bone" disc="8.4 -0.7 1.1" height="1.5" bevel="1.1"/>
    <heap material="bone" disc="8.4 0.9 1.1" height="1.5" bevel="1.1"/>
  </motif>

  <motif name="pebbles">
    <heap material="stone" polygon="-2 -1 0.4 -1.8 2.2 -0.4 1.6 1.4 -1.4 1.4" height="1.8" bevel="1.2" wobble="0.3 2"/>
    <heap material="stone" polygon="3 0.4 4.6 -0.2 5.4 1 4.4 1.8 3.2 1.6" height="1.3" bevel="0.7"/>
    <heap material="rubble" disc="-3.8 1 0.9 0.7" height="1.2" bevel="0.7" wobble="0.2 1"/>
  </motif>

  <!-- Letters of the builders' script, 3 high. -->
  <material name="groove" colour="#7c7466"/>
  <motif name="glyph1">
    <emboss material="groove" line="-1 -1.4 1 -1.4 1 0.2 -0.2 0.2 -0.2 1.5 -1 1.5" width="0.6" height="-0.4" bevel="0.3"/>
  </motif>
  <motif name="glyph2">
    <emboss material="groove" line="-1 -1.5 -1 0.3 1 0.3 1 -1.5 1 0.3 0 0.3 0 1.5" width="0.6" height="-0.4" bevel="0.3"/>
  </motif>
  <motif name="glyph3">
    <emboss material="groove" line="1 -1.4 -1 -1.4 0.9 1.4 -1 1.4 -1 0.5" width="0.6" height="-0.4" bevel="0.3"/>
  </motif>
  <motif name="glyph4">
    <emboss material="groove" line="-1 1.5 -1 -0.2 0 -1.5 1 -0.2 1 1.5 0.1 0.6" width="0.6" height="-0.4" bevel="0.3"/>
  </motif>
  <motif name="glyph5">
    <emboss material="groove" line="-1 -0.6 1 -0.6 0.2 -0.6 0.2 -1.5 0.2 1 -0.9 1.5" width="0.6" height="-0.4" bevel="0.3"/>
  </motif>

  <material name="silk" colour="#d0d0cc"/>
  <motif name="strand">
    <group repeat="4" turn="15" spin="20">
      <paint material="silk" line="9.85 -1.74 8.9 0 9.85 1.74" smooth="yes" width="0.14" wobble="0.2 3" opacity="0.6"/>
    </group>
  </motif>
  <!-- It fills the corner between the x and y axes, out to 16. -->
  <motif name="cobweb">
    <paint material="silk" polygon="0 0 14 0 9 5 5 9 0 14" fade="2" opacity="0.08"/>
    <group repeat="5" turn="5" spin="20"><paint material="silk" line="0 0 16 0" width="0.16 0.06" opacity="0.6"/></group>
    <group motif="strand" scale="0.45"/><group motif="strand" scale="0.65"/><group motif="strand" scale="0.85"/>
    <group motif="strand" scale="1.05"/><group motif="strand" scale="1.3"/>
  </motif>
</library>
