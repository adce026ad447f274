<!-- One bay of the arcade, with no wall in it. -->
<surface size="520 364" tile="sideways" library="cistern" seed="7" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.4" brightness="1.4"/>
  <group motif="brickwork"/>
  <group motif="ring"/>
  <cut arch="7.4 7.4 92.6 90" rise="17" ragged="0.2 3"/>
  <lay material="stone" polygon="45.6 -1 54.4 -1 53.2 9 46.8 9" height="3.4" bevel="0.9" chips="1.2 4"/>
  <group motif="piers"/>
  <group at="50 0" mirror="yes">
    <stain material="algae" rect="36 38 60 90" wobble="0.5 10"/>
    <stain material="wet" rect="36 45 60 90" wobble="0.6 12"/>
    <lay material="weed" line="22 9.4 22.6 13 22 17" smooth="yes" width="1.6 0.2" wobble="0.3 2"/>
    <lay material="weed" line="31 12 30.6 17 31.2 23" smooth="yes" width="2 0.2" wobble="0.3 2"/>
    <lay material="lime" line="13 7.6 13 12" width="1.5 0.2" bevel="0.7"/>
  </group>
</surface>
