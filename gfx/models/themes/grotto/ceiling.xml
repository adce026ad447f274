<!-- The grotto's ceilings. -->
<surface size="448 448" tile="all" library="grotto" seed="11" jpeg="76">
  <light from="-30" elevation="40" ambient="0.45" occlusion="0.9" edges="0.4" brightness="1.35"/>
  <material name="roof" colour="#9088b4" second="#84889c" vary="0.2">
    <facets size="14" height="6" shade="0.3"/>
    <facets size="5" height="2" shade="0.2"/>
    <bumps size="8" octaves="5" height="0.6" shade="0.4"/>
  </material>
  <material name="worm" colour="#90f0d8" luminous="1"/>
  <motif name="worms">
    <paint material="worm" disc="9 3 0.8"/><paint material="worm" disc="17 -5 0.55"/><paint material="worm" disc="23 6 1"/>
    <paint material="worm" disc="29 -2 0.6"/><paint material="worm" disc="36 9 0.85"/><paint material="worm" disc="41 -6 0.6"/>
  </motif>
  <lay material="cleft" height="-6"/>
  <lay material="roof" bevel="6 4" profile="straight" wobble="4 25" chips="4 8"><cobbles columns="5" rows="5" gap="0" jut="3" tilt="0.5" cracked="0.3"/></lay>
  <emboss material="calcite" height="1.6" opacity="0.7"><patches size="6" octaves="3" share="0.07" soft="0.6"/></emboss>
  <stain material="shade"><patches size="25" octaves="5" share="0.4" soft="0.8"/></stain>

  <variant name="roots" seed="1">
    <lay material="cleft" disc="50 50 12" wobble="3 9" height="-6"/>
    <group at="50 50" repeat="6" spin="61"><group motif="taproot" scale="0.7" lift="3"/></group>
  </variant>

  <variant name="glowworms" seed="2">
    <stain material="shade" disc="50 50 50" fade="20"/>
    <group motif="worms" at="46 52" repeat="7" step="1.4 -0.8" spin="137"/>
  </variant>
</surface>
