<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="80 56" seed="13">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="oak" colour="#a07c50" second="#8c6c48" vary="0.2">
    <bumps size="3 30" octaves="2" height="0.3" shade="0.3"/>
  </material>
  <material name="gap" colour="#483828"/>
  <material name="iron" colour="#5c6068" gloss="0.3"/>
  <lay material="gap" rect="15 -5 85 75" height="-1"/>
  <lay material="oak" rect="15 -5 85 75" bevel="1.2 0.8"><courses rows="7" upright="yes" gap="1.2"/></lay>
  <group repeat="2" step="0 35"><lay material="iron" rect="15 17.5 62.5 22.5" height="1" bevel="1.2 0.8"/></group>
  <lay material="iron" disc="70 40 5" outline="2" height="1.5" bevel="1"/>
</surface>
