<!-- The cistern's walls. -->
<surface size="640 448" tile="sideways" library="cistern" seed="7" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.4" brightness="1.4"/>

  <material name="red" colour="#b84830"><spots size="2" octaves="4" share="0.25" colour="#a8a898"/></material>
  <material name="glimmer" colour="#50e0c8" luminous="0.45"><bumps size="1" octaves="2" shade="0.8"/></material>

  <!-- A joint across a pipe that runs along y. -->
  <motif name="flange">
    <heap material="copper" rect="-5.2 -1.6 5.2 -0.05" round="0.5" height="1.2" bevel="0.7"/>
    <heap material="copper" rect="-5.2 0.05 5.2 1.6" round="0.5" height="1.2" bevel="0.7"/>
    <group at="-3.6 0" repeat="4" step="2.4 0"><heap material="iron" line="0 -2 0 2" width="0.9" height="1.6" bevel="0.45"/></group>
  </motif>

  <group motif="brickwork"/>
  <group motif="ring"/>
  <group motif="piers"/>
  <group motif="tides"/>

  <variant name="b" seed="1"/>
  <variant name="c" seed="2"/>

  <variant name="slimy" seed="3">
    <stain material="wet" disc="48 24 40 70" fade="22"><patches size="3 40" share="0.8" soft="0.4"/></stain>
    <stain material="algae" disc="50 40 40 56" fade="26"><patches size="5 20" octaves="5" share="0.8" soft="0.6"/></stain>
    <emboss material="weed" disc="46 10 36 52" fade="30" height="0.7"><patches size="3 17" octaves="5" share="0.62" hollows="0.15"/></emboss>
    <paint material="glimmer" disc="50 42 34 26" fade="20"><patches size="1.6" octaves="3" share="0.1" soft="0.1" hollows="0.1" level="-0.2"/></paint>
  </variant>

  <variant name="crumbled" seed="4">
    <lay material="dark" height="-5" wobble="0.3 3"
         polygon="40 16.7 56 16.7 56 20.8 67 20.8 67 25 72 25 72 33.3 61 33.3 61 37.5 66 37.5 66 41.7 39 41.7 39 37.5 28 37.5 28 29.2 34 29.2 34 20.8 40 20.8"/>
    <heap material="mortar" rect="27 16 73 42" height="-3.4" bevel="1.2"><cobbles columns="9" rows="7" gap="0.3" jut="0.5" tilt="0.5"/></heap>
    <group at="47 39.4" turn="-9"><heap material="brick" rect="-5 -1.9 5 1.9" height="0.4" bevel="0.7" ragged="0.4 2"/></group>
    <group at="64 30.4" turn="21"><heap material="brick" rect="-4 -1.9 4 1.9" height="-0.4" bevel="0.7" ragged="0.4 2"/></group>
    <emboss material="dark" line="56 17 60 13 59 9" width="0.9 0.2" wobble="0.6 3" height="-0.8"/>
    <emboss material="lime" disc="50 51 22 12" fade="6" height="0.2" opacity="0.4"><patches size="1.4 14" octaves="4" share="0.25" soft="0.5"/></emboss>
  </variant>

  <variant name="pipes" seed="5">
    <stain material="verdigris" disc="50 50 36 34" fade="20"><patches size="2.4 24" share="0.6" soft="0.5"/></stain>
    <heap material="copper" line="26 -5 26 76" width="8" height="7" bevel="4"/>
    <heap material="copper" line="42 -5 42 20 42.6 28 47 32.4 55 33 62 33 70 33.6 74.4 38 75 46 75 76" smooth="yes" width="7" height="6.4" bevel="3.5"/>
    <heap material="copper" line="60 -5 60 14 61 18 65 19 77 19" smooth="yes" width="3.6" height="4.6" bevel="1.8"/>
    <heap material="copper" line="26 44 50 44 54 45 55 49 55 76" smooth="yes" width="3.4" height="4.8" bevel="1.7"/>
    <group motif="flange" at="26 14" lift="6.4" repeat="3" step="0 21"/>
    <group motif="flange" at="42 16" lift="5.8" scale="0.9"/>
    <group motif="flange" at="59 33" turn="90" lift="5.8" scale="0.9"/>
    <group motif="flange" at="75 56" lift="5.8" scale="0.9"/>
    <group motif="wheel" at="77 19" scale="0.42" lift="5.6"/>
    <emboss material="weed" rect="14 52 86 100" fade="14" height="0.3"><patches size="3 8" octaves="5" share="0.5"/></emboss>
  </variant>

  <variant name="valve" seed="6">
    <stain material="rust" disc="50 46 22 30" fade="14"><patches size="2 24" share="0.7" soft="0.5"/></stain>
    <heap material="copper" line="50 30 50 80" width="11" height="6" bevel="5.5 5"/>
    <group motif="flange" at="50 58" lift="5.2" scale="1.35"/>
    <heap material="iron" disc="50 30 12" height="5" bevel="1"/>
    <group at="50 30" repeat="12" spin="30"><group motif="bolt" at="10 0"/></group>
    <heap material="copper" disc="50 30 8" height="8" bevel="6 3"/>
    <group motif="wheel" at="50 30" turn="12" scale="1.45" lift="8"/>
  </variant>

  <variant name="spout" seed="7">
    <stain material="wet" disc="50 56 24 40" fade="14"/>
    <group at="50 25">
      <!-- A river god: a mane of waves, and a beard of them. -->
      <group repeat="14" spin="25.7">
        <heap material="stone" line="9 0 13 -1.8 16.4 0.6" smooth="yes" width="6 1.6" height="3.6" bevel="2.6 2.2"/>
      </group>
      <heap material="stone" polygon="0 -12 9 -9 10.4 1 7 10 0 13 -7 10 -10.4 1 -9 -9" smooth="yes" height="7" bevel="8 4.4"/>
      <group mirror="yes">
        <emboss line="1 -3.6 4.6 -5.8 8.4 -4.6" smooth="yes" width="2.8 1.6" height="1.2" bevel="1.3"/>
        <emboss disc="4.4 -2.2 3 1.9" height="-1.5" fade="1.6"/>
        <emboss material="dark" disc="4.4 -2.1 1.8 0.95" height="-0.6" bevel="0.5"/>
        <paint material="glimmer" disc="4.3 -2.1 0.7"/>
        <emboss disc="5.8 2 3.2 2.6" height="1.1" fade="2.6"/>
        <heap material="stone" line="0.8 3.6 4.6 4.8 6.6 9 9.4 11" smooth="yes" width="2.6 0.9" height="8" bevel="1.3"/>
        <heap material="stone" line="3.4 11 4.8 15 3.6 19" smooth="yes" width="3.4 0.8" height="6" bevel="1.6"/>
      </group>
      <heap material="stone" polygon="-0.9 -4.4 0.9 -4.4 2.7 2.4 0 3.2 -2.7 2.4" height="9" bevel="2"/>
      <lay material="dark" disc="0 7.6 3.2 2.9" height="4"/>
      <stain material="algae" disc="0 9 15 14" fade="8"><patches size="3 8" octaves="5" share="0.6" soft="0.6"/></stain>
    </group>
    <lay material="stream" polygon="47.6 32.6 52.4 32.6 53.4 44 54.4 62 45.6 62 46.6 44" wobble="0.4 5" height="7" bevel="1.6 1" opacity="0.9"/>
    <lay material="stone" polygon="31 61 69 61 66 68 60 73 40 73 34 68" height="8" bevel="4 3" slope="0 -0.3" chips="1.4 4"/>
    <group at="38 0" repeat="7" step="4 0"><emboss line="0 64 0 72" width="2.2" height="-0.6" bevel="1.1"/></group>
    <lay material="stone" rect="29 59 71 62.6" round="1.6" height="10" bevel="1.6" chips="1 4"/>
    <paint material="foam" disc="50 58.4 12 4.6" fade="3.6"><patches size="1.2" octaves="3" share="0.7"/></paint>
    <emboss material="weed" rect="28 58 72 80" fade="4" height="0.2"><patches size="2.4 8" octaves="5" share="0.35"/></emboss>
  </variant>

  <variant name="culvert" seed="8">
    <lay material="mortar" disc="50 42 26.4" height="1"/>
    <lay material="stone" disc="50 42 26" outline="6" height="3" bevel="1.1" ragged="0.4 3" chips="1.8 4"><wedges centre="50 42" count="16" gap="0.45" jut="0.25"/></lay>
    <lay material="dark" disc="50 42 20" height="-9"/>
    <lay material="brick" disc="50 42 20" outline="4" height="-2" bevel="0.6"><wedges centre="50 42" count="30" gap="0.4"/></lay>
    <lay material="brick" disc="50 42 16" outline="3" height="-4" bevel="0.5"><wedges centre="50 42" count="29" gap="0.35"/></lay>
    <stain material="grime" disc="50 42 16"/>
    <lay material="mortar" disc="50 42 13" outline="2.2" height="-6" bevel="0.4"><wedges centre="50 42" count="30" gap="0.3"/></lay>
    <lay material="stream" polygon="47 52 53 52 59 61 60 72 40 72 41 61" wobble="0.5 4" height="2" slope="0 0.3" opacity="0.8" fade="1.4"/>
    <group at="50 0" mirror="yes">
      <heap material="iron" line="3.2 21.6 3.2 60" width="1.6" height="2.6" bevel="0.8"/>
      <heap material="iron" line="9.6 23.6 9.6 60" width="1.6" height="2.6" bevel="0.8"/>
      <heap material="iron" line="15.6 28.6 15.6 55.4" width="1.6" height="2.6" bevel="0.8"/>
    </group>
    <heap material="iron" line="28 40 72 40" width="2.2" height="3.8" bevel="0.7"/>
    <emboss material="weed" disc="50 62 32 26" fade="16" height="0.3"><patches size="2.4 9" octaves="5" share="0.3" hollows="-0.2" level="1"/></emboss>
  </variant>

  <variant name="gauge" seed="9">
    <lay material="ivory" rect="40 10 54 72" height="2.8" bevel="0.6" ragged="0.3 2" chips="1 3"><courses rows="6" gap="0.3"/></lay>
    <group at="41.4 14" repeat="22" step="0 2.6"><paint material="dark" line="0 0 3 0" width="0.7" opacity="0.85"/></group>
    <group at="41.4 14" repeat="5" step="0 13"><paint material="red" polygon="0 -0.6 7 -0.6 11 -2.6 11 2.6 7 0.6 0 0.6"/></group>
    <stain material="algae" rect="38 38 56 80"><patches size="2 12" share="0.8" soft="0.6"/></stain>
    <stain material="wet" rect="38 52 56 80" fade="2"/>
    <!-- The float, on its chain. -->
    <group at="65 17" repeat="7" step="0 5">
      <heap material="iron" rect="-1.3 0 1.3 3.8" round="1.3" outline="0.8" height="3" bevel="0.4"/>
      <heap material="iron" line="0 3 0 5.8" width="0.9" height="3.6" bevel="0.45"/>
    </group>
    <group motif="wheel" at="61 15" scale="0.42" lift="3.6"/>
    <heap material="copper" disc="65 58 7.4" height="9" bevel="7.4 7"/>
    <emboss line="57.8 58 65 59.4 72.2 58" smooth="yes" width="1.2" height="0.6" bevel="0.6"/>
    <group at="24 16" repeat="6" step="0 9">
      <stain material="rust" rect="-7 -1 7 9" fade="3"><patches size="1.4 12" share="0.6" soft="0.5"/></stain>
      <heap material="iron" line="-6 -1.6 -6 0.4 -5 1 5 1 6 0.4 6 -1.6" width="1.4" height="4" bevel="0.7"/>
    </group>
  </variant>

  <variant name="mosaic" seed="10">
    <lay material="stone" disc="50 32 23" height="2.6" bevel="1" chips="1.2 4"><wedges centre="50 32" count="12" gap="0.35"/></lay>
    <group motif="roundel" at="50 32" scale="0.85" lift="2.2"/>
    <emboss material="mortar" disc="56 42 16 12" fade="8" height="-0.3"><patches size="6" octaves="5" share="0.3" soft="0.05"/></emboss>
    <stain material="algae" disc="50 50 26 16" fade="8"><patches size="3 12" share="0.6" soft="0.6"/></stain>
  </variant>
</surface>
