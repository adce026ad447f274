<surface size="16 16" tile="sideways" seed="1">
  <light from="-15" elevation="45"/>
  <material name="clay" colour="#b87858" second="#a08068" vary="0.25" luminous="0.2">
    <bumps size="6" height="0.6" shade="0.3"/><spots size="9" share="0.2"/><facets size="9"/>
  </material>
  <lay material="clay" bevel="1" ragged="0.4 3" chips="1.5 4"><courses rows="3" blocks="2" gap="0.8" cracked="0.5"/></lay>
  <heap material="clay" rect="10 10 60 60"><flagstones count="3"/></heap>
  <cut arch="30 30 70 90"/>
  <variant name="b" seed="2"><emboss material="clay" disc="50 70 45" fade="25" height="0.4"><patches size="10"/></emboss></variant>
</surface>
