<!-- A pair of greaves, with knee cops and pointed, jointed feet. -->
<model format="1" views="front" pitch="20" density="5" feet="3" colour_step="10" library="materials">
  <group name="item" at="0 0 0" turn="0 48 0">
    <group at="-3 0 -2" copies="2" step="6.4 0 2">
      <group material="steel">
        <lathe at="0 0 -1.4" points="1.9 2, 1.6 4.6, 2.4 9, 2.1 12.4" curved="true"/>
        <ball at="0 1.7 -0.6" radius="2.1 1.9 2.2" copies="4" step="0 -0.05 1.8" grow="0.88"/>
        <limb points="0 0.9 4 0.9, 0 0.5 7.4 0.1"/>
        <ball at="0 13.2 -0.4" radius="2.4 2.1 2.3"/>
      </group>
      <limb points="0 13.2 1.4 0.9, 0 13.6 3.6 0.1" material="brass"/>
      <ring at="0 11.2 -1.4" radius="2.3" thickness="0.6" material="brass"/>
      <ring at="0 5.4 -1.4" radius="1.75" thickness="0.7" material="strap"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="10 48 0"/></icon>
</model>
