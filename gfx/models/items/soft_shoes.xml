<!-- A pair of felt shoes with curled toes, for walking unheard. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="felt" colour="#5c8450">
    <mottle size="1.6" height="0.1" colour="#385834"/>
    <grime share="0.4" colour="#101c10"/>
  </material>

  <group name="item" at="0 0 0" turn="0 50 0">
    <group at="-3 0 -2.4" copies="2" step="6.4 0 2.6">
      <group material="felt">
        <group blend="1">
          <limb points="0 2 -2.6 2, 0 1.7 1 1.8, 0 1.4 3.6 1.2, 0 2.4 5.8 0.6, 0 4 5.6 0.25" curved="true"/>
          <limb points="0 2 -2.4 1.9, 0 6.4 -2.6 1.7"/>
        </group>
        <cut material="lining"><ball at="0 8 -2.6" radius="1.7 2 1.7"/></cut>
        <paint material="hide"><box size="9 1.8 20"/></paint>
      </group>
      <group at="0 7 -2.6"><plate at="0 0 1.8" points="-1.1 0, 1.1 0, 0 -2.6" thickness="0.2" round="0.15"
            turn="-22 0 0" copies="6" spin="0 60 0" material="cord"/></group>
      <ball at="0 4.2 5.5" radius="0.6" material="cord"/>
    </group>
  </group>

  <icon><change part="item" turn="16 50 0"/></icon>
</model>
