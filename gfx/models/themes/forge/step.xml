<!-- One step of a stair: the upper half is its tread, and the lower half its riser. -->
<surface size="512 128" library="forge" seed="1" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.9"/>
  <material name="gloom" colour="#404048"/>
  <lay material="joint" height="-1"/>
  <lay material="basalt" band="14 26" bevel="1" profile="straight" chips="1.4 4"><courses blocks="4" gap="0.5"/></lay>
  <lay material="iron" rect="-4 -4 104 14" height="2" bevel="0.6"/>
  <group at="4 5" repeat="24" step="4 0"><emboss line="-0.8 -2 0.8 2" width="1" height="0.5" bevel="0.5"/></group>
  <lay material="brass" band="11.6 15" height="2.6" bevel="1"/>
  <group motif="rivet" at="5 13.2" repeat="10" step="10 0"/>
  <stain material="gloom" band="-8 7" fade="8" opacity="0.6"/>
</surface>
