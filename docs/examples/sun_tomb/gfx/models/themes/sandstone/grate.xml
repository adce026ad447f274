<surface size="480 336" tile="sideways" library="sandstone">
  <light from="-12" elevation="44" ambient="0.42" brightness="1.2"/>
  <group at="5 0" repeat="10" step="10 0"><heap material="bronze" rect="-1.2 -4 1.2 74" height="1.2" bevel="1.2"/></group>
  <group at="0 14" repeat="2" step="0 42">
    <lay material="bronze" rect="-4 -1.6 104 1.6" height="1.6" bevel="0.6"/>
    <group at="5 0" repeat="10" step="10 0"><heap material="gold" disc="0 0 1.1" height="2.6" bevel="1.1"/></group>
  </group>
  <group motif="sun" at="50 35" scale="0.9"/>
</surface>
