<!-- Rock that nobody has hewn. A cell is 100 units wide, and a wall 70 high. -->
<library>
  <material name="cleft" colour="#4a4238"><bumps size="4" height="0.8" shade="0.7"/></material>
  <material name="bedrock" colour="#a4947e" second="#8c8478" vary="0.14">
    <facets size="17 9" height="3.6" shade="0.18"/>
    <facets size="4.5 2.5" height="0.7"/>
    <bumps size="18 6" octaves="5" height="1" shade="0.35"/>
    <spots size="14 8" octaves="6" share="0.25" soft="0.7" colour="#8c6c50" opacity="0.5"/>
  </material>
  <material name="roof" colour="#8c8070">
    <bumps size="28" octaves="5" height="5" shade="0.5"/>
    <facets size="14" height="2.6" shade="0.2"/>
    <facets size="4" height="0.6"/>
    <spots size="12" octaves="6" share="0.25" soft="0.7" colour="#74604c" opacity="0.5"/>
  </material>
  <material name="boulder" colour="#a09684" second="#88847c" vary="0.2">
    <facets size="5" height="1.2" shade="0.2"/>
    <bumps size="2" octaves="3" height="0.2" shade="0.3"/>
  </material>
  <material name="seep" colour="#8c8474"/>
</library>
