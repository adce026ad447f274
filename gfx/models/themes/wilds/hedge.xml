<!-- A thicket that nobody gets through: three depths of leaves over stems and shadow. -->
<surface size="640 448" tile="sideways" library="wilds" seed="2" jpeg="85">
  <light from="-20" elevation="42" ambient="0.62" occlusion="0.45" edges="0.25" brightness="1.55"/>
  <lay material="shade" height="-7"/>
  <heap material="old_leaf" height="-5" bevel="0.7" wobble="0.8 3">
    <cobbles columns="42" rows="36" gap="0.5" jut="1" tilt="0.8"/>
    <patches size="5" share="0.7" soft="0.05"/>
  </heap>
  <group at="12 0" repeat="4" step="24 0">
    <heap material="bark" line="0 72 2 56 -3 40 1 22" width="2.8 0.8" smooth="yes" height="-2" bevel="1.2" wobble="4 17"/>
    <heap material="bark" line="2 58 7 46 8 32" width="1.6 0.6" smooth="yes" height="-2" bevel="0.8" wobble="4 17"/>
  </group>
  <heap material="leaf" height="0" bevel="0.6" wobble="0.9 3" seed="3">
    <cobbles columns="38" rows="34" gap="0.55" jut="1.2" tilt="0.9"/>
    <patches size="9 7" share="0.68" soft="0.05"/>
  </heap>
  <heap material="young_leaf" band="-20 50" height="3.5" bevel="0.6" wobble="0.9 3" seed="7">
    <cobbles columns="44" rows="44" gap="0.65" jut="1.2" tilt="0.9"/>
    <patches size="10 6" share="0.36" soft="0.05"/>
  </heap>
  <group motif="verge"/>

  <variant name="b" seed="1"/>
  <variant name="flowering" seed="2">
    <heap material="blossom" rect="8 6 92 52" height="8" bevel="0.5" seed="5">
      <cobbles columns="50" rows="30" gap="0.6" jut="0.4" tilt="0.4"/>
      <patches size="4" share="0.2" soft="0.05"/>
    </heap>
  </variant>
  <variant name="trunks" seed="3">
    <heap material="bark" line="33 76 35 50 32 24 35 -6" width="15 10" smooth="yes" height="10" bevel="6" wobble="0.8 8"/>
    <heap material="bark" line="34 30 46 16 52 -4" width="6 4" smooth="yes" height="8" bevel="2.6" wobble="0.6 8"/>
    <heap material="bark" line="73 76 71 44 75 -6" width="9 6" smooth="yes" height="9" bevel="4" wobble="0.8 8"/>
    <heap material="leaf" band="-20 17" height="14" bevel="0.6" wobble="5 16" seed="9">
      <cobbles columns="38" rows="18" gap="0.4" jut="1.2" tilt="0.9"/>
      <patches size="9 7" share="0.75" soft="0.05"/>
    </heap>
    <group motif="verge" lift="4" at="0 3"/>
  </variant>
</surface>
