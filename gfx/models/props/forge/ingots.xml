<!-- A stack of brass ingots. -->
<model format="1" views="front" library="materials" density="5" pitch="16" feet="7">
  <define name="ingot"><plate points="-2.9 0, 2.9 0, 2 3.2, -2 3.2" thickness="17" round="0.25"/></define>
  <group turn="0 28 0" material="brass">
    <use shape="ingot" at="-6.4 0.2 0" copies="3" step="6.4 0 0" tumble="0 3 0"/>
    <use shape="ingot" at="0 3.8 -6" turn="0 90 0" copies="3" step="0 0 6" tumble="0 4 0"/>
    <use shape="ingot" at="-6.4 7.4 0" copies="3" step="6.4 0 0" tumble="0 4 0" seed="1"/>
    <use shape="ingot" at="0 11 -4" turn="0 90 0" copies="2" step="0 0 7" tumble="0 10 0" seed="2"/>
  </group>
  <use shape="ingot" at="-15 0.2 7" turn="0 -56 0" material="iron"/>
</model>
