<!-- A tall, thin bottle of yellow tonic, in a wicker foot. -->
<model format="1" views="front" pitch="20" density="5" feet="2" colour_step="10" library="materials">
  <material name="pane" colour="#8ca8b0" gloss="0.95" metal="0.5"/>
  <material name="draught" colour="#e09810" glow="#503004" gloss="0.95">
    <mottle size="3" colour="#904808" opacity="0.7"/>
    <warts size="1.3" share="0.1" colour="#fff" opacity="0.45"/>
  </material>

  <group name="item" at="0 0 0" turn="0 -15 0">
    <group material="pane">
      <lathe points="2.3 0, 2.5 1, 2.5 7.4, 1 10, 1 12.6" round="0.15"/>
      <paint material="draught"><box size="12 17.4 12"/></paint>
    </group>
    <ring at="0 0.6 0" radius="2.65" thickness="0.6" copies="7" step="0 0.55 0" lumps="0.08 0.5" material="ash"/>
    <limb points="-2.6 3.6 0 0.35, -4.2 7 0 0.35, -3 10.4 0 0.35, -1 11 0 0.35" curved="true" material="ash"/>
    <ball at="0 13.2 0" radius="1.3 1 1.3" material="cord"/>
    <limb points="1 11 0 0.2, 2 12.4 0 0.2, 0 14.3 0 0.2" mirror="true" material="iron"/>
    <ring at="0 11 0" radius="1.15" thickness="0.4" material="iron"/>
  </group>

  <icon size="112"><change part="item" turn="10 0 -24"/></icon>
</model>
