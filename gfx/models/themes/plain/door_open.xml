<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="80 56" tile="sideways" seed="11">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="stone" colour="#989288" second="#888c90" vary="0.2">
    <bumps size="12" octaves="3" height="0.5" shade="0.2"/>
  </material>
  <material name="mortar" colour="#625e58"/>
  <lay material="mortar" height="-1.5"/>
  <lay material="stone" bevel="2 1.2"><courses rows="5" blocks="4" uneven="0.8" gap="1.4" corners="2"/></lay>
  <lay material="stone" rect="13 1 87 11" height="1" bevel="2 1.2"/>
  <emboss material="mortar" line="20 8 20 4 28 4" width="2" height="-0.6"/>
  <cut rect="20 10 80 80"/>
</surface>
