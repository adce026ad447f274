<surface size="384 384" tile="all" library="sandstone" seed="5">
  <light elevation="55" brightness="0.95"/>
  <lay material="joint" height="-1"/>
  <lay material="sandstone" bevel="1" ragged="0.5 3" chips="2.4 5">
    <courses rows="3" blocks="3" gap="0.6" jut="0.25" tilt="0.2" cracked="0.2"/>
  </lay>
  <stain material="dust"><patches size="24" octaves="5" share="0.6" soft="0.7"/></stain>
  <emboss material="sand" height="0.5"><patches size="30" share="0.25" soft="0.4" hollows="0.3" level="-0.3"/></emboss>

  <variant name="b" seed="1"/>
  <variant name="sun" seed="2">
    <lay material="lapis" disc="50 50 39" height="0.6" bevel="0.6"><cobbles columns="20" rows="20" gap="0.4"/></lay>
    <heap material="gold" disc="50 50 41" outline="2.4" height="1.2" bevel="0.8"/>
    <group motif="sun" at="50 50" scale="2.3"/>
  </variant>
</surface>
