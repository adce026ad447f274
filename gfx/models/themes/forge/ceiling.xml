<!-- The forge's ceilings: basalt on crossed girders. -->
<surface size="448 448" tile="all" library="forge" seed="8" jpeg="76">
  <light from="-30" elevation="66" ambient="0.45" occlusion="0.9" edges="0.7" brightness="1.5"/>
  <lay material="joint" height="-4"/>
  <lay material="basalt" height="-2.6" bevel="1.4" profile="straight" chips="2 5"><courses rows="6" blocks="4" uneven="0.4" gap="0.6" jut="0.3"/></lay>
  <group at="50 50">
    <group repeat="4" spin="90" turn="45">
      <lay material="iron" rect="0 -3 68 3" height="-0.4" bevel="0.7"/>
      <group motif="rivet" at="18 0" repeat="6" step="8 0" scale="1.2"/>
    </group>
    <group repeat="4" spin="90">
      <lay material="iron" rect="-50 -50.2 50 -43" height="1.2" bevel="0.7"/>
      <lay material="brass" rect="-44 -44 44 -42.4" height="1.6" bevel="0.7"/>
      <group motif="rivet" at="-45 -47" repeat="10" step="10 0" scale="1.2"/>
    </group>
    <lay material="iron" disc="0 0 13" height="0.4" bevel="0.8"/>
    <group motif="gear" scale="0.8" lift="0.4"/>
  </group>
  <stain material="soot" opacity="0.8"><patches size="25" octaves="5" share="0.4" soft="0.8"/></stain>

  <variant name="vent" seed="1">
    <lay material="brass" disc="50 50 30" height="1.8" bevel="1"/>
    <lay material="ember" disc="50 50 27" height="-3"/>
    <group at="50 50">
      <group repeat="9" spin="40"><heap material="iron" polygon="3 -1 26 -9 27.4 3 3 1.6" height="0.4" bevel="0.6" slope="0 0.2"/></group>
      <heap material="brass" disc="0 0 6" height="3" bevel="4 2"/>
    </group>
  </variant>
</surface>
