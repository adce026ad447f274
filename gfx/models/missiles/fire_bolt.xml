<!-- A ball of fire: a white heart in curling tongues. -->
<model format="1" views="front" pitch="0" density="8" feet="0">
  <material name="flame" colour="#801400" glow="#f03c04"/>
  <material name="blaze" colour="#a05000" glow="#ffa018"/>
  <material name="heart" colour="#fff0b0" glow="#fff4c0"/>

  <group at="0 8 0">
    <group material="flame">
      <group blend="1.2" lumps="0.45 1.6">
        <ball radius="4"/>
        <limb points="2.6 0 0 1.5, 4.8 1.4 -0.5 0.9, 5.6 4 -1 0.1" curved="true" copies="9" spin="0 0 40" vary="0.18"
              tumble="8"/>
      </group>
      <paint material="blaze" blend="1.6"><ball at="0 0 2" radius="4.5" lumps="0.8 1.6"/></paint>
      <paint material="heart" blend="1.3"><ball at="0 0 4" radius="2.5" lumps="0.5 1.4"/></paint>
    </group>
    <ball at="6.8 0 0" radius="0.3" copies="7" spin="0 0 53" scatter="0.7" vary="0.4" material="blaze"/>
  </group>
</model>
