<!-- A coat of green scales, with a finned shoulder. -->
<model format="1" views="front" pitch="36" density="5" feet="9" colour_step="10" library="materials">
  <material name="scale" colour="#48a078" gloss="0.7" metal="0.4">
    <edges size="0.6" share="0.25" colour="#b8e8b0" opacity="0.6"/>
    <grime share="0.45" colour="#082018"/>
  </material>

  <group name="item" at="0 4 0" turn="-76 -20 0">
    <group material="strap">
      <lathe points="6.5 -10, 5 -2, 5.7 3.5, 5.3 7, 2.6 8.6" curved="true" scale="1 1 0.5"/>
      <cut material="lining"><ball at="0 8.8 1" radius="2.6 2.2 2.4"/></cut>
    </group>
    <group material="scale">
      <group at="0 5 0" scale="1 1 0.52"><ball at="0 0 5.5" pivot="0 0 -5.5" radius="1.2 1.8 0.55" turn="0 -90 0"
            copies="9"
            spin="0 22 0"/></group>
      <group at="0 2.8 0" scale="1 1 0.52"><ball at="0 0 5.8" pivot="0 0 -5.8" radius="1.2 1.8 0.55" turn="0 -79 0"
            copies="9" spin="0 22 0"/></group>
      <group at="0 0.6 0" scale="1 1 0.52"><ball at="0 0 5.5" pivot="0 0 -5.5" radius="1.2 1.8 0.55" turn="0 -90 0"
            copies="9" spin="0 22 0"/></group>
      <group at="0 -1.6 0" scale="1 1 0.52"><ball at="0 0 5.3" pivot="0 0 -5.3" radius="1.2 1.8 0.55" turn="0 -79 0"
            copies="9" spin="0 22 0"/></group>
      <group at="0 -5 0" scale="1 1 0.52"><ball at="0 0 5.8" pivot="0 0 -5.8" radius="1.2 1.8 0.55" turn="0 -90 0"
            copies="9" spin="0 22 0"/></group>
      <group at="0 -7.2 0" scale="1 1 0.52"><ball at="0 0 6.3" pivot="0 0 -6.3" radius="1.2 1.8 0.55" turn="0 -79 0"
            copies="9" spin="0 22 0"/></group>
      <group at="0 -9.4 0" scale="1 1 0.52"><ball at="0 0 6.8" pivot="0 0 -6.8" radius="1.2 1.8 0.55" turn="0 -90 0"
            copies="9" spin="0 22 0"/></group>
      <ball at="5 7 0" radius="2.6 1.2 2.7" turn="0 0 -28" copies="3" step="1.1 -1.3 0" mirror="true"/>
    </group>
    <plate points="4 8, 5.4 10.6, 6 8, 8.2 9.2, 7.8 6.6, 10.2 6.8, 8.4 4.4" thickness="0.4" round="0.1" mirror="true"
          material="brass"/>
    <lathe points="6 -3.9, 6 -2.6" scale="1 1 0.56" round="0.2" material="wrap"/>
    <box at="0 -3.2 3.5" size="2.2 2 0.6" round="0.25" material="brass"/>
  </group>

  <icon size="112"><change part="item" turn="4 -14 0"/></icon>
</model>
