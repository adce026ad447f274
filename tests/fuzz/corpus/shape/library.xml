<model density="1" views="side" library="stock">
  <define name="leg"><cylinder at="0 2 0" radius="1" height="3" top="0.5" sides="5" material="glass"/></define>
  <use shape="leg" copies="2" spin="0 90 0" scatter="1" tumble="10"/>
  <lathe points="1 0, 2 1, 0.5 3" material="iron"/>
  <plate points="0 0, 3 0, 2 3" thickness="0.5" material="iron"/>
  <segments points="0 0 0 1, 0 2 0 1, 1 3 0 1"><ball radius="0.5" material="iron"/></segments>
  <icon size="16"/>
</model>
==> stock.xml <==
<materials>
  <material name="iron" colour="#888" metal="1"><edges colour="#fff"/><grime/><cracks size="2"/></material>
  <material name="glass" colour="#8cf" clear="2"/>
</materials>
