<!-- A flooded floor. A net of light plays over it. -->
<surface size="448 448" tile="all" library="cistern" seed="2" jpeg="76">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.45" brightness="1.35"/>
  <material name="water" colour="#145868" second="#10485c" gloss="0.1">
    <bumps size="12.5 10" octaves="2" height="0.5" shade="0.6"/>
  </material>
  <material name="depths" colour="#d8e8e8" second="#a8bcc8"/>
  <material name="caustic" colour="#489ca4" luminous="0.12"/>
  <lay material="water"/>
  <paint material="caustic"><patches size="20" octaves="2" share="0.48" soft="1.4"/></paint>
  <!-- The net is what these cells leave bare. -->
  <paint material="water" fade="1.2" wobble="3.4 12.5"><cobbles columns="6" rows="7" gap="0" corners="3"/></paint>
  <stain material="depths" wobble="1.6 10"><courses rows="5" blocks="4" gap="0"/></stain>
  <paint material="caustic"><patches size="2.5" octaves="2" share="0.03" soft="0.1"/></paint>
</surface>
