<!-- A war hammer: a square face, and a beak behind it. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <group name="item" at="0 3.6 0" turn="-70 22 -90">
    <limb points="0 -15 0 0.95, 0 11 0 0.95" material="oak"/>
    <ring at="0 -14 0" radius="0.95" thickness="0.7" turn="0 0 12" copies="10" step="0 0.62 0" material="strap"/>
    <ball at="0 -15.4 0" radius="1.4" material="iron"/>
    <group material="steel">
      <box at="-1.8 9.6 0" size="8 4.8 4.4" round="0.4"/>
      <box at="-6.4 9.6 0" size="2.6 6.4 5.8" round="0.6"/>
      <limb points="2 9.8 0 2, 5.6 9.2 0 1.3, 8.6 6.6 0 0.1" curved="true"/>
      <lathe points="1.2 12, 0.05 15.6" sides="4"/>
    </group>
    <box at="0 9.6 0" size="2.6 5.4 5" round="0.3" material="brass"/>
    <box at="0 4 0" size="1 7 2.3" round="0.2" material="brass"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 22 0"/></icon>
</model>
