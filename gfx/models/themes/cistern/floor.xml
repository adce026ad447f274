<!-- The cistern's floors: wet slates in a stone border, with water standing in the joints. -->
<surface size="448 448" tile="all" library="cistern" seed="5" jpeg="76">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.45" brightness="1.35"/>
  <material name="water" colour="#185060" gloss="0.4">
    <bumps size="9 7" octaves="2" height="0.25" shade="0.5"/>
  </material>
  <material name="slate" colour="#6c8c98" second="#648480" vary="0.3" gloss="0.5">
    <facets size="9 7" height="0.6" shade="0.1"/>
    <spots size="14 9" octaves="6" share="0.4" soft="0.05" height="-0.2" shade="-0.08"/>
    <bumps size="1.4" octaves="3" height="0.07" shade="0.2"/>
  </material>
  <material name="depths" colour="#78b4b8" gloss="0.5"/>
  <material name="ripple" colour="#90d0d0" gloss="0.8" luminous="0.06"/>
  <motif name="rings">
    <paint material="ripple" disc="0 0 3" outline="0.6" opacity="0.7" wobble="0.2 3"/>
    <paint material="ripple" disc="0 0 6.4" outline="0.55" opacity="0.5" wobble="0.3 4"/>
    <paint material="ripple" disc="0 0 10.6" outline="0.5" opacity="0.3" wobble="0.4 5"/>
  </motif>

  <lay material="water" height="-0.9"/>
  <lay material="slate" rect="7 7 93 93" bevel="1.6 1" wobble="0.4 10" ragged="0.6 3" chips="2.4 5">
    <courses rows="5" blocks="4" uneven="0.5" gap="1.1" skew="0.4" corners="2.4" jut="0.4" tilt="0.35" cracked="0.12"/>
  </lay>
  <!-- The slabs that have sunk are awash. -->
  <paint material="water" rect="5 5 95 95" fade="6" opacity="0.75"><patches size="25" octaves="4" share="0.2" soft="0.1" hollows="0.6" level="-0.1"/></paint>
  <group at="50 50">
    <group repeat="4" spin="90">
      <lay material="brick" rect="-49.3 -49.3 43 -43" height="0.2" bevel="1.2 1" ragged="0.4 3" chips="1.8 5">
        <courses blocks="9" uneven="0.2" gap="0.7" jut="0.2"/>
      </lay>
    </group>
  </group>
  <stain material="wet" opacity="0.9"><patches size="25" octaves="5" share="0.5" soft="0.3" hollows="0.3"/></stain>
  <stain material="algae" opacity="0.8"><patches size="14" octaves="5" share="0.2" soft="0.5" hollows="0.4"/></stain>

  <variant name="b" seed="1"/>

  <variant name="puddle" seed="2">
    <stain material="depths" disc="50 52 41 36" wobble="7 25" fade="4"/>
    <lay material="water" disc="50 52 35 30" wobble="7 25" fade="3" opacity="0.72" height="0.1"/>
    <group motif="rings" at="42 46"/>
    <group motif="rings" at="62 60" scale="0.6"/>
  </variant>

  <variant name="drain" seed="3">
    <stain material="wet" disc="50 50 42" fade="14"/>
    <lay material="stone" disc="50 50 30" height="0.5" bevel="1.2" ragged="0.4 3" chips="1.6 4"><wedges centre="50 50" count="12" gap="0.6" jut="0.2"/></lay>
    <lay material="dark" disc="50 50 22" height="-6"/>
    <group at="50 50">
      <group repeat="14" spin="25.7"><heap material="copper" line="4 0 12 3.4 21 0" smooth="yes" width="1.6 2.6" bevel="0.7"/></group>
      <heap material="copper" disc="0 0 23" outline="3" height="0.6" bevel="0.7"/>
      <heap material="copper" disc="0 0 5.4" height="0.8" bevel="1.4"/>
    </group>
    <emboss material="weed" disc="50 50 38" outline="20" fade="8" height="0.3"><patches size="6" octaves="5" share="0.25" hollows="0.2"/></emboss>
  </variant>

  <variant name="mosaic" seed="4">
    <group motif="roundel" at="50 50" scale="1.72" lift="0.3"/>
    <emboss material="mortar" disc="50 50 42" height="-0.3"><patches size="12" octaves="5" share="0.1" soft="0.05"/></emboss>
    <stain material="wet" disc="50 50 44" fade="4"><patches size="20" octaves="5" share="0.35" soft="0.4"/></stain>
  </variant>

  <variant name="boards" seed="5">
    <lay material="water" rect="8 8 92 92" height="-4"/>
    <group at="0 24" repeat="2" step="0 52"><lay material="iron" rect="7 -3 93 3" height="-1" bevel="0.6"/></group>
    <lay material="elm" rect="9 8 91 92" height="1" bevel="0.8" wobble="0.3 20" ragged="0.5 4" chips="1.2 3">
      <courses rows="7" upright="yes" uneven="0.2" gap="2" jut="0.2" tilt="0.2"/>
    </lay>
    <group at="0 24" repeat="2" step="0 52"><group motif="bolt" at="15 0" repeat="7" step="11.7 0" scale="1.3"/></group>
  </variant>
</surface>
