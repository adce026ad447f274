<!-- A pale moth with eyed wings, on a thong. -->
<model format="1" views="front" pitch="36" density="5" feet="8" colour_step="10" library="materials">
  <material name="wing" colour="#b8d8b8" gloss="0.5">
    <veins size="2" share="0.3" colour="#688878"/>
  </material>

  <group name="item" at="0 2 0" turn="-76 -20 0">
    <group mirror="true" material="wing">
      <plate points="0.4 0.4, 3 3, 7.4 3.8, 6.8 0.4, 4.6 -1.4, 0.4 -1.2" curved="true" thickness="0.3" round="0.15"/>
      <plate at="0 0 -0.3" points="0.4 -1, 4.6 -1.8, 4.8 -4.4, 3.4 -7.6, 1.8 -4.8, 0.4 -3" curved="true" thickness="0.3"
            round="0.15"/>
      <paint material="gold"><ball at="4.6 1.4 0" radius="1.3"/><ball at="3 -3.4 0" radius="0.9"/></paint>
      <paint material="lining"><ball at="4.6 1.4 0" radius="0.7"/></paint>
    </group>
    <group material="silver">
      <ball at="0 0.6 0.4" radius="1.1" copies="5" step="0 -1.15 0" grow="0.93"/>
      <limb points="0.3 1.4 0.5 0.25, 0.8 3.2 0.5 0.2, 2 4.4 0.5 0.3" curved="true" mirror="true"/>
    </group>
    <ring at="0 4.8 -0.6" radius="3.6" thickness="0.5" turn="90 0 0" material="wrap"/>
  </group>

  <icon size="112"><change part="item" turn="-6 -10 -10"/></icon>
</model>
