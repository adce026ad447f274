<!-- The leaf of a door, which hangs behind door_open.png and slides up. -->
<surface size="640 448" library="crypt" seed="6">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>
  <motif name="strap">
    <stain material="grime" rect="18 -3 82 8" fade="3"><patches size="2 12" share="0.7" soft="0.6"/></stain>
    <lay material="iron" rect="18 -2 82 2" height="1.1" bevel="0.5" ragged="0.25 2"/>
    <group motif="rivet" at="26 0" repeat="7" step="8 0"/>
  </motif>
  <lay material="dark" rect="18 -2 82 72" height="-1.5"/>
  <lay material="oak" rect="18 -2 82 72" bevel="0.7 0.6" wobble="0.12 14" ragged="0.25 3" chips="0.9 3">
    <courses rows="8" upright="yes" uneven="0.15" gap="0.3" jut="0.2" tilt="0.15"/>
  </lay>
  <group motif="strap" at="0 22"/>
  <group motif="strap" at="0 56"/>
  <group at="50 39">
    <group mirror="yes">
      <group motif="rivet" at="20 -8" repeat="3" step="0 8"/>
      <group motif="rivet" at="12 -8" repeat="2" step="0 16"/>
    </group>
    <group repeat="4" spin="90">
      <heap material="iron" polygon="0 -1.4 5.6 -0.8 7.4 -2 10.6 0 7.4 2 5.6 0.8 0 1.4" height="0.9" bevel="0.5"/>
    </group>
    <heap material="iron" polygon="0 -6.6 6.6 0 0 6.6 -6.6 0" height="1.1" bevel="0.6"/>
    <heap material="iron" disc="0 3.4 5" outline="1.5" height="2.8" bevel="0.75"/>
    <heap material="iron" disc="0 -1 2" height="3.6" bevel="2"/>
  </group>
  <stain material="damp" band="50 110" fade="20"><patches size="3 16" octaves="5" share="0.85" soft="0.6"/></stain>
  <lay material="iron" rect="18 66.4 82 72" height="1" bevel="0.5" ragged="0.3 2"/>
  <group motif="rivet" at="26 68.3" repeat="7" step="8 0" scale="0.9"/>
  <!-- The frame shades the sides. -->
  <group at="50 0" mirror="yes"><stain material="grime" rect="20 -20 44 90" fade="8"/></group>
</surface>
