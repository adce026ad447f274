<!-- A smith’s scorched apron, with a hammer in its pocket. -->
<model format="1" views="front" pitch="36" density="5" feet="12" colour_step="10" library="materials">
  <material name="scorched" colour="#c89858" gloss="0.25">
    <mottle size="4" share="0.3" colour="#402410" opacity="0.85"/>
    <spots size="1" share="0.08" colour="#180c08"/>
    <grime share="0.35" colour="#301808"/>
  </material>

  <group name="item" at="0 3 0" turn="-76 -20 0">
    <plate points="-3.6 7, 3.6 7, 4 2.6, 7 -0.4, 7.8 -12, 0 -12.8, -7.8 -12, -7 -0.4, -4 2.6" thickness="0.5"
          round="0.3" lumps="0.25 2.4 8 2.4" material="scorched"/>
    <limb points="3 6.6 0.3 0.5, 2.8 10.4 0 0.45, 0 12.2 0 0.45" curved="true" mirror="true" material="strap"/>
    <limb points="6.6 -0.8 0.3 0.45, 9.6 -1.4 0 0.4, 9.6 -5 0 0.4, 11 -8 0 0.3" curved="true" mirror="true"
          material="strap"/>
    <ball at="2.8 6 0.7" radius="0.6" mirror="true" material="brass"/>
    <group at="1 -4 1.1" turn="0 0 -14">
      <limb points="0 -2 0 0.5, 0 4 0 0.5" material="oak"/>
      <box at="0 3.6 0" size="4.4 1.9 1.6" round="0.3" material="steel"/>
    </group>
    <box at="0 -6.8 1" size="8.6 5 1.6" round="0.6" material="wrap"/>
    <ball at="3.4 -5.2 1.8" radius="0.4" mirror="true" material="brass"/>
  </group>

  <icon size="112"><change part="item" turn="4 -14 0"/></icon>
</model>
