<!-- A throwing axe: an upswept head on a short, bowed haft. -->
<model format="1" views="front" pitch="32" density="5" feet="2" colour_step="10" library="materials">
  <material name="haft" colour="#a83828" gloss="0.3">
    <spots size="0.6 3 0.6" share="0.14" height="-0.04" colour="#7c5430"/>
    <grime share="0.4" colour="#141010"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <limb points="-1.8 -8.6 0 0.9, 0.2 -4 0 0.7, 0.6 1 0 0.7, 0 6.4 0 0.85" curved="true" material="haft"/>
    <group material="iron">
      <plate points="1.3 6.4, -1.5 6.2, -4.4 7.2, -7.4 10, -8.6 6.6, -8.4 3.4, -7.2 0.8, -5.4 3, -2.6 4, 1.3 3.6"
            thickness="0.7" round="0.15"/>
      <paint material="silver"><box at="-9.4 5 0" size="5 14 4"/></paint>
      <box at="0.2 5 0" size="2.8 3.2 2" round="0.5"/>
    </group>
    <ring at="0.6 0.4 0" radius="0.7" thickness="0.55" copies="4" step="-0.03 0.55 0" material="cord"/>
    <ring at="-2.3 -10.2 0" radius="1.2" thickness="0.45" turn="90 0 0" material="cord"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
