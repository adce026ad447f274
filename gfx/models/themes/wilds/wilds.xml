<!-- What grows and lies out of doors. A cell is 100 units wide, and a wall 70 high. -->
<library>
  <material name="shade" colour="#24341c"><bumps size="3" height="0.6" shade="0.8"/></material>
  <material name="old_leaf" colour="#3c5a2c" second="#34482a" vary="0.35">
    <bumps size="18" octaves="2" height="3" shade="0.5"/>
  </material>
  <material name="leaf" colour="#5c8438" second="#46703a" vary="0.35" gloss="0.1">
    <bumps size="16" octaves="3" height="5" shade="0.55"/>
  </material>
  <material name="young_leaf" colour="#8caa4c" second="#6c9440" vary="0.3" gloss="0.12">
    <bumps size="16" octaves="2" height="4" shade="0.4"/>
  </material>
  <material name="blossom" colour="#f0e8dc" second="#e8c4cc" vary="0.1"/>
  <material name="bark" colour="#7c6850" second="#6c6454" vary="0.25">
    <bumps size="1.2 14" octaves="3" height="0.8" shade="0.8"/>
    <spots size="0.9 12" octaves="3" share="0.14" soft="0.1" height="-0.4" shade="-0.6"/>
    <spots size="6 10" octaves="5" share="0.3" soft="0.6" colour="#68784c" opacity="0.6"/>
  </material>
  <material name="blade" colour="#50702e">
    <bumps size="0.5 7" octaves="2" height="0.8" shade="0.9"/>
    <spots size="9" share="0.3" soft="0.6" colour="#74803c" opacity="0.6"/>
  </material>
  <material name="turf" colour="#66863e">
    <spots size="22" share="0.4" soft="0.9" colour="#84984a" opacity="0.7"/>
    <spots size="9" octaves="5" share="0.25" soft="0.6" colour="#486834" opacity="0.7"/>
    <bumps size="5" octaves="3" height="0.9" shade="0.25"/>
    <bumps size="0.5 1.6" octaves="2" height="0.35" shade="0.6"/>
    <bumps size="1.5 0.5" octaves="2" height="0.25" shade="0.4"/>
  </material>
  <material name="soil" colour="#94795a">
    <bumps size="16" octaves="5" height="1.2" shade="0.4"/>
    <bumps size="0.8" octaves="2" height="0.12" shade="0.35"/>
    <spots size="1.4" octaves="2" share="0.07" soft="0.1" height="0.4" colour="#b0a490"/>
  </material>
  <material name="sand" colour="#ccb484">
    <bumps size="24 5" octaves="2" height="1.3" shade="0.15"/>
    <bumps size="0.5" octaves="2" height="0.06" shade="0.25"/>
    <spots size="1" octaves="2" share="0.03" soft="0.1" height="0.25" shade="-0.3"/>
  </material>
  <material name="water" colour="#3c6478" gloss="0.7">
    <bumps size="12 4" octaves="3" height="0.9" shade="0.25"/>
    <spots size="24" share="0.4" soft="0.9" colour="#44786c" opacity="0.6"/>
  </material>
  <material name="crevice" colour="#38342c"><bumps size="4" height="0.8" shade="0.7"/></material>
  <material name="crag" colour="#a09888" second="#88887e" vary="0.2">
    <facets size="13 7" height="3" shade="0.2"/>
    <facets size="3.5 2" height="0.6"/>
    <bumps size="20 2.5" octaves="4" height="0.5" shade="0.35"/>
    <spots size="6" octaves="6" share="0.2" soft="0.3" colour="#70804c" opacity="0.7"/>
  </material>
  <material name="rope" colour="#b09c70"><facets size="0.8 2" height="0.3" shade="0.4"/></material>

  <!-- Long grass at the foot of a wall. -->
  <motif name="verge">
    <heap material="blade" band="59 90" height="9" ragged="5 0.9" wobble="2.5 14"/>
  </motif>
</library>
