<!-- Yseult, a healer: a white veil and wimple under a gold circlet. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#ecc0a4" gloss="0.25">
    <grime size="3" share="0.4" colour="#bc7860" opacity="0.75"/>
  </material>
  <material name="blush" colour="#e89c8c" gloss="0.25"/>
  <material name="crease" colour="#bc7860"/>
  <material name="lip" colour="#c46468" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#607c94" gloss="0.3"/>
  <material name="hair" colour="#84583c" gloss="0.38">
    <mottle size="0.22 3 0.22" share="0.45" height="0.04" colour="#b09078" opacity="0.6"/>
    <grime share="0.35" colour="#382014" gloss="0"/>
  </material>
  <material name="linen" colour="#f0ece4">
    <mottle size="2.4" share="0.35" colour="#9c9cb4" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#9c9cb4"/>
  </material>
  <material name="gown" colour="#58a0b8">
    <mottle size="2.4" share="0.35" colour="#204860" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#204860"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="gem" colour="#20b890" gloss="0.9"/>

  <define name="eyes">
    <plate points="-0.85 -0.14, -0.45 0.36, 0.15 0.46, 0.7 0.25, 0.92 0.06, 0.5 -0.3, -0.2 -0.33" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 11.4 0" turn="3 10 4">
    <group material="skin" scale="1 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.2 3.3 3.1"/>
          <limb points="2.45 -2.2 0 0.9, 0.35 -3.8 2.52 0.95" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.3" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.4 4.45 0.4"/>
        <ball at="0.38 -1.56 4.2" radius="0.3" mirror="true"/>
        <ball at="0 -2.95 3.72" radius="0.85 0.27 0.36"/>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.4 5.05" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.48 2" mirror="true"/></paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.92 -0.17, -0.52 0.47, 0.15 0.6, 0.76 0.41, 1.14 0.18, 0.55 -0.34, -0.2 -0.35" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.81 0.08 2" radius="0.56" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.81 0.08 2" radius="0.31" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-1.99 0.25 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="hair" blend="0.05">
        <plate points="0.75 1.25, 0.8 1.45, 1.6 1.55, 2.3 1.45, 3 1.06, 2.25 1.26, 1.6 1.33" thickness="4" at="0 0 4"
               mirror="true"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.24, -0.35 0.27, 0 0.2, 0.35 0.27, 1.1 0.24, 0.5 -0.38, -0.5 -0.38" curved="true"
               thickness="3" at="0 -2.75 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.32, -0.6 0.04, 0 0, 0.6 0.04, 1.3 0.32, 0.6 -0.05, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.75 4"/>
      </paint>
    </group>
    <group material="linen">
      <group blend="0.8">
        <ball at="0 1.5 -0.5" radius="4.9 4.9 5"/>
        <limb points="4 2.4 1 0.7, 5 -1.6 1.2 0.7, 5.4 -5 0.6 0.7, 6.6 -8 0.2 0.8" curved="true" copies="4"
              spin="0 20 0" grow="1.03 1 1" mirror="true"/>
        <ball at="0 -3 -2" radius="4.8 5 2.6"/>
      </group>
      <cut blend="0.3"><ball at="0 -1.4 3.6" radius="4 4.9 4.6"/></cut>
      <limb points="3.9 0.6 1 0.5, 3.5 -2.8 1.2 0.62, 2 -4.8 1.7 0.62, 0 -5.5 2 0.62" curved="true" mirror="true"/>
      <limb points="3.7 -3 0.2 0.6, 2.4 -5.6 1.1 0.7, 0 -6.5 1.7 0.7" curved="true" mirror="true" copies="3"
            step="0 -0.9 0.35" grow="1.08 1 1"/>
    </group>
    <limb points="0.2 3.3 3.5 0.4, 1.9 2.7 3.4 0.55, 3.3 1.3 2.4 0.48, 3.8 -0.4 1.4 0.3" curved="true" mirror="true"
          material="hair"/>
    <group at="0 3.3 -0.4" turn="-6 0 0" material="gold">
      <ring radius="4.7" thickness="0.22" scale="1 1.6 1.02"/>
      <plate points="0 1.3, 0.85 0, 0 -0.9, -0.85 0" thickness="0.3" round="0.12" at="0 0 4.9"/>
      <ball at="0 0.05 5.1" radius="0.42 0.55 0.35" material="gem"/>
    </group>
  </group>

  <group turn="0 8 0">
    <limb points="0 9.4 -0.7 1.75, 0 3 -1 2" material="skin"/>
    <group material="gown" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.2 3.8"/>
      <limb points="1 2.2 -1.4 1.8, 5.6 0.5 -1 2.6, 5.9 -3 -1 2.6" mirror="true"/>
    </group>

    <limb points="5 3.2 0.8 0.24, 3 1.4 2.9 0.24, 0 0.7 3.5 0.24" curved="true" mirror="true" material="gold"/>
    <ball at="0 0.8 3.7" radius="0.6" material="gem"/>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
