<!-- A flooded floor. The setts show through it, under a net of light. -->
<surface size="512 512" tile="all" library="cistern" seed="2" jpeg="82">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.45" brightness="1.35"/>
  <material name="water" colour="#206c78" gloss="0.6" luminous="0.015">
    <bumps size="16 12" octaves="2" height="0.9" shade="0.7"/>
    <spots size="33" octaves="2" share="0.4" soft="1" colour="#184860" opacity="0.7"/>
  </material>
  <material name="caustic" colour="#88e0d8" luminous="0.07"/>
  <lay material="mortar" height="-1"/>
  <lay material="brick" bevel="1.3 0.9" wobble="1.4 10"><courses rows="10" blocks="6" gap="0.9" corners="1.3" jut="0.3"/></lay>
  <lay material="water" opacity="0.9"/>
  <paint material="caustic" outline="1.5" fade="1.2" wobble="3 12.5" opacity="0.3"><cobbles columns="6" rows="7" gap="0"/></paint>
  <paint material="caustic" opacity="0.5"><patches size="5 2" octaves="2" share="0.03" soft="0.2"/></paint>
</surface>
