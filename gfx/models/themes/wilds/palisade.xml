<!-- Upright logs, lashed together. -->
<surface size="640 448" tile="sideways" library="wilds" seed="6" jpeg="85">
  <light from="-30" elevation="42" ambient="0.48" occlusion="0.9" edges="0.3" brightness="1.6"/>
  <lay material="crevice" height="-5"/>
  <lay material="bark" bevel="4.5" wobble="0.5 12" ragged="0.4 3">
    <courses rows="9" blocks="1" upright="yes" uneven="0.4" gap="0.3" jut="0.6"/>
  </lay>
  <group at="0 15" repeat="2" step="0 32">
    <group repeat="2" step="0 1.7"><emboss material="rope" band="0 1.5" height="0.9" bevel="0.7" wobble="0.6 11"/></group>
  </group>
  <group motif="verge" at="0 4"/>
</surface>
