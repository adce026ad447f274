<!-- What the recipes beside this one share. A cell is 100 units wide, and a wall 70 high. -->
<library>
  <material name="sandstone" colour="#d4ac74" second="#c49468" vary="0.16">
    <bumps size="30 2.4" octaves="3" height="0.25" shade="0.3"/>
    <bumps size="11" octaves="3" height="0.7" shade="0.25"/>
    <spots size="1.1" octaves="2" share="0.07" height="-0.2" shade="-0.3"/>
    <bumps size="0.6" octaves="1" height="0.05" shade="0.15"/>
  </material>
  <material name="joint" colour="#6c5034"><bumps size="3" height="0.4" shade="0.5"/></material>
  <material name="sand" colour="#dcbc84">
    <bumps size="16 3" octaves="2" height="0.6" shade="0.12"/>
    <bumps size="0.4" octaves="1" height="0.05" shade="0.25"/>
  </material>
  <material name="plaster" colour="#e0cca0"><bumps size="6" height="0.2" shade="0.25"/></material>
  <!-- The paints have flaked down to the plaster. -->
  <material name="lapis" colour="#2c5c94">
    <bumps size="4" shade="0.4"/>
    <spots size="3" octaves="5" share="0.16" soft="0.08" colour="#ccb488" height="-0.1"/>
  </material>
  <material name="ochre" colour="#a8442c">
    <bumps size="4" shade="0.4"/>
    <spots size="3" octaves="5" share="0.16" soft="0.08" colour="#ccb488" height="-0.1"/>
  </material>
  <material name="gold" colour="#e8b440" gloss="0.7"><facets size="1.6" height="0.1" shade="0.2"/></material>
  <material name="bronze" colour="#94703c" vary="0.15" gloss="0.6">
    <facets size="2" height="0.14" shade="0.2"/>
    <spots size="7" octaves="5" share="0.3" soft="0.5" colour="#4c8070" opacity="0.8"/>
  </material>
  <material name="dust" colour="#b8a48c"/>

  <motif name="sun">
    <group repeat="12" spin="30">
      <heap material="gold" polygon="-1.7 -7.5 0 -15 1.7 -7.5" height="1.6" bevel="0.8"/>
      <group turn="15"><paint material="ochre" line="0 -9 0 -13" width="1.4 0.4"/></group>
    </group>
    <heap material="gold" disc="0 0 7.6" outline="1.4" height="2" bevel="0.7"/>
    <heap material="ochre" disc="0 0 6.2" height="2.6" bevel="4 1.6"/>
  </motif>

  <motif name="masonry">
    <lay material="joint" height="-1.2"/>
    <lay material="sandstone" bevel="0.9" wobble="0.2 9" ragged="0.4 3" chips="2 5">
      <courses rows="5" blocks="3" uneven="0.4" gap="0.35" jut="0.3" tilt="0.2" cracked="0.08"/>
    </lay>
    <!-- A painted frieze runs round every room. -->
    <lay material="plaster" band="5 17" height="0.9" bevel="0.6"/>
    <paint material="lapis" band="7.4 14.6"/>
    <paint material="ochre" band="5.6 6.7"/>
    <paint material="ochre" band="15.3 16.4"/>
    <group at="5 11" repeat="10" step="10 0">
      <emboss material="gold" polygon="0 2.8 -3.6 -1.6 -1.3 -0.6 0 -3 1.3 -0.6 3.6 -1.6" height="0.4" bevel="0.5"/>
    </group>
  </motif>

  <motif name="weather">
    <stain material="dust" opacity="0.6"><patches size="22 14" octaves="5" share="0.4" soft="0.7"/></stain>
    <stain material="dust" band="50 110" fade="20"/>
    <heap material="sand" band="66 90" height="2" bevel="3" wobble="2 20"/>
  </motif>
</library>
