<!-- A sluice gate of elm, which slides up behind door_open.png. -->
<surface size="640 448" library="cistern" seed="3" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.4" brightness="1.4"/>
  <lay material="dark" height="-1.5"/>
  <group at="50 35" turn="90">
    <lay material="elm" rect="-36 -34 36 34" bevel="0.8" wobble="0.12 14" ragged="0.25 3" chips="0.9 3">
      <courses rows="9" upright="yes" uneven="0.2" gap="0.35" jut="0.25" tilt="0.15"/>
    </lay>
  </group>
  <group at="50 0" mirror="yes">
    <lay material="copper" line="22 18 -22 64" width="3.6" height="1.1" bevel="0.5"/>
    <group motif="bolt" at="18 22.2" repeat="7" step="-6 6.27"/>
  </group>
  <lay material="iron" rect="48 -2 52 34" height="1.8" bevel="0.5"/>
  <group at="50 1" repeat="14" step="0 2.3"><emboss material="iron" rect="-1.5 0 1.5 1.2" height="0.8" bevel="0.5"/></group>
  <heap material="copper" disc="50 41 9.4" height="2.4" bevel="1"/>
  <group motif="roundel" at="50 41" scale="0.32" lift="2.2"/>
  <lay material="iron" rect="16 65.4 84 72" height="1.4" bevel="0.5" ragged="0.3 2"/>
  <group motif="bolt" at="29 67.7" repeat="8" step="6 0"/>
  <stain material="algae" band="45 120" wobble="0.6 12"/>
  <emboss material="weed" band="52 120" fade="18" height="0.3"><patches size="3 8" octaves="5" share="0.4"/></emboss>
  <group at="50 0" mirror="yes"><stain material="grime" rect="18 -20 60 90" fade="8"/></group>
</surface>
