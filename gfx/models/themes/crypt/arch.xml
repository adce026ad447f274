<!-- An open archway across a passage. Its seed is the wall's, so that their courses meet. -->
<surface size="640 448" tile="sideways" library="crypt" seed="4">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>
  <group motif="masonry"/>
  <lay material="mortar" arch="0.6 -1.4 99.4 80" rise="29" height="-1.4"/>
  <lay material="dressed" arch="1.2 -0.8 98.8 60" rise="28.4" outline="7.6" height="1.2" bevel="1" ragged="0.4 3" chips="2 4">
    <wedges centre="50 44" count="17" from="-72" to="72" gap="0.45" jut="0.25" tilt="0.15"/>
  </lay>
  <emboss arch="5.6 3.6 94.4 60" rise="24" outline="0.8" height="-0.5" bevel="0.4"/>
  <group at="50 0" mirror="yes">
    <lay material="dressed" rect="42 30 49.8 64" height="1.4" bevel="1.2 1.1" ragged="0.3 3" chips="1.6 4">
      <courses rows="3" uneven="0.4" gap="0.3" jut="0.15"/>
    </lay>
  </group>
  <group motif="weather"/>
  <cut arch="8.2 6.2 91.8 90" rise="21.4" ragged="0.3 4"/>
  <lay material="dressed" polygon="45 -1 55 -1 53.6 8.6 46.4 8.6" height="2.6" bevel="1" ragged="0.3 3" chips="1.4 4"/>
  <group at="50 4" repeat="4" turn="45" spin="90"><emboss disc="1.4 0 1.3 0.9" height="0.7" bevel="0.9"/></group>
  <group at="50 0" mirror="yes">
    <lay material="dressed" polygon="40.2 28.6 49.8 28.6 49.8 32.4 41.8 32.4" height="2" bevel="1.2" chips="1.2 4"/>
    <lay material="dressed" rect="39.2 26 49.8 29" height="2.8" bevel="0.7" ragged="0.3 3" chips="1.2 4"/>
    <lay material="stone" rect="40.8 61.4 49.8 64" round="1" height="2.2" bevel="1.2" ragged="0.3 3"/>
    <lay material="stone" rect="39.6 63.8 49.8 72" height="2.4" bevel="1" ragged="0.4 3" chips="2 4"/>
    <stain material="damp" rect="36 58 54 80" fade="4"/>
  </group>
</surface>
