<!-- A pair of boots with turned cuffs and buckled straps. -->
<model format="1" views="front" pitch="20" density="8" feet="3" library="materials" colour_step="8">
  <group name="item" turn="0 55 0">
    <group at="-2.6 0 -2.6" copies="2" step="5.6 0 2.6">
      <group material="hide">
        <group blend="1.3">
          <limb points="0 2.2 -1.6 2, 0 5 -1.5 1.8, 0 11 -1.8 2.3" lumps="0.2 3 0.9 3"/>
          <limb points="0 2.2 -0.6 1.9, 0 1.5 3 1.7, 0 1.5 5 1.1"/>
        </group>
        <lathe at="0 0 -1.8" points="2.9 9.2, 2.5 12.4" round="0.2" lumps="0.12 1.5" material="strap"/>
        <cut><box at="0 15.6 0" size="12 6 12"/></cut>
        <cut material="lining"><limb points="0 9 -1.8 1.6, 0 13 -1.8 2.2"/></cut>
      </group>
      <plate at="0 0.3 0" points="-1.5 -3.4, 1.5 -3.4, 1.8 0, 1.9 3.4, 0.6 6.1, -0.6 6.1, -1.9 3.4, -1.8 0"
            thickness="0.4" round="0.25" turn="90 0 0" material="strap"/>
      <ring at="0 4.6 -1.4" radius="1.95" thickness="0.8" turn="-12 0 0" material="strap"/>
      <ring at="-2.3 4.6 -1.2" radius="0.65" thickness="0.36" turn="0 0 90" material="brass"/>
    </group>
  </group>

  <icon><change part="item" turn="12 58 0"/></icon>
</model>
