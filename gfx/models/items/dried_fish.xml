<!-- A dried cave fish, with a string round its tail. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <material name="skin" colour="#d8d4c0" gloss="0.5">
    <warts size="0.7" share="0.6" height="0.05"/>
    <mottle size="3" colour="#b09868" opacity="0.7"/>
  </material>
  <material name="fin" colour="#a87448">
    <mottle size="0.3 3 0.3" height="0.08" colour="#684020"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="skin">
      <group blend="0.8" scale="1 1 0.4"><limb points="0 -6 0 0.8, 0.4 -1.6 0 2.4, 0.3 2.6 0 2.8, 0 6 0 2, 0 8.4 0 0.7"
            curved="true"/></group>
      <cut material="lining"><plate points="0.2 6.8, 1.2 9.6, -0.4 9.6" thickness="4"/></cut>
      <cut material="fin"><limb points="-1.8 4.6 0.8 0.2, 0 3.8 1.15 0.25, 2.2 4.6 0.8 0.2" curved="true"/></cut>
      <cut material="fin"><limb points="-1.2 2 1 0.2, 0.3 1.2 1.15 0.22, 1.8 2 1 0.2" copies="3"
            step="0 -1.6 -0.08"/></cut>
    </group>
    <group material="fin">
      <plate points="0 -5, 3 -9.6, 0 -8.2, -3 -9.6" thickness="0.25" round="0.1"/>
      <plate points="-2 3, -4.4 0.6, -3.4 -0.2, -3.8 -2, -1.4 -2.6" thickness="0.2" round="0.1"/>
      <plate points="2.4 0, 4 -3, 1.6 -3" thickness="0.2" round="0.1"/>
    </group>
    <ball at="-0.7 6 0.7" radius="0.55 0.55 0.3" material="lining"/>
    <ring at="0 -5.6 0" radius="0.85" thickness="0.45" copies="2" step="0 0.45 0" material="wrap"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
