<!-- A rough roof. -->
<surface size="512 512" tile="all" library="cavern" seed="4">
  <light from="-20" elevation="55" ambient="0.5" occlusion="0.9" edges="0.3" brightness="1.2"/>
  <lay material="roof"/>
</surface>
