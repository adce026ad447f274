<!-- A face of bare rock. -->
<surface size="640 448" tile="sideways" library="wilds" seed="5" jpeg="85">
  <light from="-20" elevation="42" ambient="0.48" occlusion="0.9" edges="0.35" brightness="1.35"/>
  <lay material="crevice" height="-5"/>
  <lay material="crag" bevel="3.5 3" wobble="2.2 14" ragged="0.8 4" chips="4 7">
    <cobbles columns="4" rows="5" gap="0.3" jut="1.6" tilt="0.5" cracked="0.3"/>
  </lay>
  <group motif="verge" at="0 4"/>
</surface>
