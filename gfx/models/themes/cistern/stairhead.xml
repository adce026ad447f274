<!-- The wall at the end of a flight of stairs: a way down into the dark, or more steps up. -->
<surface size="480 336" library="cistern" seed="7" jpeg="76">
  <light from="-12" elevation="44" ambient="0.44" occlusion="0.9" edges="0.5" brightness="1.4"/>
  <material name="gloom" colour="#404048"/>
  <motif name="rim">
    <lay material="mortar" arch="-50 0 50 160" rise="30" height="-1"/>
    <lay material="brick" arch="-50 0 50 160" rise="30" outline="9" height="1" bevel="1" ragged="0.4 3" chips="1.4 4">
      <wedges centre="0 50" count="41" from="-125" to="125" gap="0.5" jut="0.25"/>
    </lay>
    <stain material="gloom" arch="-41 9 41 160" rise="22" opacity="0.5"/>
  </motif>
  <group motif="brickwork"/>
  <group motif="rim" at="50 8"/>
  <group motif="rim" at="50 21" scale="0.84" lift="-3"/>
  <stain material="gloom" arch="8.6 17 91.4 160" rise="22" opacity="0.35"/>
  <group motif="rim" at="50 33" scale="0.7" lift="-6"/>
  <stain material="gloom" arch="15 28.4 85 160" rise="18" opacity="0.55"/>
  <lay material="dark" arch="21 39.4 79 160" rise="15.6" height="-9"/>
  <stain material="gloom" rect="-20 40 120 120" fade="26"/>
  <variant name="up">
    <group motif="rim" at="50 -9" scale="1.08"/>
    <lay material="dark" arch="6 0.6 94 160" rise="24" height="-6"/>
    <lay material="stone" rect="27 6.4 73 9.6" height="-3.5" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <lay material="stone" rect="24 9.8 76 13.4" height="-3" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <lay material="stone" rect="20.6 13.6 79.4 17.8" height="-2.5" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <lay material="stone" rect="16.6 18 83.4 22.6" height="-2" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <lay material="stone" rect="12 22.8 88 28" height="-1.5" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <lay material="stone" rect="6.4 28.2 93.6 36" height="-1" bevel="0.9" slope="0 -0.5" chips="1 4"/>
    <stain material="gloom" arch="6 0.6 94 160" rise="24" opacity="0.55"/>
    <stain material="gloom" disc="50 -4 50 40" fade="34" opacity="0.95"/>
  </variant>
</surface>
