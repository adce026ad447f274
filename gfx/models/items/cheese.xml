<!-- A wedge of cheese with holes and a waxed rind. -->
<model format="1" views="front" pitch="26" density="8" feet="3" colour_step="8">
  <material name="curd" colour="#f0c858" gloss="0.3">
    <mottle size="1.5" height="0.05" colour="#dca838"/>
    <grime share="0.45" colour="#986414"/>
  </material>
  <material name="rind" colour="#b84c1c" gloss="0.5"/>

  <group name="item" turn="0 14 0">
    <group at="-5 0 0" material="curd">
      <cylinder radius="11" height="5.4" round="0.8"/>
      <paint material="rind"><ring at="0 2.7 0" radius="16" thickness="12"/></paint>
      <keep blend="0.2"><plate points="0 0, 13 -5.8, 13 5.8" thickness="14" turn="90 0 0"/></keep>
      <cut blend="0.15">
        <ball at="6.6 2.2 3.2" radius="1.15"/>
        <ball at="3.2 3.4 1.6" radius="0.8"/>
        <ball at="8.4 4.2 3.9" radius="0.6"/>
        <ball at="4.2 0.9 2" radius="0.55"/>
        <ball at="7.4 5.7 -0.8" radius="1.1"/>
        <ball at="4.8 5.4 0.8" radius="0.65"/>
      </cut>
    </group>
  </group>

  <icon><change part="item" turn="26 16 0"/></icon>
</model>
