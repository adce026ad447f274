<!-- Timber posts and a lintel that shore up a passage. -->
<surface size="640 448" library="crypt" seed="9">
  <light from="-12" elevation="44" ambient="0.42" occlusion="0.9" edges="0.4" brightness="1.3"/>
  <!-- The grain of oak runs along y, so each timber is drawn upright and turned. -->
  <group at="50 0" mirror="yes">
    <group at="34.5 14.5" turn="-45">
      <lay material="oak" rect="-2.3 -15 2.3 15" height="-0.8" bevel="1" wobble="0.2 16" ragged="0.4 4" chips="1.4 4"/>
    </group>
    <lay material="oak" rect="42 4 50.4 72" bevel="1.4 1.2" wobble="0.25 20" ragged="0.5 5" chips="2 5"/>
  </group>
  <group at="50 3.6" turn="90">
    <lay material="oak" rect="-4.6 -52 4.8 52" height="1.4" bevel="1.4 1.2" wobble="0.35 24" ragged="0.5 5" chips="2 5"/>
  </group>
  <group at="50 0" mirror="yes">
    <lay material="iron" polygon="37 2.4 48.6 2.4 48.6 5.6 47.6 5.6 47.6 14 46 16 44.4 14 44.4 5.6 37 5.6 35.4 4" height="2.2" bevel="0.4"/>
    <group motif="rivet" at="38.6 4"/><group motif="rivet" at="46 4"/><group motif="rivet" at="46 12.4"/>
    <lay material="iron" rect="41.8 44 51 46.6" height="1" bevel="0.5" ragged="0.2 2"/>
    <group motif="rivet" at="46 45.3"/>
    <lay material="stone" rect="40.4 65.6 52 72" height="1.6" bevel="1.2" ragged="0.5 3" chips="2 4"/>
  </group>
  <stain material="damp" band="48 110" fade="20"><patches size="3 16" octaves="5" share="0.85" soft="0.6"/></stain>
  <emboss material="moss" band="52 110" fade="18" height="0.3"><patches size="6" octaves="6" share="0.35"/></emboss>
  <stain material="grime"><patches size="12" octaves="6" share="0.4" soft="0.7"/></stain>
</surface>
