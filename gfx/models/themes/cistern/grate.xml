<!-- A lattice that once strained the water, in one bay of the arcade. -->
<surface size="520 364" tile="sideways" library="cistern" seed="7" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.4" brightness="1.4"/>
  <group motif="brickwork"/>
  <group motif="tides"/>
  <cut arch="5 5 95 64" rise="19"/>
  <group at="50 0" mirror="yes">
    <group at="-108 0" repeat="14" step="12 0"><heap material="copper" line="0 0 60 70" width="1.3" height="0.9" bevel="0.65"/></group>
  </group>
  <group at="14 28" repeat="7" step="12 0"><heap material="iron" disc="0 0 1.3" height="1.8" bevel="1.3"/></group>
  <group at="20 49" repeat="3" step="24 0"><lay material="weed" line="0 0 0.6 4 -0.2 9" smooth="yes" width="2.6 0.2" wobble="0.5 2" height="1.4"/></group>
  <lay material="stone" band="63 71" height="2" bevel="1.2" ragged="0.3 3" chips="1.6 4"><courses blocks="5" gap="0.1"/></lay>
  <lay material="brick" polygon="0 0 100 0 100 20 84 6 50 2 16 6 0 20" height="1.4" bevel="0.7"><courses rows="5" blocks="9" gap="0.1"/></lay>
  <group motif="ring"/>
  <group motif="piers"/>
  <stain material="algae" band="45 120" wobble="0.6 12.5"/>
  <stain material="wet" band="56 120" fade="6"/>
</surface>
