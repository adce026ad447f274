<!-- Slag that has not yet cooled. -->
<model format="1" views="front" library="materials" density="5" pitch="14" feet="7">
  <group material="slag">
    <ball radius="17 8 11" lumps="1.6 4"/>
    <box at="0 5 0" size="7" round="1.4" lumps="0.6 2" copies="12" scatter="11 3 6" tumble="60" vary="0.3"/>
    <box at="0 1 9" size="3.4" round="0.8" lumps="0.3 1" copies="9" scatter="20 0.4 4" tumble="60" vary="0.4" seed="1"/>
  </group>
  <limb points="3 8 0 0.8, 12 30 -2 0.75" material="haft"/>
  <ring at="13 32.4 -2" radius="2.4" thickness="0.9" turn="90 0 0" material="iron"/>
</model>
