<!-- Iron bars in a stone frame. -->
<surface size="640 448" tile="sideways" library="crypt" seed="4">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>
  <lay material="mortar" height="-1.4"/>
  <group at="50 0" mirror="yes">
    <lay material="stone" rect="41 8 50 63" height="0.6" bevel="1.2" wobble="0.2 9" ragged="0.4 3" chips="2 4">
      <courses rows="5" uneven="0.6" gap="0.35" corners="1.4" jut="0.3" tilt="0.2"/>
    </lay>
  </group>
  <lay material="stone" band="-0.5 8" height="1" bevel="1.2" wobble="0.2 9" ragged="0.4 3" chips="2 4">
    <courses blocks="5" uneven="0.5" gap="0.35" corners="1.4" jut="0.3" tilt="0.2"/>
  </lay>
  <lay material="stone" band="63 71" height="1" bevel="1.2" wobble="0.2 9" ragged="0.4 3" chips="2 4">
    <courses blocks="4" uneven="0.5" gap="0.35" corners="1.4" jut="0.3" tilt="0.2"/>
  </lay>
  <group motif="weather"/>
  <stain material="rust" band="62 74" fade="2"><patches size="3 12" share="0.5" soft="0.6"/></stain>
  <cut rect="8.6 7.6 91.4 63.4" ragged="0.5 4"/>
  <group at="16 0" repeat="9" step="8.5 0">
    <lay material="iron" line="0 7 0 64" width="1.9" height="0.6" bevel="0.95" wobble="0.1 9"/>
    <lay material="iron" rect="-1.6 6.4 1.6 9" round="0.6" height="1.5" bevel="0.8"/>
    <lay material="iron" rect="-1.6 62 1.6 64.6" round="0.6" height="1.5" bevel="0.8"/>
  </group>
  <group at="0 16.5" repeat="2" step="0 35">
    <lay material="iron" rect="5 -1.3 95 1.3" round="0.6" height="1.6" bevel="0.5" ragged="0.2 2"/>
    <group at="7.5 0" repeat="11" step="8.5 0"><emboss material="iron" disc="0 0 0.85" height="0.7" bevel="0.85"/></group>
  </group>
  <group at="20.25 12" repeat="8" step="8.5 0"><heap material="iron" disc="0 0 3.6" outline="0.9" height="0.3" bevel="0.45"/></group>
</surface>
