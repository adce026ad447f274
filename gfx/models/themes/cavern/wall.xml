<!-- Beds of rock, and water that seeps between them. -->
<surface size="640 448" tile="sideways" library="cavern" seed="3">
  <light from="-20" elevation="42" ambient="0.5" occlusion="0.9" edges="0.3" brightness="1.4"/>
  <lay material="cleft" height="-3"/>
  <lay material="bedrock" bevel="3.5 2.4" wobble="4.5 22" ragged="1 4" chips="4 8">
    <cobbles columns="4" rows="4" gap="0" jut="1.8" tilt="0.5" cracked="0.4"/>
  </lay>
  <stain material="seep"><patches size="9 22" octaves="5" share="0.25" soft="0.9"/></stain>
  <stain material="seep" band="56 110" fade="14"/>
  <variant name="b" seed="1"/>
</surface>
