<!-- A niche. Its sill is 8 above the picture's bottom edge. -->
<surface size="330 253" units="60" library="grotto" seed="1" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.5"/>
  <material name="gloom" colour="#404048"/>
  <lay material="cleft" disc="30 23 29 23" fade="4" opacity="0.8" height="-2"/>
  <lay material="rock" polygon="4 40 5 16 18 4 40 3 55 15 56 40" wobble="1.6 9" height="2" bevel="3" profile="straight" chips="2 5"/>
  <lay material="rock" polygon="10 40 11 19 21 9 38 8 49 18 50 40" wobble="1.4 8" height="-8"/>
  <stain material="gloom" polygon="10 40 11 19 21 9 38 8 49 18 50 40" wobble="1.4 8" opacity="0.92"/>
  <lay material="pebble" polygon="14 34.4 46 34.4 52 39 8 39" wobble="0.6 5" height="-1" slope="0 0.7"/>
  <lay material="pebble" polygon="2 38 58 38 53 43 34 45 8 43" wobble="0.9 6" height="4" bevel="1.6" chips="2 4"/>
  <group motif="dripstone" at="22 9" scale="0.35" lift="-1"/><group motif="dripstone" at="40 10" scale="0.45" lift="-1"/>
  <emboss material="moss" rect="4 38 56 43" height="0.3"><patches size="5" octaves="5" share="0.35"/></emboss>
</surface>
