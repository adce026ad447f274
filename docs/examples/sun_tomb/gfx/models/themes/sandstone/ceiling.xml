<!-- Painted as the night sky, between stone beams. -->
<surface size="384 384" tile="all" library="sandstone" seed="8">
  <light elevation="55" brightness="1.1"/>
  <lay material="sandstone" height="2"/>
  <lay material="ochre" rect="8 8 92 92" height="1"/>
  <lay material="lapis" rect="11 11 89 89"/>
  <group at="24 24" repeat="3" step="26 0">
    <group repeat="3" step="0 26">
      <group repeat="5" spin="72"><emboss material="gold" line="0 0 0 -6" width="2 0.5" height="0.4" bevel="0.6"/></group>
    </group>
  </group>
  <stain material="dust"><patches size="24" octaves="5" share="0.5" soft="0.7"/></stain>
</surface>
