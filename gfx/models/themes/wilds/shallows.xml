<!-- Water that can be waded. -->
<surface size="384 384" tile="all" library="wilds" seed="10" jpeg="85">
  <light from="0" elevation="55" ambient="0.55" occlusion="0.6" edges="0.2" brightness="1.3"/>
  <lay material="water"/>
</surface>
