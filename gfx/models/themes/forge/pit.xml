<!-- A hatch in an iron kerb. The view draws the open shaft. -->
<surface size="448 448" library="forge" seed="6" jpeg="76">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.7" brightness="1.7"/>
  <lay material="joint" height="-3"/>
  <group at="50 50">
    <group repeat="4" spin="90">
      <lay material="iron" polygon="-50.4 -50.4 50.4 -50.4 38 -38 -38 -38" height="1" bevel="0.7"/>
      <group at="-35 -43.6" repeat="8" step="10 0"><lay material="brass" polygon="-4 -3.4 1 -3.4 4 3.4 -1 3.4" height="1.5" bevel="0.5"/></group>
    </group>
    <group mirror="yes">
      <lay material="iron" rect="0.6 -37.2 37.2 37.2" height="-0.4" bevel="0.8"/>
      <group at="0 -22" repeat="2" step="0 44">
        <lay material="brass" polygon="7 0 11 -2.6 38 -2.6 38 2.6 11 2.6" height="0.8" bevel="0.6"/>
        <group motif="rivet" at="14 0" repeat="3" step="9 0" scale="1.4"/>
      </group>
      <group motif="rivet" at="4 -32" repeat="9" step="0 8" scale="1.2"/>
    </group>
  </group>
  <variant name="on"><lay material="joint" rect="12 12 88 88" height="-3"/></variant>
</surface>
