<!-- A pillar from floor to ceiling. The eye is between the two, so the capital is tipped back to show its underside,
     and the height is stretched by what the pitch takes away. -->
<model format="1" views="front" pitch="12" feet="5">
  <material name="stone" colour="#a89e8c" gloss="0.08">
    <mottle size="7" share="0.5" height="0.5" colour="#847e72"/>
    <mottle size="1" share="0.45" height="0.09" colour="#6c665a" opacity="0.4"/>
    <mottle size="2.5 16 2.5" share="0.25" colour="#564c3c" opacity="0.6"/>
    <spots size="0.8" share="0.06" height="-0.06" colour="#48423a" opacity="0.6"/>
    <cracks size="11" share="0.13" height="-0.12" colour="#2a2620"/>
    <edges size="1.5" share="0.3" colour="#c4baa4" opacity="0.6"/>
    <grime size="2" share="0.5" colour="#38322a" opacity="0.85"/>
  </material>
  <material name="moss" colour="#464c36">
    <mottle size="1.5" share="0.45" height="0.3" colour="#686c4c"/>
    <warts size="0.5" height="0.08" colour="#2c3820" opacity="0.5"/>
  </material>

  <group material="stone" scale="1 1.022 1">
    <cylinder radius="13.6" height="4.4" sides="8" round="0.5" lumps="0.25 2.5"/>
    <ring at="0 6 0" radius="10.6" thickness="3.6" lumps="0.15 2"/>
    <cylinder at="0 6 0" radius="10.2" height="4"/>
    <ring at="0 9.8 0" radius="9.7" thickness="2" lumps="0.12 2"/>
    <group>
      <cylinder at="0 10 0" radius="9.2" height="12.1" round="0.45" copies="4" step="0 12 0" grow="0.98 1 0.98"
                scatter="0.15 0 0.15" lumps="0.14 3"/>
      <cut blend="0.3"><limb points="0 13.6 9.6 1.35, 0 52.6 9.05 1.25" copies="16" spin="0 22.5 0"/></cut>
    </group>
    <cut blend="0.2">
      <box at="-7.6 34 6.4" size="4 5 4" turn="30 20 40" lumps="0.6 1.6"/>
      <box at="8.4 22 5" size="3 3.4 3" turn="10 40 50" lumps="0.5 1.6"/>
      <box at="6.4 5 14" size="5 3.6 4" turn="36 20 14" lumps="0.5 1.6"/>
    </cut>
    <group at="0 70 0" turn="-18 0 0">
      <group at="0 0 3.2">
        <ring at="0 -14.6 0" radius="8.8" thickness="1.9" lumps="0.1 2"/>
        <lathe points="8.4 -16, 8.5 -10, 9.6 -6.4, 11.8 -4" curved="true"/>
        <group copies="12" spin="0 30 0" blend="0.5">
          <ball at="0 -9.8 8.8" radius="2.2 4.4 0.9" turn="12 0 0"/>
          <limb points="0 -13.4 8.8 0.4, 0 -8.6 9.9 0.45, 0 -5.8 11.4 0.6, 0 -6.6 12.2 0.9" curved="true"/>
        </group>
        <cylinder at="0 -4.4 0" radius="12.4" top="13.4" height="1.8" sides="8" round="0.3"/>
        <cylinder at="0 -2.8 0" radius="14" height="4" sides="8" round="0.4" lumps="0.22 2.5"/>
      </group>
    </group>
    <paint material="moss" blend="1.6"><ball at="-8 0 7" radius="7 6.5 7" lumps="5 1.8"/></paint>
  </group>
</model>
