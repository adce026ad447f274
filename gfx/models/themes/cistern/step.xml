<!-- One step of a stair: the upper half is its tread, and the lower half its riser. -->
<surface size="512 128" library="cistern" seed="1" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.5"/>
  <material name="gloom" colour="#404048"/>
  <lay material="mortar" height="-1"/>
  <lay material="brick" band="14 26" bevel="0.8" ragged="0.3 2"><courses rows="2" blocks="9" gap="0.4" jut="0.2"/></lay>
  <stain material="gloom" band="8 30" opacity="0.8"/>
  <lay material="stone" rect="-4 -4 104 15.4" height="2" bevel="1.6" ragged="0.4 3" chips="1.6 4"/>
  <stain material="wet" band="-9 11" fade="5"/>
  <group at="50 0" mirror="yes"><emboss material="weed" rect="24 -20 80 50" fade="24" height="0.3"><patches size="4" octaves="5" share="0.6"/></emboss></group>
  <stain material="gloom" band="-8 7" fade="8" opacity="0.6"/>
</surface>
