<!-- What the cistern is built of: glazed brick on a footing of stone, and copper that has gone green. -->
<library>
  <material name="brick" colour="#7cb0a8" second="#7094a8" vary="0.42" gloss="0.35">
    <bumps size="7" octaves="3" height="0.5" shade="0.35"/>
    <spots size="7 4" octaves="5" share="0.2" soft="0.08" height="-0.16" colour="#948670" opacity="0.75"/>
    <bumps size="1" octaves="2" height="0.06" shade="0.2"/>
    <spots size="0.7" octaves="2" share="0.05" soft="0.1" height="-0.12" shade="-0.3"/>
  </material>
  <material name="stone" colour="#a4bab8" second="#8ca6ae" vary="0.2" gloss="0.15">
    <bumps size="10" octaves="4" height="0.7" shade="0.35"/>
    <facets size="3.4 2.4" height="0.3" shade="0.08"/>
    <spots size="7" octaves="6" share="0.18" soft="0.08" height="-0.14" shade="-0.14"/>
    <spots size="0.8" octaves="2" share="0.06" soft="0.1" height="-0.14" shade="-0.3"/>
  </material>
  <material name="mortar" colour="#56625e"><bumps size="6" height="0.6" shade="0.9"/></material>
  <material name="dark" colour="#101818"><bumps size="3" height="0.5" shade="0.8"/></material>
  <material name="copper" colour="#98643c" vary="0.15" gloss="0.8">
    <facets size="1.4" height="0.08" shade="0.15"/>
    <spots size="5 9" octaves="6" share="0.5" soft="0.3" colour="#489884" opacity="0.95" height="0.04"/>
    <spots size="2" octaves="4" share="0.14" soft="0.3" colour="#304840" opacity="0.7"/>
  </material>
  <material name="iron" colour="#505858" vary="0.15" gloss="0.7">
    <facets size="1.3" height="0.14" shade="0.2"/>
    <spots size="4" octaves="6" share="0.45" soft="0.35" colour="#845030" opacity="0.85" height="0.08"/>
  </material>
  <material name="elm" colour="#847c62" second="#68705e" vary="0.3" gloss="0.2">
    <bumps size="3 30" height="0.35" shade="0.6"/>
    <bumps size="0.5 12" octaves="2" height="0.1" shade="0.4"/>
    <spots size="1.1 26" octaves="3" share="0.08" soft="0.08" height="-0.3" shade="-0.65"/>
  </material>
  <material name="weed" colour="#3c6444" gloss="0.5">
    <spots size="3 6" share="0.4" soft="0.6" colour="#6c9048"/>
    <bumps size="0.6 3" octaves="2" height="0.3" shade="0.7"/>
  </material>
  <material name="lime" colour="#d4e0d4" gloss="0.3"><bumps size="0.9 5" octaves="3" height="0.25" shade="0.3"/></material>
  <material name="stream" colour="#58a0a8" gloss="1" luminous="0.1">
    <bumps size="1.2 16" octaves="3" height="0.5" shade="0.9"/>
    <spots size="0.8 9" octaves="3" share="0.25" soft="0.3" colour="#e0f8f8"/>
  </material>
  <material name="foam" colour="#d0ecec" luminous="0.1"><bumps size="1" octaves="2" height="0.3" shade="0.4"/></material>
  <material name="azure" colour="#2c6c98" second="#38909c" vary="0.4" gloss="0.6"/>
  <material name="ivory" colour="#dcdcc4" second="#b8c4b8" vary="0.2" gloss="0.5"/>
  <material name="gold" colour="#e0b050" second="#c88438" vary="0.3" gloss="0.8"/>

  <!-- Stains: white would change nothing. -->
  <material name="grime" colour="#98a4a0"/>
  <material name="wet" colour="#94aca8" gloss="0.6"/>
  <material name="algae" colour="#a0c488" gloss="0.4"/>
  <material name="rust" colour="#d8a478"/>
  <material name="verdigris" colour="#90e8d0"/>

  <motif name="brickwork">
    <lay material="mortar" height="-1"/>
    <lay material="brick" band="0 50" bevel="0.8 0.7" wobble="0.18 10" ragged="0.3 2" chips="1.1 3">
      <courses rows="12" blocks="9" uneven="0.2" gap="0.4" skew="0.15" corners="0.7" jut="0.25" tilt="0.2" cracked="0.03"/>
    </lay>
    <lay material="stone" band="53 71" height="0.8" bevel="1.3 1.1" wobble="0.25 10" ragged="0.4 3" chips="2 4">
      <courses rows="2" blocks="5" uneven="0.5" gap="0.4" corners="1.4" jut="0.3" tilt="0.2"/>
    </lay>
    <lay material="stone" band="49.4 53.2" height="2" bevel="1.5" ragged="0.25 3" chips="1.2 4">
      <courses blocks="4" uneven="0.4" gap="0.3"/>
    </lay>
    <lay material="azure" band="45.6 49.4" height="0.4" bevel="0.4" chips="0.8 2"><courses blocks="20" gap="0.3" jut="0.1"/></lay>
    <group at="0 47.5" repeat="20" step="5 0"><paint material="ivory" line="0 0.8 1.2 0.3 2.5 -0.8 3.8 0.3 5 0.8" smooth="yes" width="0.6" opacity="0.8"/></group>
  </motif>

  <!-- Each cell is one bay of an arcade: a ring of brick on two piers. -->
  <motif name="ring">
    <lay material="mortar" arch="0.4 0.4 99.6 100" rise="24" outline="7.4" height="1"/>
    <lay material="brick" arch="0.8 0.8 99.2 100" rise="23.6" outline="6.6" height="2.4" bevel="0.7" ragged="0.3 2" chips="1 3">
      <wedges centre="50 56" count="33" from="-57" to="57" gap="0.4" jut="0.2" tilt="0.1"/>
    </lay>
    <lay material="stone" polygon="45.6 -1 54.4 -1 53.2 9 46.8 9" height="3.4" bevel="0.9" chips="1.2 4"/>
  </motif>
  <motif name="piers">
    <group at="50 0" mirror="yes">
      <lay material="mortar" rect="42.4 23 51 72" height="0.6"/>
      <lay material="stone" rect="42.6 26 49.6 71" height="2.6" bevel="1.1" ragged="0.3 3" chips="1.5 4">
        <courses rows="5" uneven="0.2" gap="0.35" jut="0.15"/>
      </lay>
      <lay material="stone" rect="41 22.6 49.7 26.4" height="3.6" bevel="1.1" ragged="0.25 3" chips="1 4"/>
    </group>
  </motif>

  <!-- The water has stood at three heights, and left a line at each. -->
  <motif name="tides">
    <stain material="grime" opacity="0.6"><patches size="25 18" octaves="5" share="0.35" soft="0.7"/></stain>
    <stain material="wet" band="-40 52" fade="40"><patches size="3 40" share="0.5" soft="0.35"/></stain>
    <paint material="lime" band="-20 36" fade="24" opacity="0.5"><patches size="2.5 20" octaves="5" share="0.14" soft="0.4"/></paint>
    <stain material="algae" band="38 120" wobble="0.5 10" opacity="0.35"/>
    <paint material="lime" band="36.6 38.8" fade="1" wobble="0.5 10" opacity="0.6"><patches size="6 1" share="0.75" soft="0.6"/></paint>
    <stain material="wet" band="53 120" wobble="0.6 12.5" opacity="0.7"/>
    <paint material="lime" band="55 56.6" fade="0.8" wobble="0.5 12.5" opacity="0.35"><patches size="6 1" share="0.65" soft="0.6"/></paint>
    <stain material="algae" band="59 120" wobble="0.8 5"/>
    <emboss material="weed" band="54 120" fade="16" height="0.3" opacity="0.9">
      <patches size="3 8" octaves="5" share="0.4" soft="0.25" hollows="0.2" level="0.4"/>
    </emboss>
  </motif>

  <motif name="bolt"><emboss material="iron" disc="0 0 0.75" height="0.65" bevel="0.75"/></motif>

  <!-- It is 24 across. -->
  <motif name="wheel">
    <group repeat="6" spin="60">
      <heap material="iron" line="0 0 5 1.4 10.5 0" smooth="yes" width="2 1.5" height="1" bevel="0.9"/>
      <heap material="iron" line="11 0 14 0" width="1.3 2" height="1.4" bevel="0.9"/>
    </group>
    <heap material="copper" disc="0 0 12" outline="2.4" height="1.8" bevel="1.2"/>
    <heap material="copper" disc="0 0 3.2" height="2.2" bevel="1.4"/>
    <heap material="iron" polygon="-1.5 0 -0.8 -1.3 0.8 -1.3 1.5 0 0.8 1.3 -0.8 1.3" height="3.2" bevel="0.4"/>
  </motif>

  <!-- A fish in mosaic, 30 long, that bends round the point 12 below it. -->
  <motif name="fish">
    <lay material="gold" polygon="15 4 8 -3.6 -3 -4.4 -11 2 -17 2 -17 2 -14 6 -14 11.6 -14 11.6 -10 5 -2 2.6 7 4.4" smooth="yes"
         height="0.2" bevel="0.25"><courses rows="11" blocks="19" gap="0.16" jut="0.05"/></lay>
    <lay material="ivory" polygon="3 -4 -5 -8 -4 -3.6" height="0.2" bevel="0.25"><courses rows="3" blocks="5" gap="0.16"/></lay>
    <lay material="ivory" polygon="5 2 -1 6.6 1 1" height="0.3" bevel="0.25"><courses rows="4" blocks="4" gap="0.16"/></lay>
    <paint material="dark" disc="10.2 1.2 0.85"/>
    <paint material="dark" line="7 -2 5.8 0.8 7 3.4" smooth="yes" width="0.4" opacity="0.7"/>
  </motif>
  <!-- It is 48 across. -->
  <motif name="roundel">
    <lay material="mortar" disc="0 0 24" height="-0.3"/>
    <lay material="azure" disc="0 0 20.4" bevel="0.25"><courses rows="26" blocks="24" gap="0.18" skew="0.1" jut="0.06" tilt="0.1"/></lay>
    <lay material="ivory" disc="0 0 22.2" outline="1.7" bevel="0.3"><wedges centre="0 0" count="64" gap="0.2"/></lay>
    <lay material="gold" disc="0 0 23.8" outline="1.5" bevel="0.3"><wedges centre="0 0" count="60" gap="0.2"/></lay>
    <group repeat="2" spin="180"><group motif="fish" at="0 -11.4" scale="0.95"/></group>
    <lay material="ivory" disc="0 0 2.6" height="0.2" bevel="0.3"><wedges centre="0 0" count="6" gap="0.2"/></lay>
  </motif>
</library>
