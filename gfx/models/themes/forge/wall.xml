<!-- The forge's walls. -->
<surface size="640 448" tile="sideways" library="forge" seed="2" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.7" brightness="1.45"/>

  <material name="ash" colour="#848088"><facets size="3" height="0.5" shade="0.15"/><bumps size="1.4 9" octaves="3" height="0.5" shade="0.4"/></material>
  <material name="haft" colour="#a07848"><bumps size="0.5 9" octaves="2" shade="0.6"/></material>

  <motif name="eye">
    <emboss disc="0 0 4.6 3" height="1.2" bevel="2"/>
    <emboss material="ember" polygon="-3.4 0 -3.4 0 0 -1.8 3.4 0 3.4 0 0 1.8" smooth="yes" height="-0.5" bevel="0.5"/>
    <paint material="joint" disc="0 0 0.55 1.5"/>
  </motif>
  <!-- It runs along x, 70 long. -->
  <motif name="chain">
    <group repeat="10" step="7 0">
      <heap material="brass" rect="0 -1.7 5.2 1.7" round="1.7" outline="1.1" height="1" bevel="0.55"/>
      <heap material="brass" line="4.2 0 8 0" width="1.2" height="1.7" bevel="0.6"/>
    </group>
  </motif>

  <group motif="ashlar"/>
  <group motif="girder"/>
  <group motif="flue"/>
  <group motif="stanchions"/>

  <variant name="b" seed="1"/>
  <variant name="c" seed="2"/>

  <variant name="seamed" seed="3">
    <stain material="heat" line="60 56 54 44 44 38 47 26 38 13" width="16" fade="8" wobble="2 8"/>
    <emboss material="ember" line="60 56 54 44 44 38 47 26 38 13" width="2.4 0.5" wobble="1.4 5" height="-1.4" bevel="0.8"/>
    <emboss material="ember" line="54 44 64 37 68 28 78 24" width="1.5 0.2" wobble="1.2 5" height="-1" bevel="0.6"/>
    <emboss material="ember" line="44 38 33 42 24 39 18 44" width="1.3 0.2" wobble="1.2 5" height="-1" bevel="0.6"/>
    <paint material="melt" line="60 56 54 44 44 38" width="0.8 0.2" wobble="1.4 5"/>
  </variant>

  <variant name="plated" seed="4">
    <lay material="joint" rect="15 13 85 54" height="0.6"/>
    <group at="15 13" repeat="3" step="23.4 0">
      <group repeat="2" step="0 20.5">
        <lay material="iron" rect="0.2 0.2 23.2 20.3" height="1.6" bevel="0.6"/>
        <emboss disc="11.7 10.2 10 9" height="0.7" fade="9"/>
        <group at="2.4 2.2" repeat="2" step="0 16"><group motif="rivet" repeat="5" step="4.65 0" scale="0.8"/></group>
      </group>
    </group>
    <stain material="scorch" rect="14 12 86 55"><patches size="2.4 20" share="0.4" soft="0.6"/></stain>
  </variant>

  <variant name="furnace" seed="5">
    <lay material="joint" arch="20 12 80 72" rise="26" height="2"/>
    <lay material="firebrick" arch="20.4 12.4 79.6 90" rise="25.6" outline="8" height="4" bevel="0.8" ragged="0.3 2" chips="1.2 3">
      <wedges centre="50 42" count="25" from="-140" to="140" gap="0.45" jut="0.25"/>
    </lay>
    <lay material="joint" arch="28.4 20.4 71.6 60" rise="18" height="-3"/>
    <paint material="ember" arch="26 18 74 80" rise="20" fade="12"><patches size="4 16" octaves="3" share="0.95" soft="0.9"/></paint>
    <paint material="melt" disc="50 56 20 30" fade="20"><patches size="4 14" octaves="3" share="0.85" soft="0.5"/></paint>
    <heap material="coal" polygon="29 59 32 53 50 49 68 53 71 59" bevel="1.4"><cobbles columns="11" rows="3" gap="0.7" corners="1" jut="0.4"/></heap>
    <group at="50 0" mirror="yes">
      <heap material="iron" line="3.4 20 3.4 60" width="1.7" height="2.6" bevel="0.8"/>
      <heap material="iron" line="10.2 22 10.2 60" width="1.7" height="2.6" bevel="0.8"/>
      <heap material="iron" line="16.6 26 16.6 60" width="1.7" height="2.6" bevel="0.8"/>
    </group>
    <heap material="iron" line="27 38 73 38" width="2.2" height="4.4" bevel="0.7"/>
    <lay material="iron" rect="24 58 76 72" height="5" bevel="0.9"/>
    <lay material="brass" rect="22 57 78 60" height="6" bevel="1"/>
    <group motif="stud" at="29 65" repeat="7" step="7 0"/>
    <stain material="soot" disc="50 10 26 16" fade="12"/>
  </variant>

  <variant name="gears" seed="6">
    <lay material="iron" rect="13 12 87 55" round="4" height="1.6" bevel="0.7"/>
    <lay material="joint" rect="16 15 84 52" round="2" height="-7"/>
    <paint material="ember" rect="16 15 84 52" fade="14" opacity="0.3"/>
    <group motif="gear" at="73 42" scale="0.75" turn="9" lift="-3.4"/>
    <group motif="gear" at="24 23" scale="0.6" lift="-3.4"/>
    <group motif="gear" at="38 34" scale="1.36" turn="4" lift="-1"/>
    <group motif="gear" at="65.4 27" scale="0.92" turn="2" lift="-0.6"/>
    <heap material="iron" line="38 34 65.4 27 73 42" width="2.6" height="3.4" bevel="0.7"/>
    <group motif="stud" at="38 34" scale="1.6"/><group motif="stud" at="65.4 27" scale="1.6"/><group motif="stud" at="73 42" scale="1.4"/>
  </variant>

  <variant name="tools" seed="7">
    <lay material="brass" rect="16 17 84 20.4" height="2" bevel="0.7"/>
    <group motif="rivet" at="19 18.7" repeat="2" step="62 0"/>
    <!-- A sledge, tongs, a blade, a ladle and a hammer. -->
    <heap material="haft" line="27 18 27 53" width="2 2.4" height="3.4" bevel="1"/>
    <heap material="steel" rect="20.6 13.4 33.4 20" round="0.8" height="5" bevel="1.2" profile="straight"/>
    <group at="40 0" mirror="yes">
      <heap material="steel" line="0.6 14 3 18 0 24 -2.4 36 -3.4 52" smooth="yes" width="1.6 1" height="3.6" bevel="0.7"/>
    </group>
    <group motif="stud" at="40 24"/>
    <heap material="steel" polygon="50 25 54 25 53.6 49 52 55 50.4 49" height="3.8" bevel="2 1" profile="straight"/>
    <heap material="haft" line="52 16 52 24" width="1.7" height="3.8" bevel="0.8"/>
    <heap material="brass" line="47 25.4 52 24.4 57 25.4" smooth="yes" width="1.5" height="4.6" bevel="0.7"/>
    <heap material="steel" line="64 17 64 43" width="1.2" height="3.4" bevel="0.6"/>
    <heap material="steel" disc="64 47 5" height="4" bevel="0.8"/>
    <emboss material="coal" disc="64 47 4" height="-2" bevel="4"/>
    <heap material="haft" line="75 18 75 41" width="1.6 2" height="3.4" bevel="0.9"/>
    <heap material="steel" polygon="70.4 14.6 77 14.6 81.6 17 77 19.4 70.4 19.4" height="5" bevel="1" profile="straight"/>
  </variant>

  <variant name="sleeper" seed="8">
    <lay material="brass" arch="21 10.6 79 57" rise="18" height="2.4" bevel="0.9"/>
    <lay material="joint" arch="23.4 13 76.6 57" rise="16" height="-2"/>
    <paint material="ember" arch="23.4 13 76.6 57" rise="16" fade="14" opacity="0.4"/>
    <group at="50 0">
      <group mirror="yes">
        <heap material="ash" line="8 24 15 21 17 16" smooth="yes" width="5 0.6" height="3" bevel="2.4"/>
        <heap material="ash" line="12 36 20 42 19 55" smooth="yes" width="10 7" height="3" bevel="4"/>
      </group>
      <heap material="ash" polygon="0 16 11 21 15 36 13 57 13 57 -13 57 -13 57 -15 36 -11 21" smooth="yes" height="6" bevel="10 6"/>
      <group motif="eye" at="0 31" scale="1.5"/><group motif="eye" at="0 22" scale="0.75"/>
      <group mirror="yes">
        <group motif="eye" at="7 25" turn="-24" scale="0.75"/><group motif="eye" at="9.6 35.6" turn="14" scale="0.7"/>
        <group motif="eye" at="4.4 39" turn="10" scale="0.6"/>
        <group motif="chain" at="-26 38" turn="18" scale="0.77" lift="6.4"/>
      </group>
    </group>
  </variant>

  <variant name="spill" seed="9">
    <stain material="heat" disc="50 44 24 30" fade="20"/>
    <lay material="iron" polygon="36 13 64 13 64 24 57 31 43 31 36 24" height="3" bevel="0.9"/>
    <group at="50 0" mirror="yes"><group motif="stud" at="11 16" repeat="2" step="0 6.6"/></group>
    <lay material="ember" arch="43 16 57 27" height="0"/>
    <lay material="brass" polygon="41 25 59 25 55 31.6 45 31.6" height="6" bevel="1.4"/>
    <lay material="melt" polygon="45.6 22 54.4 22 52.6 32 52 48 53.4 58 46.6 58 48 48 47.4 32" wobble="0.4 6" height="7" bevel="1.6 1"/>
    <paint material="melt" disc="50 53 17 12" fade="10"><patches size="1" octaves="1" share="0.12" soft="0.1"/></paint>
    <lay material="melt" disc="50 57.4 17 2" height="6"/>
    <lay material="iron" polygon="30 58 70 58 65 72 35 72" height="8" bevel="3 2" slope="0 -0.2"/>
    <lay material="brass" rect="28.6 57.6 71.4 60.6" round="1" height="9.6" bevel="1.2"/>
    <group motif="stud" at="38 65" repeat="5" step="6 0"/>
  </variant>
</surface>
