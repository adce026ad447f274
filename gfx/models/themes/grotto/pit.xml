<!-- A trapdoor of poles, in a kerb of boulders. The view draws the open shaft. -->
<surface size="320 320" library="grotto" seed="6">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.45" brightness="1.8"/>
  <lay material="cleft" rect="4 4 96 96" round="8" fade="4" height="-3"/>
  <group at="50 50" repeat="4" spin="90">
    <lay material="pebble" rect="-48 -49 40 -36.6" height="2" bevel="3.4" wobble="1.4 9" ragged="1 4" chips="3 5">
      <courses blocks="5" uneven="0.9" gap="0.3" skew="1.6" corners="5" jut="0.6" tilt="0.4"/>
    </lay>
  </group>
  <stain material="shade"><patches size="18" octaves="5" share="0.6" soft="0.7"/></stain>
  <lay material="timber" rect="13 13 87 87" bevel="3" wobble="0.7 16"><courses rows="10" upright="yes" uneven="0.4" gap="0.8" jut="0.4"/></lay>
  <group at="0 28" repeat="2" step="0 44"><lay material="rope" line="13 0 87 0" width="2" wobble="0.8 7" height="1.4" bevel="1"/></group>
  <variant name="on"><lay material="cleft" rect="12 12 88 88" height="-3"/></variant>
</surface>
