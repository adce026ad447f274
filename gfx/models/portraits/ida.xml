<!-- Ida, a young sword-fighter: a fair braid, mail and a blue surcoat. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#eab694" gloss="0.25">
    <grime size="3" share="0.4" colour="#b8684c" opacity="0.75"/>
  </material>
  <material name="blush" colour="#e4947c" gloss="0.25"/>
  <material name="crease" colour="#b8684c"/>
  <material name="lip" colour="#c85c58" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#3878b0" gloss="0.3"/>
  <material name="hair" colour="#cc9238" gloss="0.38">
    <mottle size="2.4 0.25 1" share="0.45" height="0.04" colour="#f4d078" opacity="0.6"/>
    <grime share="0.35" colour="#603410" gloss="0"/>
  </material>
  <material name="brow" colour="#845020" gloss="0.38"/>
  <material name="mail" colour="#b4bcc8" gloss="0.55" metal="0.5">
    <warts size="0.42" share="0.5" height="-0.09" colour="#181c24"/>
  </material>
  <material name="steel" colour="#a4acb8" gloss="0.62" metal="0.65">
    <mottle size="1.6" share="0.35" height="0.015" colour="#6c7078" opacity="0.6"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="surcoat" colour="#2c58a4">
    <mottle size="2.4" share="0.35" colour="#142850" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#142850"/>
  </material>
  <material name="leather" colour="#5c3420" gloss="0.35"/>

  <define name="eyes">
    <plate points="-0.85 -0.14, -0.45 0.42, 0.15 0.54, 0.7 0.3, 0.92 0.06, 0.5 -0.36, -0.2 -0.39" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 10.7 0" turn="2 13 -2">
    <group material="skin" scale="1 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.15 3.3 3.1"/>
          <limb points="2.4 -2.2 0 0.9, 0.35 -3.75 2.5 0.95" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.25" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.3 4.4 0.4"/>
        <ball at="0.38 -1.46 4.2" radius="0.3" mirror="true"/>
        <ball at="0 -2.93 3.72" radius="0.85 0.27 0.36"/>
      </group>
      <group at="4.15 -0.5 0" turn="0 50 -10" mirror="true">
        <ball radius="0.8 1.2 0.45"/>
        <cut blend="0.2"><ball at="0.1 0 0.5" radius="0.45 0.8 0.45"/></cut>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.3 5" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.56 2" mirror="true"/></paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.92 -0.17, -0.52 0.56, 0.15 0.71, 0.76 0.49, 1.19 0.21, 0.55 -0.4, -0.2 -0.41" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.84 0.08 2" radius="0.57" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.84 0.08 2" radius="0.32" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-2.02 0.25 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="brow" blend="0.05">
        <plate points="0.75 1, 0.8 1.28, 1.6 1.51, 2.3 1.54, 3 1.08, 2.25 1.28, 1.6 1.21" thickness="4" at="0 0 4"
               mirror="true"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.16, -0.35 0.27, 0 0.2, 0.35 0.27, 1.1 0.24, 0.5 -0.38, -0.5 -0.38" curved="true"
               thickness="3" at="0 -2.73 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.24, -0.6 0.04, 0 0, 0.6 0.06, 1.3 0.32, 0.6 -0.03, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.73 4"/>
      </paint>
    </group>
    <group material="hair" blend="0.15">
      <ball at="0 1.7 -1.1" radius="4.7 4.7 4.7"/>
      <limb points="-1.4 4.9 2.4 0.7, 0.8 4 3.7 0.95, 3.2 2.5 3.1 0.85, 4.3 0.3 1.6 0.55, 4.2 -1.8 1.4 0.1"
            curved="true"/>
      <limb points="-1.4 5.4 1.6 0.7, 1.4 5.2 2.4 1, 3.8 3.3 1.8 0.95, 4.6 0.8 -0.4 0.6" curved="true" copies="3"
            spin="-17 0 0"/>
      <limb points="-1.6 4.9 2.4 0.6, -3 3.6 2.9 0.8, -4.1 1.5 1.7 0.7, -4.3 -0.6 -0.8 0.7" curved="true" copies="3"
            spin="-18 0 0"/>
      <limb points="-1.5 4.4 3.2 0.35, -2.8 2.6 3.7 0.35, -3.6 0 2.9 0.26, -3.4 -2.6 2.6 0.06" curved="true"/>
    </group>
  </group>

  <group turn="0 10.4 0">
    <limb points="0 8.7 -0.7 1.6, 0 3 -1 1.85" material="skin"/>
    <group material="mail" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.2 3.8"/>
      <limb points="1 2.2 -1.4 1.8, 5.8 0.5 -1 2.7, 6.1 -3 -1 2.7" mirror="true"/>
    </group>

    <paint material="surcoat"><box size="9 8 12"/></paint>
    <paint material="gold"><box at="4.4 0 0" size="0.4 8 12" mirror="true"/><box at="0 1 3" size="1.3 1.3 3"
           turn="0 0 45"/></paint>
    <ring at="0 4.3 -0.4" radius="2.3" thickness="1.15" turn="16 0 0" material="mail"/>
    <lathe points="3 -0.8, 2.4 1, 0 2.1" curved="true" at="6.1 1.9 -0.8" turn="0 0 -22" copies="2" step="0.5 -1.4 0"
           material="steel"/>
    <group at="-4.3 8.4 0.6" turn="-20 0 2" material="hair">
      <limb points="0.6 2 -0.6 0.9, 0 0 0 0.9"/>
      <group copies="6" step="0 -1.5 0" grow="0.95">
        <ball at="-0.45 0 0" radius="0.68 1.15 0.8" turn="0 0 38"/>
        <ball at="0.45 -0.75 0" radius="0.68 1.15 0.8" turn="0 0 -38"/>
      </group>
    </group>
    <group at="6.2 7.4 -3.8" turn="0 0 -20">
      <box at="0 -3 0" size="1.5 6 0.4" round="0.2" material="steel"/>
      <limb points="0 0 0 0.45, 1.5 0 0 0.3, 2 -0.4 0 0.4" mirror="true" material="gold"/>
      <ring at="0 0.5 0" radius="0.25" thickness="0.26" copies="7" step="0 0.4 0" material="leather"/>
      <ball at="0 3.7 0" radius="0.72" material="gold"/>
    </group>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
