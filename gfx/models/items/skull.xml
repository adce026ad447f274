<!-- A cracked skull that has lost its jaw and a tooth. -->
<model format="1" views="front" pitch="20" density="8" feet="3" library="materials" colour_step="8">
  <material name="bone" colour="#dccea8" gloss="0.3">
    <mottle size="2.6" share="0.35" height="0.08" colour="#a08858" opacity="0.8"/>
    <cracks size="5" share="0.2" height="-0.05" colour="#48381c"/>
    <grime share="0.42" colour="#342814"/>
  </material>

  <group name="item" at="0 4.4 0" turn="-14 -22 0">
    <group material="bone" scale="1.4">
      <group blend="0.6">
        <ball at="0 0.5 -0.4" radius="2.9 2.8 3.5"/>
        <box at="0 -2 1.7" size="2.9 2.2 2.6" round="0.9"/>
        <limb points="0.3 0.4 2.7 0.4, 1.5 0.7 2.5 0.45, 2.4 -0.1 1.8 0.35, 2.2 -1.5 1.9 0.55, 2.4 -1.3 -0.2 0.3"
              mirror="true"/>
        <cut blend="0.25" material="lining">
          <ball at="1.2 -0.45 2.9" radius="0.9 0.8 1.5" turn="0 0 12" mirror="true"/>
          <limb points="0 -1.1 3.1 0.18, 0 -1.9 3 0.48"/>
        </cut>
      </group>
      <group at="0 -3.3 1.6">
        <box at="0 0 1.25" size="0.48 1 0.42" round="0.18" pivot="0 0 -1.25" turn="0 -72 0" copies="5" spin="0 24 0"/>
        <box at="1.2 0 0.4" size="0.42 0.9 0.48" round="0.18"/>
      </group>
    </group>
  </group>

  <icon><change part="item" turn="4 -20 0"/></icon>
</model>
