<!-- A door of boiler plate, which slides up behind door_open.png. -->
<surface size="640 448" library="forge" seed="4" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.7" brightness="1.45"/>
  <lay material="joint" height="-1.5"/>
  <lay material="iron" rect="20 -2 80 71" bevel="0.7"><courses rows="4" upright="yes" gap="0.4" jut="0.15"/></lay>
  <group at="0 20" repeat="2" step="0 40">
    <lay material="iron" rect="18 -2.4 82 2.4" height="1.3" bevel="0.6"/>
    <group motif="stud" at="29 0" repeat="8" step="6 0"/>
  </group>
  <group at="50 0" mirror="yes"><group motif="rivet" at="20 27" repeat="5" step="0 6.5"/></group>
  <group at="50 40" repeat="16" spin="22.5"><heap material="brass" polygon="13 -2 17.4 0 13 2" height="1.4" bevel="1.2" profile="straight"/></group>
  <lay material="brass" disc="50 40 14.4" height="2" bevel="0.9"/>
  <lay material="basalt" disc="50 40 12.4" height="0.4"/>
  <group motif="sign" at="50 40" scale="0.86" lift="1.2"/>
  <group at="24 0" repeat="9" step="6.5 0"><lay material="brass" polygon="-3 65 3 65 0 70" height="1.2" bevel="0.6"/></group>
  <group at="50 0" mirror="yes"><stain material="soot" rect="18 -20 60 90" fade="10"/></group>
</surface>
