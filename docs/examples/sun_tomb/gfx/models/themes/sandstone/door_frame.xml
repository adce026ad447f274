<!-- Its seed is the wall's, so that their courses meet. -->
<surface size="480 336" tile="sideways" library="sandstone" seed="2">
  <light from="-12" elevation="44" ambient="0.42" brightness="1.05"/>
  <group motif="masonry"/>
  <group at="50 0" mirror="yes">
    <lay material="sandstone" polygon="22 17 32 17 35 72 24 72" height="2" bevel="1" chips="1.6 4"/>
    <group at="28 24" repeat="5" step="0.36 8.5">
      <paint material="lapis" rect="-3 0 3 2.6"/>
      <paint material="ochre" rect="-3 3.4 3 4.6"/>
    </group>
  </group>
  <lay material="sandstone" polygon="12 7 88 7 84 18 16 18" height="3" bevel="1.2" chips="1.6 4"/>
  <group motif="sun" at="50 12.4" scale="0.34" lift="3"/>
  <group motif="weather"/>
  <cut polygon="27.6 18 72.4 18 75 80 25 80"/>
</surface>
