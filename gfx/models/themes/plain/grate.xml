<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<surface size="80 56" tile="sideways" seed="7">
  <light elevation="60" ambient="0.6" occlusion="0.6" edges="0.2"/>
  <material name="stone" colour="#989288" second="#888c90" vary="0.2">
    <bumps size="12" octaves="3" height="0.5" shade="0.2"/>
  </material>
  <material name="mortar" colour="#625e58"/>
  <material name="iron" colour="#5c6068" gloss="0.3"/>
  <lay material="mortar" height="-1.5"/>
  <lay material="stone" bevel="2 1.2"><courses rows="5" blocks="4" uneven="0.8" gap="1.4" corners="2"/></lay>
  <cut rect="10 7.5 90 65"/>
  <group repeat="6" step="12.5 0"><lay material="iron" rect="17.5 6.25 20 66.25" bevel="1.25"/></group>
  <lay material="iron" rect="8.75 20 91.25 22.5" height="1" bevel="1.25"/>
  <lay material="iron" rect="67.5 35 82.5 45" height="1" bevel="1.25"/>
</surface>
