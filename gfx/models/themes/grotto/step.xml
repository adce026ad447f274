<!-- One step of a stair: the upper half is its tread, and the lower half its riser. -->
<surface size="512 128" library="grotto" seed="1" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.7"/>
  <material name="gloom" colour="#404048"/>
  <lay material="cleft" height="-4"/>
  <lay material="pebble" band="12 27" height="-1" bevel="2" wobble="0.8 6"><cobbles columns="9" rows="2" gap="0.3" jut="0.6"/></lay>
  <stain material="gloom" band="8 30" opacity="0.8"/>
  <lay material="pebble" rect="-4 -6 104 16" height="2" bevel="2.4" wobble="1.6 10" ragged="0.8 3" chips="3 5"/>
  <stain material="shade"><patches size="14" octaves="5" share="0.6" soft="0.7"/></stain>
  <group at="50 0" mirror="yes"><emboss material="moss" rect="20 -20 80 50" fade="26" height="0.3"><patches size="6" octaves="5" share="0.55"/></emboss></group>
  <stain material="gloom" band="-8 7" fade="8" opacity="0.6"/>
</surface>
