<!-- The frame of a sluice gate: two grooved posts, and a beam with the winding gear. -->
<surface size="520 364" tile="sideways" library="cistern" seed="7" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.4" brightness="1.4"/>
  <group motif="brickwork"/>
  <group motif="piers"/>
  <lay material="stone" rect="12 3 88 12" height="2.6" bevel="1.1" ragged="0.3 3" chips="1.6 4"><courses blocks="5" gap="0.4" jut="0.2"/></lay>
  <group motif="tides"/>
  <group at="50 0" mirror="yes">
    <lay material="copper" rect="24 11 28.6 72" height="3" bevel="0.7"><courses rows="3" gap="0.2"/></lay>
    <group motif="bolt" at="26.4 16" repeat="9" step="0 6.4"/>
  </group>
  <cut rect="25.6 14 74.4 90"/>
  <lay material="copper" rect="20 10 80 14.6" height="3.6" bevel="0.7"/>
  <group motif="bolt" at="23 12.3" repeat="10" step="6 0"/>
  <group at="50 0" mirror="yes"><lay material="copper" polygon="24.6 14.4 17 14.4 22.4 17 24.6 22" height="2.8" bevel="0.6"/></group>
  <group motif="wheel" at="50 7.4" scale="0.5" lift="4"/>
</surface>
