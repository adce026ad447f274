<!-- A niche. Its sill is 8 above the picture's bottom edge. -->
<surface size="330 253" units="60" library="forge" seed="1" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.7"/>
  <material name="gloom" colour="#404048"/>
  <lay material="iron" polygon="4 41 4 11 14 1.6 46 1.6 56 11 56 41" height="2" bevel="0.7"/>
  <lay material="brass" polygon="8.4 41 8.4 13 16 6 44 6 51.6 13 51.6 41" height="2.6" bevel="0.7"/>
  <lay material="joint" polygon="10 40 10 13.6 16.6 7.6 43.4 7.6 50 13.6 50 40" height="-6"/>
  <lay material="firebrick" polygon="14 35 14 15 19 10.6 41 10.6 46 15 46 35" height="-5" bevel="0.6"><courses rows="6" blocks="4" gap="0.4" jut="0.2"/></lay>
  <stain material="gloom" rect="10 8 50 36" opacity="0.6"/>
  <lay material="iron" polygon="14 34.4 46 34.4 50 38.6 10 38.6" height="-1" slope="0 0.7"/>
  <lay material="brass" rect="2.4 38 57.6 41.6" height="4" bevel="0.9"/>
  <group at="30 0" mirror="yes"><group motif="rivet" at="23.8 15" repeat="4" step="0 6"/><group motif="rivet" at="4 3.8" repeat="2" step="8 0"/></group>
</surface>
