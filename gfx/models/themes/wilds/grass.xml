<!-- A meadow. -->
<surface size="384 384" tile="all" library="wilds" seed="7" jpeg="85">
  <light from="0" elevation="60" ambient="0.55" occlusion="0.6" edges="0.2" brightness="1.25"/>
  <lay material="turf"/>

  <variant name="worn" seed="1">
    <paint material="soil" disc="48 54 30" fade="18"><patches size="9" share="0.5" soft="0.4"/></paint>
  </variant>
  <variant name="flowers" seed="2">
    <heap material="blossom" height="1.5" bevel="0.4">
      <cobbles columns="56" rows="56" gap="0.6"/>
      <patches size="4" share="0.16" soft="0.05"/>
    </heap>
  </variant>
</surface>
