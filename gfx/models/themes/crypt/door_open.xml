<!-- The frame of a door. Its seed is the wall's, so that their courses meet. -->
<surface size="640 448" tile="sideways" library="crypt" seed="4">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>
  <group motif="masonry"/>
  <lay material="mortar" rect="13.4 20 86.6 72" height="-1.4"/>
  <lay material="mortar" arch="12.4 1.4 87.6 26" rise="24" height="-1.4"/>
  <group at="50 0" mirror="yes">
    <lay material="dressed" rect="27 26 36.4 70.4" height="1.2" bevel="1" ragged="0.4 3" chips="2 4">
      <courses rows="4" uneven="0.5" gap="0.4" jut="0.25" tilt="0.15"/>
    </lay>
  </group>
  <lay material="dressed" arch="13 2 87 40" rise="24" outline="9.6" height="1.4" bevel="1" ragged="0.4 3" chips="2 4">
    <wedges centre="50 34" count="13" from="-76" to="76" gap="0.45" jut="0.25" tilt="0.15"/>
  </lay>
  <!-- The reveal, which is the thickness of the wall. -->
  <lay material="rubble" arch="20.4 9.6 79.6 90" rise="16.6" height="-2.4" ragged="0.3 3"/>
  <group at="50 0" mirror="yes">
    <lay material="dressed" rect="27.8 24.4 38.6 28.2" height="2.4" bevel="0.9" ragged="0.3 3" chips="1.4 4"/>
    <lay material="dressed" rect="27.8 63.6 38.2 72" height="2.2" bevel="1.1" ragged="0.4 3" chips="2 4"/>
  </group>
  <lay material="dressed" polygon="44 0.6 56 0.6 54.4 12.4 45.6 12.4" height="2.6" bevel="0.9" chips="1.4 4"/>
  <group motif="skull" at="50 6.4" scale="0.76" lift="2.2"/>
  <group motif="weather"/>
  <cut arch="22.4 12 77.6 90" rise="14.4" ragged="0.3 4"/>
</surface>
