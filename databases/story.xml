<!-- What only the shipped levels have a use for. -->
<story format="1">
  <prop name="cold_great_cresset">
    <img_front>forge/great_cresset_front.png</img_front>
    <sprite density="5" feet="7" shadow="1.1"/>
    <wall_gap>0.19</wall_gap>
  </prop>

  <prop name="great_cresset" extends="cold_great_cresset">
    <img_front>forge/great_cresset_lit.png</img_front>
    <sprite density="5" feet="7" shadow="1.1"/>
    <light colour="#ffc080" radius="9" strength="4" flicker="0.15" height="0.52"/>
    <flame image="flame_#.png" frames="12" width="0.48" bottom="0.22"/>
  </prop>

  <fixture name="great_cresset">
    <title>The great cresset</title>
    <prop off="cold_great_cresset" on="great_cresset"/>
  </fixture>
</story>
