<!-- The leaf, which hangs behind door_frame.png and slides up. -->
<surface size="480 336" library="sandstone" seed="3">
  <light from="-12" elevation="44" ambient="0.42" brightness="1.2"/>
  <lay material="joint" rect="18 -2 82 72" height="-1"/>
  <lay material="bronze" rect="18 -2 82 72" bevel="1"><courses rows="4" upright="yes" gap="0.4"/></lay>
  <group at="28 23" repeat="2" step="0 41">
    <group repeat="9" step="5.5 0"><heap material="gold" disc="0 0 1" height="1.2" bevel="1"/></group>
  </group>
  <group motif="sun" at="50 43"/>
</surface>
