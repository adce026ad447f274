<!-- The crypt's walls. The eye, and the rim of a wall's fire basket, are at y = 25. -->
<surface size="640 448" tile="sideways" library="crypt" seed="4">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>

  <material name="cloth" colour="#8e3830">
    <bumps size="5 60" octaves="2" height="1.5"/>
    <bumps size="7 4" octaves="3" height="0.25" shade="0.25"/>
    <bumps size="0.25 3" octaves="1" shade="0.3"/>
    <bumps size="3 0.25" octaves="1" shade="0.3"/>
    <spots size="9 14" octaves="6" share="0.3" soft="0.7" colour="#9c7060" opacity="0.5"/>
  </material>
  <material name="thread" colour="#ccae70">
    <bumps size="2 0.25" octaves="1" shade="0.5"/>
    <spots size="2.4" octaves="5" share="0.3" soft="0.4" colour="#7c3c2c" opacity="0.9"/>
  </material>
  <material name="slime" colour="#80985c" gloss="0.5"/>

  <group motif="masonry"/>
  <group motif="weather"/>

  <variant name="b" seed="1"/>
  <variant name="c" seed="2"/>

  <variant name="cracked" seed="3">
    <stain material="grime" disc="54 40 32 26" fade="18" opacity="0.7"/>
    <emboss material="dark" line="36 -2 40 8 37 14 44 22 47 30" width="0.6 1.6" wobble="1 4" height="-1.2" bevel="1" profile="straight"/>
    <emboss material="dark" line="60 46 63 55 70 60 69 66 74 72" width="1.4 0.5" wobble="1 4" height="-1.2" bevel="1" profile="straight"/>
    <emboss material="dark" line="66 30 73 24 76 17 84 12" width="1.2 0.2" wobble="0.9 4" height="-1.2" bevel="0.6"/>
    <emboss material="dark" line="40 42 32 47 29 54 20 58" width="1.2 0.2" wobble="0.9 4" height="-1.2" bevel="0.6"/>
    <emboss material="dark" line="39 15 31 18 25 17" width="0.7 0.15" wobble="0.7 4" height="-0.8" bevel="0.4"/>
    <!-- The facing has fallen away from the rubble core. -->
    <emboss polygon="40 21 66 21 68 29 75 34 74 46 66 49 44 49 42 45 31 45 31 35 39 31" wobble="1.2 5" height="-2.4"
            bevel="4" profile="straight"/>
    <lay material="mortar" polygon="42 23.4 63 23.4 65 31 72 36 71 45 64 47.4 34 47 34 37 42 33" wobble="0.7 5" height="-8"/>
    <heap material="rubble" polygon="42 23.4 63 23.4 65 31 72 36 71 45 64 47.4 34 47 34 37 42 33" wobble="0.4 4"
          height="-6" bevel="1.4 1.6">
      <cobbles columns="6" rows="6" gap="0.4" corners="1" jut="0.7" tilt="0.6"/>
    </heap>
    <group motif="pebbles" at="44 45.4" scale="1.4" lift="-4"/>
    <group motif="pebbles" at="61 45.8" scale="1.1" turn="170" lift="-3"/>
  </variant>

  <variant name="mossy" seed="5">
    <stain material="damp" disc="46 30 42 70" fade="26"><patches size="4 40" share="0.75" soft="0.6"/></stain>
    <stain material="algae" disc="50 60 52 66" fade="30"><patches size="12 18" octaves="6" share="0.7" soft="0.7"/></stain>
    <emboss material="moss" disc="50 66 56 78" fade="46" height="0.6">
      <patches size="13 10" octaves="6" share="0.42" soft="0.16" hollows="0.42" level="-0.3"/>
    </emboss>
    <emboss material="moss" disc="38 -2 30 30" fade="26" height="0.6" seed="1">
      <patches size="4 11" octaves="5" share="0.6" soft="0.3" hollows="0.2" level="-0.3"/>
    </emboss>
  </variant>

  <variant name="niche" seed="6">
    <lay material="mortar" arch="19.5 7.5 80.5 49" rise="22" height="-1.4" wobble="0.3 6"/>
    <lay material="dressed" arch="20 8 80 49" rise="22" outline="7" height="1" bevel="1 0.9" ragged="0.4 3" chips="1.8 4">
      <wedges centre="50 36" count="13" from="-112" to="112" gap="0.45" jut="0.25" tilt="0.15"/>
    </lay>
    <lay material="dark" arch="26.6 14.6 73.4 49" rise="15.6" height="-9"/>
    <lay material="rubble" arch="26.6 14.6 73.4 49" rise="15.6" height="-8" bevel="0.8" ragged="0.4 2">
      <courses rows="6" blocks="4" uneven="0.7" gap="0.4" jut="0.2"/>
    </lay>
    <stain material="grime" arch="26.6 14.6 73.4 49" rise="15.6"/>
    <group motif="thigh" at="37 35" turn="62" lift="-7.5"/>
    <group motif="thigh" at="65 35" turn="-68" lift="-7.5"/>
    <group motif="skull" at="50.5 25.6" turn="4" scale="0.9" lift="-5.4"/>
    <group motif="skull" at="45.4 33.2" turn="-12" scale="0.92" lift="-5"/>
    <group motif="skull" at="55 33.4" turn="14" scale="0.88" lift="-5.2"/>
    <emboss material="dark" line="56 28.8 57.2 30 56.6 30.8 57.4 32" width="0.35 0.1" wobble="0.2 1" height="-0.2"/>
    <group motif="skull" at="39.6 41" turn="-20" scale="0.92" lift="-4.2"/>
    <group motif="skull" at="60.4 41.2" turn="26" scale="0.9" lift="-4.2"/>
    <group motif="skull" at="50 40.8" turn="-2" lift="-3.6"/>
    <group motif="thigh" at="38 46.4" turn="3" lift="-0.9"/>
    <group motif="thigh" at="61 46.4" turn="175" scale="0.9" lift="-0.9"/>
    <lay material="dressed" rect="21 51 79 54" height="1.4" bevel="1.4" ragged="0.4 3" chips="1.4 4"/>
    <lay material="dressed" rect="17 47.6 83 51.6" height="3" bevel="0.9" ragged="0.4 3" chips="1.8 4" seed="1"/>
    <stain material="grime" rect="18 44 82 72" fade="9" opacity="0.7"><patches size="4 20" share="0.6" soft="0.7"/></stain>
    <stain material="grime" arch="20 8 80 49" rise="22" outline="7"><patches size="8" octaves="6" share="0.35" soft="0.7"/></stain>
    <group motif="cobweb" at="73.4 47.6" turn="180" scale="0.9"/>
  </variant>

  <variant name="tomb" seed="7">
    <lay material="mortar" rect="27.4 2.4 72.6 72" height="-1.4" wobble="0.3 6"/>
    <lay material="dressed" rect="28 3 72 72" height="1.8" bevel="1" ragged="0.4 3" chips="2.2 5"/>
    <emboss rect="29.8 4.8 70.2 74" outline="0.7" height="-0.4" bevel="0.35"/>
    <emboss arch="35.4 6.4 64.6 66.6" rise="12" outline="1.5" height="0.7" bevel="0.75"/>
    <emboss arch="37 8 63 65" rise="10.6" height="-2" bevel="0.8" profile="straight"/>
    <stain material="grime" arch="37 8 63 65" rise="10.6"/>
    <group at="50 0">
      <group mirror="yes">
        <group motif="glyph1" at="17.3 20"/><group motif="glyph2" at="17.3 25"/><group motif="glyph3" at="17.3 30"/>
        <group motif="glyph5" at="17.3 35"/><group motif="glyph4" at="17.3 42"/><group motif="glyph2" at="17.3 47"/>
        <group motif="glyph3" at="17.3 52"/><group motif="glyph5" at="17.3 57"/><group motif="glyph1" at="17.3 62"/>
        <group at="16 9" repeat="4" turn="45" spin="90"><emboss disc="1.2 0 1.1 0.8" height="0.6" bevel="0.8"/></group>
      </group>
      <!-- The knight: a cloak, legs, a surcoat, arms, a helm, and his sword over all. -->
      <heap material="dressed" polygon="-8 22 8 22 10.5 42 11 60 -11 60 -10.5 42" height="0.8" bevel="1"/>
      <group mirror="yes">
        <emboss line="8.4 38 9.2 59" width="0.6 1.4" height="-0.5" fade="0.6"/>
        <heap material="dressed" line="3.4 48 3.2 61" width="4.6 3" height="2.2" bevel="2"/>
        <heap material="dressed" line="3.2 61.6 5.6 63.8" width="3.2 2" height="2.6" bevel="1.5"/>
        <heap material="dressed" disc="3.4 54 2 1.7" height="2.9" bevel="1.6 1.3"/>
      </group>
      <heap material="dressed" polygon="-7 22.5 7 22.5 5.2 37 7.6 52 0 52.8 -7.6 52 -5.2 37" height="2.9" bevel="3 2"/>
      <heap material="dressed" rect="-5.6 38 5.6 39.8" height="3.4" bevel="0.6"/>
      <group mirror="yes">
        <emboss line="2.6 40.5 3.2 52" width="0.6 1.6" height="-0.7" fade="0.7"/>
        <emboss line="4.2 40.5 5.6 52" width="0.6 1.4" height="-0.6" fade="0.7"/>
        <heap material="dressed" line="7.6 25 9 33" width="4.4 3.6" height="3.2" bevel="2"/>
        <heap material="dressed" line="8.8 33.4 2.4 31.2" width="3.6 2.8" height="4.2" bevel="1.6"/>
        <heap material="dressed" disc="9 33.3 2" height="4.6" bevel="2 1.6"/>
        <heap material="dressed" disc="8 26.4 2.8 2.2" height="3.9" bevel="2 1.4"/>
        <heap material="dressed" disc="7.2 24.2 3.4 2.6" height="4.5" bevel="2.6 2"/>
      </group>
      <heap material="dressed" disc="0 21.6 4.8 2.8" height="3.7" bevel="2 1.4"/>
      <heap material="dressed" polygon="0 9.6 3.4 11.4 4.2 15 3.9 20.6 0 22.6 -3.9 20.6 -4.2 15 -3.4 11.4" smooth="yes" height="5" bevel="3.8 3"/>
      <emboss line="0 10.6 0 21.8" width="1" height="0.4" bevel="0.5"/>
      <emboss rect="-3.9 14 3.9 15.2" height="0.35" bevel="0.4"/>
      <group mirror="yes">
        <emboss material="dark" line="0.9 15.9 3 15.8" width="0.85 0.6" height="-0.6" bevel="0.3"/>
        <group repeat="2" step="1 -0.3"><emboss material="mortar" line="1.3 18.4 1.3 19.8" width="0.4" height="-0.3"/></group>
      </group>
      <heap material="dressed" polygon="-1.5 36 1.5 36 1.2 59 0 63 -1.2 59" height="4.8" bevel="1.5 0.9" profile="straight"/>
      <heap material="dressed" line="-5.4 36.6 -3 35.6 3 35.6 5.4 36.6" smooth="yes" width="1.4" height="5.2" bevel="0.7"/>
      <heap material="dressed" line="0 28 0 35" width="1.4" height="5" bevel="0.7"/>
      <heap material="dressed" disc="0 27.4 1.3" height="5.5" bevel="1.3"/>
      <group repeat="4" step="0 0.95">
        <heap material="dressed" line="-1.9 30 1.9 30" width="1.1" height="5.6" bevel="0.55"/>
      </group>
    </group>
    <stain material="rust" rect="28 3 72 72" fade="2" opacity="0.5"><patches size="11 15" octaves="6" share="0.35" soft="0.7"/></stain>
    <emboss material="stone" polygon="65 2 73 2 73 12 70 9 69 5" wobble="0.6 3" height="-1.6" bevel="1.2"/>
    <emboss material="dark" line="72 45 66 48 62 53 57 55" width="0.6 0.15" wobble="0.7 4" height="-0.6" bevel="0.3"/>
    <stain material="grime" rect="28 -30 72 60" fade="4" opacity="0.7"><patches size="3 24" octaves="5" share="0.35" soft="0.6"/></stain>
    <stain material="damp" rect="26 48 74 110" fade="4"><patches size="9" octaves="6" share="0.4" soft="0.8"/></stain>
    <emboss material="moss" disc="46 74 30 22" fade="18" height="0.3"><patches size="7" octaves="6" share="0.35" hollows="0.2" level="1"/></emboss>
  </variant>

  <variant name="banner" seed="8">
    <stain material="grime" rect="29 5 73 66" fade="6"/>
    <group at="50 0">
      <lay material="iron" line="-22 7 22 7" width="1.3" height="3" bevel="0.65"/>
      <group mirror="yes">
        <lay material="iron" polygon="21.5 7 23.4 5.5 27 7 23.4 8.5" height="3.4" bevel="1.4 1" profile="straight"/>
        <lay material="iron" rect="18.4 3.6 20.2 9.6" round="0.8" height="3.7" bevel="0.7"/>
        <group motif="rivet" at="19.3 4.6"/>
      </group>
      <group at="-14 0" repeat="5" step="7 0"><lay material="cloth" rect="-2 5.9 2 10" round="0.6" height="3.8" bevel="0.8"/></group>
      <lay material="cloth" height="3.2" bevel="0.5" wobble="0.5 7" ragged="0.5 1.2"
           polygon="-16.4 8.8 16.4 8.8 16 30 16.4 52 14.6 55 13.6 50 12.4 56.4 8.6 58 7.4 51.6 6.2 59.4 0 63.6 -3.4 61 -4.2 57 -5.4 60 -9.6 57 -11 46.6 -12.2 55 -16.4 53 -15.8 30"/>
      <group mirror="yes">
        <paint material="thread" line="13.8 12 13.5 30 13.8 47" width="1.2" wobble="0.4 7"/>
        <paint material="thread" line="0 12 13.8 12" width="1.2" wobble="0.3 7"/>
        <paint material="thread" line="0 57 7 49.6" width="1.2" wobble="0.3 7"/>
        <!-- The emblem is a cresset. -->
        <paint material="thread" line="7.6 31 7 37 0 40" smooth="yes" width="1.3"/>
        <paint material="thread" line="2.9 32 2.7 37 0 40" smooth="yes" width="1"/>
        <paint material="thread" line="0 32.4 7.4 32.4 9.2 30" width="1.3"/>
        <paint material="thread" line="0 46 2 48.4 4.8 48.6" smooth="yes" width="1.3"/>
        <paint material="thread" disc="0 42.6 1.7 1.2"/>
      </group>
      <paint material="thread" line="0 39 0 47" width="1.5"/>
      <paint material="thread" smooth="yes"
             polygon="-4 31 -7.4 27 -5 22 -5 22 -3.6 26 -3.6 21 0.6 18 0 14 0 14 4 18.6 2.6 24 5.6 21 5.6 21 7.2 27 4 31"/>
      <paint material="cloth" polygon="-2 30.4 -2.6 27.6 0.2 23 0.2 23 0.6 26.6 2.6 28 1.6 30.4" smooth="yes"/>
      <!-- Folds fall from between the loops. -->
      <group at="-10.5 0" repeat="4" step="7 0">
        <emboss line="0 9 0.6 52" width="3 8" height="-2" fade="4.4" wobble="1 26"/>
        <stain material="grime" line="-0.4 9 0.2 52" width="3 6" fade="3" wobble="0.6 26" opacity="0.8"/>
      </group>
      <emboss material="dark" disc="9.6 42 1.3 1.9" wobble="0.7 2" height="-2"/>
      <emboss material="dark" disc="-9.8 19 0.8 1.2" wobble="0.5 2" height="-2"/>
      <stain material="grime" rect="-19 34 19 68" fade="7"><patches size="4 14" octaves="6" share="0.65" soft="0.7"/></stain>
    </group>
  </variant>

  <variant name="drain" seed="9">
    <stain material="damp" disc="50 66 40 40" fade="24"><patches size="4 20" octaves="5" share="0.8" soft="0.6"/></stain>
    <lay material="mortar" arch="26.5 37.5 73.5 80" height="-1.4" wobble="0.3 6"/>
    <lay material="stone" arch="27 38 73 90" outline="8.4" height="1.2" bevel="1.2 1" ragged="0.5 3" chips="2 4">
      <wedges centre="50 62" count="11" from="-118" to="118" gap="0.45" jut="0.35" tilt="0.2"/>
    </lay>
    <lay material="dark" arch="35 46 65 90" height="-9"/>
    <lay material="rubble" arch="35 46 65 90" outline="2.2" height="-4" bevel="0.6">
      <wedges centre="50 62" count="15" from="-125" to="125" gap="0.4"/>
    </lay>
    <heap material="iron" line="33 57 67 57" width="1.5" height="-1.8" bevel="0.6"/>
    <group at="39 0" repeat="3" step="5.5 0"><heap material="iron" line="0 44 0 70" width="1.6" height="-0.9" bevel="0.8" wobble="0.12 5"/></group>
    <heap material="iron" line="55.5 44 55.5 58 56.4 62 58 64.6" smooth="yes" width="1.6 1.2" height="-0.9" bevel="0.8"/>
    <heap material="iron" line="61 44 61 70" width="1.6" height="-0.9" bevel="0.8"/>
    <lay material="stone" rect="33 67.4 67 73" height="1.4" bevel="1" ragged="0.6 3" chips="2 4"/>
    <stain material="slime" disc="50 72 34 24" fade="16"><patches size="2.6 12" octaves="5" share="0.8" soft="0.4"/></stain>
    <emboss material="moss" disc="50 70 40 40" fade="24" height="0.4"><patches size="8" octaves="6" share="0.2" soft="0.16" hollows="-0.25" level="-1.5"/></emboss>
  </variant>

  <variant name="soot" seed="10">
    <stain material="rust" disc="50 16 34 28" fade="24" opacity="0.5"/>
    <stain material="soot" disc="50 -2 42 38" fade="30" wobble="2.6 8" opacity="0.75"/>
    <stain material="soot" disc="50 6 20 25" fade="16" wobble="1.6 5" opacity="0.7">
      <patches size="4 12" octaves="6" share="0.85" soft="1"/>
    </stain>
    <stain material="rust" disc="50 42 9 22" fade="8" opacity="0.8"><patches size="1.6 24" share="0.7" soft="0.6"/></stain>
  </variant>
</surface>
