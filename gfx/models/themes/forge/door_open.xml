<!-- The frame of a door: iron and brass, with its corners cut off. -->
<surface size="520 364" tile="sideways" library="forge" seed="2" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.7" brightness="1.45"/>
  <group motif="ashlar"/>
  <group motif="girder"/>
  <group motif="flue"/>
  <group motif="stanchions"/>
  <lay material="iron" polygon="19 74 19 19 31 7 69 7 81 19 81 74" height="3.2" bevel="0.8"/>
  <lay material="brass" polygon="23.6 76 23.6 21 33 11.6 67 11.6 76.4 21 76.4 76" height="4" bevel="0.8"/>
  <group at="50 0" mirror="yes">
    <group motif="rivet" at="28.7 22" repeat="8" step="0 6.4"/>
    <group motif="rivet" at="25.4 16.4" repeat="2" step="-4.4 -4.4"/>
  </group>
  <cut polygon="25.6 80 25.6 22 34 13.6 66 13.6 74.4 22 74.4 80"/>
  <group motif="gear" at="50 7" scale="0.52" lift="4.4"/>
</surface>
