<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="80 56" tile="sideways" seed="3">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="stone" colour="#989288" second="#888c90" vary="0.2">
    <bumps size="12" octaves="3" height="0.5" shade="0.2"/>
  </material>
  <material name="mortar" colour="#625e58"/>
  <material name="ochre" colour="#f0d8a8"/>
  <lay material="mortar" height="-1.5"/>
  <lay material="stone" bevel="2 1.2"><courses rows="4" blocks="3" uneven="0.8" gap="1.4" corners="2"/></lay>
  <!-- A mason's mark, which shows a mirrored picture at once. -->
  <stain material="ochre" disc="14 8 13 9" fade="7"/>
  <emboss material="mortar" line="10 13 10 5 19 5" width="2" height="-0.6"/>
</surface>
