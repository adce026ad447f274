<surface size="16 16" tile="all" library="stock" jpeg="80">
  <lay material="stone"><cobbles columns="2" rows="2"/></lay>
  <group motif="mark" at="50 50" repeat="2" spin="40" scale="0.8"/>
  <lay material="stone" disc="50 50 30"><wedges centre="50 50" count="4"/></lay>
</surface>
==> stock.xml <==
<library>
  <material name="stone" colour="#888"/>
  <motif name="mark">
    <paint material="stone" line="0 0 10 10 20 0" width="3" smooth="yes"/>
    <stain material="stone" polygon="0 0 20 0 10 20" wobble="1 5"/>
  </motif>
</library>
