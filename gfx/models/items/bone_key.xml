<!-- A key whittled from a shin, with a small skull for its bow and teeth for wards. -->
<model format="1" views="front" pitch="32" density="5" feet="3" colour_step="10" library="materials">
  <material name="bone" colour="#e4d8b4" gloss="0.3">
    <mottle size="0.8 3 0.8" share="0.35" height="0.05" colour="#b09868"/>
    <grime share="0.4" colour="#4c3418"/>
  </material>

  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="bone">
      <group blend="0.7">
        <limb points="0 -2.6 0 0.95, 0.2 2 0 0.6, 0 7 0 0.8" curved="true"/>
        <ball at="0.7 7.6 0" radius="0.95" mirror="true"/>
        <ball at="0 -5.6 0" radius="2.8 2.6 1.8"/>
        <box at="0 -3.2 0.2" size="3 2 2.2" round="0.6"/>
      </group>
      <limb points="0.6 5.6 0 0.6, 2.2 5.7 0 0.55, 3.6 5 0 0.1" copies="2" step="0 -1.9 0"/>
      <cut material="lining">
        <ball at="1.15 -5.2 1.6" radius="0.85" mirror="true"/>
        <ball at="0 -3.9 1.5" radius="0.35 0.55 0.6"/>
        <box at="-0.7 -2.6 1.3" size="0.18 1 0.8" copies="3" step="0.7 0 0"/>
      </cut>
    </group>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
