<!-- A hooded warden with folded wings, who leans on a sword. -->
<model format="1" pitch="8" feet="5">
  <material name="stone" colour="#aca698" gloss="0.08">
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
  <material name="shade" colour="#141210"/>

  <group material="stone">
    <!-- The plinth. -->
    <group lumps="0.16 2.5">
      <box at="0 1.5 0" size="25 3 23" round="0.4"/>
      <lathe points="11.6 3, 10.2 4.6, 10.2 10, 11.4 11.4, 11.4 13" sides="4" round="0.2"/>
      <cut blend="0.2"><box at="0 7.3 10.6" size="15 3.8 1.4" copies="4" spin="0 90 0"/></cut>
      <cut><box at="12 13.6 11.4" size="5" turn="30 40 20" lumps="0.5 1.5"/></cut>
    </group>
    <limb points="0 6.4 9.9 0.26, 0 8.2 9.9 0.26" at="-6 0 0" pivot="0 7.3 9.9" copies="11" step="1.2 0 0"
          tumble="0 0 34"/>

    <!-- The robe and its folds. -->
    <group blend="0.9">
      <lathe points="7.4 13, 6.2 22, 4.8 34, 4.6 39, 5.8 46, 3 50" curved="true" scale="1 1 0.8"/>
      <group scale="1 1 0.8">
        <limb points="0 38 4 0.45, 0.5 28 5.3 0.8, -0.3 19 6.6 1, 0.3 13.4 7.9 1.25" curved="true" copies="14"
              spin="0 25.7 0"
              tumble="0 7 0"/>
      </group>
      <ball at="2.6 13.6 6.6" radius="1.5 1.3 2.6" mirror="true"/>
    </group>
    <ring at="0 38 0" radius="4.9" thickness="1.1" scale="1 1 0.82"/>
    <group mirror="true" blend="0.7">
      <limb points="5.6 47 0 2.3, 7.4 40.4 1.6 2.1, 3.4 39.6 6.4 1.9"/>
      <limb points="7.2 40 2 1.3, 6.9 34.4 2.6 0.5" copies="4" step="-1.05 -0.5 1.25" grow="1 0.99 1"/>
    </group>
    <group mirror="true" blend="0.2">
      <ball at="1.2 40.2 7.7" radius="1.5 1.3 1.2"/>
      <limb points="1.7 41 8.5 0.36, 0.2 40.8 9 0.32" copies="4" step="0 -0.66 0"/>
    </group>

    <!-- The cape, the hood, and the skull within it. -->
    <group blend="0.9">
      <lathe points="8.1 44.4, 7.2 47.8, 3.4 50.8" curved="true" scale="1 1 0.68" lumps="0.35 1.5 8 1.5"/>
      <ball at="0 53.6 0.8" radius="4 4.9 4.4" turn="14 0 0"/>
      <limb points="0 57.6 3.6 0.6, 0 56.4 -1 2, 0 51 -4.6 0.8" curved="true"/>
      <limb points="0 57.6 4.8 0.5, 2.6 55.4 4.6 0.55, 3.4 51.6 3.8 0.6, 0 48.4 4.6 0.6" curved="true" mirror="true"/>
      <cut blend="0.4" material="shade"><ball at="0 53 4.4" radius="2.7 3.8 3.6"/></cut>
    </group>
    <group at="0 53.2 2.3" turn="12 0 0" blend="0.4">
      <ball radius="2.1 2.3 2"/>
      <box at="0 -2 0.7" size="2.3 2.4 2.2" round="0.7"/>
      <cut blend="0.15" material="shade">
        <ball at="0.9 -0.2 1.9" radius="0.66 0.62 1" mirror="true"/>
        <ball at="0 -1.25 1.9" radius="0.28 0.45 0.6"/>
        <box at="-0.75 -2.35 1.8" size="0.12 0.8 0.6" copies="4" step="0.5 0 0"/>
      </cut>
    </group>

    <!-- The sword. -->
    <group at="0 0 8.2">
      <group scale="1 1 0.35"><lathe points="0 12.6, 1 16.6, 1.2 35.6" sides="4" turn="0 45 0"/></group>
      <limb points="0 36 0 0.7, 3 35.9 0 0.55, 4.6 35 0 0.75" mirror="true"/>
      <limb points="0 36 0 0.6, 0 42 0 0.6, 0 42.8 0 1.05"/>
    </group>

    <!-- The wings. -->
    <group at="3 46 -4" turn="0 28 0" mirror="true">
      <limb points="0 0 0 1.6, 3 7.6 0 1.4, 6.4 11.6 0 1.3, 9.2 7.6 0 1" curved="true"/>
      <ball at="9 -8 0" radius="1.3 17 0.6" turn="0 14 0" copies="5" step="-1.75 0.2 0" grow="1 0.93 1" spin="0 0 -1"/>
      <ball at="9.4 0 0" radius="1.15 8 1.15" copies="5" step="-1.7 -0.2 0" spin="0 0 -0.5"/>
      <ball at="9 5.4 0" radius="1 4 1.55" copies="5" step="-1.55 -0.1 0"/>
      <ball at="7.8 8.4 0" radius="0.9 2.4 1.75" copies="3" step="-1.5 0 0"/>
    </group>
    <paint material="moss" blend="1.6"><ball at="-11 0 7" radius="6 6.5 8" lumps="5 1.8"/></paint>
  </group>
</model>
