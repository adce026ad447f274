<!-- An open truss on two stanchions. -->
<surface size="520 364" tile="sideways" library="forge" seed="2" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.7" brightness="1.45"/>
  <group at="50 0" mirror="yes">
    <lay material="iron" line="45 34 39 21 27 12.6 12 9" smooth="yes" width="2.8" height="1.6" bevel="0.6"/>
    <group motif="gear" at="36.4 13.4" scale="0.42" lift="0.4"/>
    <lay material="iron" rect="41.8 9 50 71" height="1.2" bevel="0.6"/>
  </group>
  <group motif="girder"/>
  <group motif="stanchions"/>
  <lay material="iron" polygon="43 -1 57 -1 57 9 50 14 43 9" height="3" bevel="0.8"/>
  <group motif="sign" at="50 5.8" scale="0.42" lift="3"/>
</surface>
