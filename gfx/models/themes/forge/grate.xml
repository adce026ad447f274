<!-- Square bars with collars of brass, over the flue. -->
<surface size="520 364" tile="sideways" library="forge" seed="2" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.7" brightness="1.45"/>
  <group at="14 0" repeat="9" step="9 0">
    <lay material="iron" rect="-1.1 8 1.1 60" height="1" bevel="1.1" profile="straight"/>
    <group at="0 20" repeat="2" step="0 28"><lay material="brass" polygon="0 -3 2.2 0 0 3 -2.2 0" height="2.8" bevel="1.8 1.2" profile="straight"/></group>
  </group>
  <group at="0 20" repeat="2" step="0 28"><heap material="iron" rect="4 -0.8 96 0.8" height="1.4" bevel="0.5"/></group>
  <group motif="girder"/>
  <group motif="flue"/>
  <group motif="stanchions"/>
</surface>
