<!-- A pair of felt shoes with curled toes, for walking unheard. -->
<model format="1" views="front" pitch="26" density="8" feet="5" library="materials" colour_step="8">
  <material name="felt" colour="#5c8450">
    <mottle size="1.6" height="0.1" colour="#385834"/>
    <grime share="0.4" colour="#101c10"/>
  </material>

  <group name="item" turn="0 55 0" scale="1.1">
    <group at="-2.4 0 1.2" copies="2" step="5 0 -2.6">
      <group material="felt">
        <group blend="1.2">
          <limb points="0 2 -3 2.1, 0 1.8 1 2, 0 1.4 4 1.4, 0 2 6.4 0.7, 0 3.3 7 0.25" curved="true"/>
          <cylinder at="0 2 -2.4" radius="1.9" height="2.6"/>
        </group>
        <cut material="lining"><ball at="0 4.6 -2.3" radius="1.5 2.4 1.7"/></cut>
        <paint material="strap"><box size="9 1.4 20"/></paint>
      </group>
      <ring at="0 4.5 -2.35" radius="1.9" thickness="0.9" lumps="0.12 0.5" material="cord"/>
      <limb points="-0.9 3.7 0 0.17, 0.9 3.5 0.9 0.17" copies="3" step="0 -0.22 0.95" mirror="true" material="cord"/>
    </group>
  </group>

  <icon><change part="item" turn="30 50 0"/></icon>
</model>
