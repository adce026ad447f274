<!-- A burial urn with a broken lip, and a small one beside it. -->
<model format="1" views="front" feet="5">
  <material name="clay" colour="#a4643c" gloss="0.25">
    <mottle size="12 0.6 12" share="0.4" height="0.04" colour="#84482c" opacity="0.6"/>
    <mottle size="4" share="0.3" colour="#5c4030" opacity="0.7"/>
    <cracks size="8" share="0.15" height="-0.08" colour="#20120c"/>
    <dust size="2" share="0.3" colour="#a89c84" opacity="0.6" gloss="0"/>
    <grime share="0.45" colour="#241610"/>
  </material>
  <material name="glaze" colour="#20282c" gloss="0.6">
    <spots size="1.4" share="0.2" height="-0.03" colour="#8c5838" gloss="0.2"/>
  </material>
  <material name="slip" colour="#d0bc90" gloss="0.2"><mottle size="1" share="0.3" colour="#84603c"/></material>

  <define name="pot" material="clay">
    <lathe points="4.4 0, 3.6 2, 5.6 6, 8.2 13, 7.6 18, 3.8 21.4, 3.6 23.6, 5 25.4" curved="true"/>
    <ring at="0 25.4 0" radius="4.7" thickness="1.3"/>
    <ring at="0 0.6 0" radius="4.2" thickness="1.4"/>
    <cut blend="0.3"><lathe points="5 12, 2.7 21.6, 2.7 23.6, 4.6 27"/></cut>
    <paint material="glaze">
      <cylinder at="0 11.4 0" radius="9" height="5.6"/>
      <cylinder at="0 21 0" radius="9" height="1.6"/>
      <plate points="-0.9 2.6, 0.9 2.6, 0 9.4" at="0 0 6" thickness="8" copies="12" spin="0 30 0"/>
    </paint>
    <paint material="slip">
      <cylinder at="0 10.6 0" radius="9" height="0.5" copies="2" step="0 6.7 0"/>
      <ring at="0 14.2 8.1" radius="1.5" thickness="0.5" turn="90 0 0" scale="1 5 1" copies="12" spin="0 30 0"/>
      <ball at="0 14.2 8.1" radius="0.55" copies="12" spin="0 30 0"/>
    </paint>
  </define>

  <group material="clay" turn="0 14 0">
    <group blend="0.8">
      <use shape="pot"/>
      <limb points="3.8 23.2 0 0.7, 7 24 0 0.65, 9 21.4 0 0.65, 7.6 17.6 0 0.75" curved="true" mirror="true"/>
    </group>
    <cut><box at="1.4 26.2 4.4" size="3.6 3.6 4" turn="0 10 38" lumps="0.3 1"/></cut>
  </group>
  <use shape="pot" at="-8.4 0 7" scale="0.5 0.42 0.5"/>
  <plate points="0 0, 3.4 0.6, 2.4 3, 0.4 2.2" thickness="0.6" at="6 0.4 9" turn="-72 30 0" material="clay"/>
</model>
