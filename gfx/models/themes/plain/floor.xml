<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="64 64" tile="all" seed="2">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="stone" colour="#948a7a" second="#868478" vary="0.2">
    <bumps size="12" octaves="3" height="0.5" shade="0.2"/>
  </material>
  <material name="mortar" colour="#625e58"/>
  <material name="moss" colour="#b8d0a0"/>
  <lay material="mortar" height="-1.5"/>
  <lay material="stone" bevel="2.5 1.2"><flagstones count="7" gap="1.8" corners="3"/></lay>
  <!-- Green marks the north-west corner. -->
  <stain material="moss" disc="20 14 17 11" fade="7"/>
</surface>
