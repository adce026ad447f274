<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="64 64" tile="all" seed="5">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="stone" colour="#80848c" second="#787876" vary="0.2">
    <bumps size="12" octaves="3" height="0.5" shade="0.2"/>
  </material>
  <material name="mortar" colour="#625e58"/>
  <material name="rust" colour="#e8c0a0"/>
  <lay material="mortar" height="-1.5"/>
  <lay material="stone" bevel="2.5 1.2"><courses rows="4" blocks="2" uneven="0.8" gap="1.8" corners="2"/></lay>
  <!-- Brown marks the north-east corner. -->
  <stain material="rust" disc="80 14 17 11" fade="7"/>
</surface>
