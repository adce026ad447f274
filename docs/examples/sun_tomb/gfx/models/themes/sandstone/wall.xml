<surface size="480 336" tile="sideways" library="sandstone" seed="2">
  <light from="-12" elevation="44" ambient="0.42" brightness="1.05"/>
  <group motif="masonry"/>
  <group motif="weather"/>

  <variant name="b" seed="1"/>
  <variant name="sun" seed="2">
    <lay material="sandstone" rect="14 20 86 62" height="1" bevel="0.8" chips="1.5 4"/>
    <lay material="plaster" rect="17 23 83 59" height="0.2"/>
    <paint material="lapis" rect="18 24 82 58" outline="1.4"/>
    <!-- Each wing is a fan of feathers. -->
    <group at="50 41" mirror="yes">
      <group repeat="7" step="2.7 -0.5" spin="-2">
        <heap material="lapis" line="10 0 14 11" width="2.8 1.8" height="1" bevel="0.9"/>
        <heap material="ochre" line="10 -1 11.6 4" width="2.8 2.2" height="1.5" bevel="0.9"/>
      </group>
      <heap material="gold" line="7 -1 17 -3.6 28 -9" smooth="yes" width="2.6 1.2" height="2" bevel="1"/>
    </group>
    <group motif="sun" at="50 40" scale="0.85" lift="0.6"/>
  </variant>
</surface>
