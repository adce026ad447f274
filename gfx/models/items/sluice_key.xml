<!-- A key green with verdigris, whose bow is a valve wheel. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <material name="verdigris" colour="#50a890" gloss="0.4" metal="0.3">
    <mottle size="1.6" share="0.3" colour="#a87840" metal="0.7"/>
    <grime share="0.4" colour="#103028"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="verdigris">
      <group at="0 -4.6 0">
        <ring radius="3.3" thickness="0.95" turn="90 0 0"/>
        <limb points="0 0 0 0.45, 0 4.3 0 0.4" copies="6" spin="0 0 60"/>
      </group>
      <limb points="0 -1 0 0.7, 0 8 0 0.65"/>
      <plate points="-2.4 5, 2.4 5, 2.4 7.4, 1.4 7.4, 1.4 6.2, -1.4 6.2, -1.4 7.4, -2.4 7.4" thickness="0.7"
            round="0.15"/>
    </group>
    <ball at="0 -4.6 0.2" radius="1.1" material="brass"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
