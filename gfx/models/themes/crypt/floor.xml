<!-- The crypt's floors. A joint runs round each cell, so that a player can count steps. -->
<surface size="512 512" tile="all" library="crypt" seed="12">
  <!-- Floors are seen from all four sides, so the lamp is high. -->
  <light from="-30" elevation="58" ambient="0.42" occlusion="1" edges="0.45" brightness="1.3"/>

  <material name="flag" colour="#aca290" second="#969692" vary="0.24" gloss="0.03">
    <bumps size="18" octaves="5" height="1.1" shade="0.4"/>
    <facets size="9 7" height="1" shade="0.1"/>
    <spots size="17 12" octaves="6" share="0.4" soft="0.05" height="-0.24" shade="-0.06"/>
    <spots size="8" octaves="6" share="0.15" soft="0.06" height="-0.2" shade="-0.08"/>
    <bumps size="1.3" octaves="3" height="0.07" shade="0.2"/>
    <spots size="1" octaves="2" share="0.04" soft="0.1" height="-0.16" shade="-0.3"/>
    <spots size="15" octaves="6" share="0.25" soft="0.6" colour="#86704e" opacity="0.4"/>
  </material>
  <material name="earth" colour="#62584a">
    <bumps size="9" height="0.7" shade="0.6"/>
    <spots size="1.1" octaves="2" share="0.15" soft="0.3" height="0.35" colour="#8c8478"/>
  </material>
  <material name="bronze" colour="#b08c4c" gloss="0.5">
    <spots size="5" octaves="6" share="0.35" soft="0.5" colour="#587868" opacity="0.9"/>
  </material>
  <material name="water" colour="#202c30" gloss="0.3">
    <bumps size="7 5" octaves="2" height="0.5"/>
    <spots size="30 18" octaves="2" share="0.25" soft="0.8" colour="#50646c" opacity="0.7"/>
    <spots size="5 1.6" octaves="2" share="0.03" soft="0.14" colour="#a4b8c0" opacity="0.7"/>
  </material>
  <material name="depths" colour="#849c9c"/>
  <material name="ripple" colour="#5c7078" gloss="0.6"/>
  <material name="wet" colour="#9ca0a0" gloss="0.15"/>

  <lay material="earth" height="-1.3"/>
  <lay material="flag" bevel="1.8 1.1" wobble="0.4 11" ragged="0.7 4" chips="3 7">
    <flagstones count="12" gap="0.6" skew="0.7" corners="3.2" jut="0.35" tilt="0.3" cracked="0.12"/>
  </lay>
  <stain material="grime" opacity="0.6"><patches size="24" octaves="6" share="0.3" soft="0.7" hollows="0.3"/></stain>
  <paint material="earth" opacity="0.7"><patches size="20" octaves="6" share="0.05" soft="0.4" hollows="0.3" level="-0.4"/></paint>

  <variant name="b" seed="1"/>

  <variant name="cracked" seed="2">
    <!-- Something heavy fell here. -->
    <group at="48 52">
      <emboss material="dark" line="-14 -12 -22 -17 -25 -27 -36 -33" width="1.2 0.2" wobble="1 5" height="-1" bevel="0.6"/>
      <emboss material="dark" line="15 -10 24 -20 34 -21 41 -30" width="1.2 0.2" wobble="1 5" height="-1" bevel="0.6"/>
      <emboss material="dark" line="13 14 19 24 29 28 32 38" width="1.2 0.2" wobble="1 5" height="-1" bevel="0.6"/>
      <emboss material="dark" line="-17 10 -27 13 -32 22 -39 24" width="1 0.2" wobble="1 5" height="-1" bevel="0.6"/>
      <lay material="earth" polygon="-23 -8 -12 -21 6 -17 19 -20 26 -2 18 9 16 21 -3 19 -11 24 -21 12" wobble="1 6" height="-2.2"/>
      <heap material="flag" polygon="-23 -8 -12 -21 6 -17 19 -20 26 -2 18 9 16 21 -3 19 -11 24 -21 12" wobble="0.5 6"
            height="-0.4" bevel="0.7" ragged="0.5 3" chips="1.2 4">
        <cobbles columns="5" rows="5" gap="0.4" skew="0.7" corners="1" jut="0.6" tilt="1.1"/>
      </heap>
      <group motif="pebbles" at="-24 22" turn="20"/>
      <group motif="pebbles" at="27 8" turn="110" scale="1.2"/>
      <group motif="pebbles" at="-3 -27" turn="200" scale="0.8"/>
    </group>
  </variant>

  <variant name="mossy" seed="3">
    <stain material="damp" disc="50 50 54" fade="30"><patches size="18" octaves="6" share="0.7" soft="0.8"/></stain>
    <stain material="algae" disc="50 50 54" fade="30"><patches size="16" octaves="6" share="0.55" soft="0.8" hollows="0.3"/></stain>
    <emboss material="moss" disc="50 50 62" fade="36" height="0.7">
      <patches size="15" octaves="6" share="0.32" soft="0.2" hollows="0.6" level="-0.25"/>
    </emboss>
  </variant>

  <variant name="drain" seed="4">
    <stain material="wet" disc="50 50 44" fade="22"><patches size="12" octaves="6" share="0.75" soft="0.7" hollows="0.3"/></stain>
    <group at="50 50">
      <lay material="earth" disc="0 0 26" height="-1.3"/>
      <lay material="flag" disc="0 0 25.4" outline="8.4" height="0.2" bevel="1.2 1" ragged="0.6 3" chips="2 5">
        <wedges centre="0 0" count="10" gap="0.6" jut="0.25" tilt="0.2"/>
      </lay>
      <stain material="rust" disc="0 0 26" fade="8"><patches size="6" octaves="6" share="0.6" soft="0.6"/></stain>
      <lay material="dark" disc="0 0 17" height="-7"/>
      <group repeat="2" spin="90" turn="8">
        <group mirror="yes">
          <lay material="iron" line="3 -15.4 3 15.4" width="2" height="-0.5" bevel="0.8"/>
          <lay material="iron" line="9 -13 9 13" width="2" height="-0.5" bevel="0.8"/>
        </group>
      </group>
      <lay material="iron" disc="0 0 17.4" outline="3" height="0.1" bevel="0.8"/>
      <group repeat="6" spin="60"><emboss material="iron" disc="15.9 0 0.9" height="0.7" bevel="0.9"/></group>
      <emboss material="moss" disc="0 0 40" outline="28" fade="12" height="0.4">
        <patches size="9" octaves="6" share="0.1" hollows="0.5" level="-0.4"/>
      </emboss>
    </group>
  </variant>

  <variant name="seal" seed="5">
    <group at="50 50">
      <lay material="earth" disc="0 0 42.6" height="-1.3"/>
      <lay material="flag" disc="0 0 42" outline="6" height="0.3" bevel="1.1 1" ragged="0.5 3" chips="2 5">
        <wedges centre="0 0" count="16" gap="0.6" jut="0.2" tilt="0.15"/>
      </lay>
      <lay material="dressed" disc="0 0 35.6" height="0.4" bevel="0.9" ragged="0.4 3" chips="1.8 5"/>
      <emboss material="bronze" disc="0 0 34" outline="1.1" height="0.3" bevel="0.5"/>
      <emboss material="bronze" disc="0 0 25" outline="1.1" height="0.3" bevel="0.5"/>
      <group repeat="4" spin="90" scale="1.6">
        <group turn="0"><group motif="glyph1" at="0 -18.1"/></group>
        <group turn="15"><group motif="glyph4" at="0 -18.1"/></group>
        <group turn="30"><group motif="glyph2" at="0 -18.1"/></group>
        <group turn="45"><group motif="glyph5" at="0 -18.1"/></group>
        <group turn="60"><group motif="glyph3" at="0 -18.1"/></group>
        <group turn="75"><emboss material="bronze" disc="0 -18.1 0.8" height="0.5" bevel="0.8"/></group>
      </group>
      <emboss disc="0 0 23.4" height="-1.3" bevel="0.6"/>
      <stain material="grime" disc="0 0 23.4"/>
      <group repeat="8" turn="22.5" spin="45">
        <heap material="bronze" polygon="8 -2.4 13 -2.8 16 0.6 22 0 16.6 3.2 12.6 0.8 8 2.4" smooth="yes" bevel="1.2 0.8"/>
      </group>
      <group repeat="8" spin="45">
        <heap material="dressed" polygon="0 0 10 -3.6 23.6 0 10 3.6" height="1.4" bevel="3.4 2.2" profile="straight"/>
      </group>
      <lay material="bronze" disc="0 0 10.4" height="1.6" bevel="0.7"/>
      <lay material="rubble" disc="0 0 9.1" height="0.2"/>
      <group motif="skull" scale="1.25" lift="-1.5"/>
      <emboss material="dark" line="-31 19 -23 16 -19 10 -12 9" width="0.7 0.15" wobble="0.9 4" height="-0.6" bevel="0.3"/>
      <stain material="grime" disc="0 0 44" fade="6" opacity="0.8"><patches size="14" octaves="6" share="0.4" soft="0.7"/></stain>
    </group>
  </variant>

  <variant name="pool" seed="6">
    <!-- The flags have sunk, and water stands in the hollow and in the joints round it. -->
    <emboss disc="50 50 50 47" fade="32" wobble="5 24" height="-3.4"/>
    <stain material="wet" disc="50 50 50" fade="10"><patches size="10" octaves="6" share="0.2" soft="0.5" hollows="0.8" level="-0.1"/></stain>
    <emboss material="moss" disc="50 50 49" fade="10" height="0.2" opacity="0.8">
      <patches size="9" octaves="6" share="0.05" soft="0.3" hollows="0.25" level="-0.6"/>
    </emboss>
    <group motif="thigh" at="58 56" turn="-35" lift="-3.4"/>
    <!-- Water dims what lies under it, the more the deeper it is, and then lends it a smooth face. -->
    <stain material="depths" disc="50 50 47" fade="4"><patches size="50" share="0" soft="0.1" hollows="1.6" level="-1.3"/></stain>
    <heap material="water" disc="50 50 46" fade="4" height="-1.4" opacity="0.6"/>
    <group at="41 42">
      <emboss material="ripple" disc="0 0 3" outline="1.2" fade="0.6" height="0.3" opacity="0.5"/>
      <emboss material="ripple" disc="0 0 7" outline="1.5" fade="0.75" height="0.3" opacity="0.35" wobble="0.2 6"/>
      <emboss material="ripple" disc="0 0 12" outline="1.8" fade="0.9" height="0.3" opacity="0.2" wobble="0.3 6"/>
    </group>
  </variant>
</surface>
