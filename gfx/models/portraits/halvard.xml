<!-- Halvard, a spearman: a conical helm, a mail coif and a long fair moustache. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#dca888" gloss="0.25">
    <grime size="3" share="0.4" colour="#9c6048" opacity="0.75"/>
  </material>
  <material name="blush" colour="#d08870" gloss="0.25"/>
  <material name="crease" colour="#9c6048"/>
  <material name="lip" colour="#a86058" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#5888a8" gloss="0.3"/>
  <material name="hair" colour="#c8a460" gloss="0.38">
    <mottle size="1 0.3 0.3" share="0.45" height="0.04" colour="#f0dca0" opacity="0.6"/>
    <grime share="0.35" colour="#604420" gloss="0"/>
  </material>
  <material name="steel" colour="#a4acb8" gloss="0.62" metal="0.65">
    <mottle size="1.6" share="0.35" height="0.015" colour="#6c7078" opacity="0.6"/>
  </material>
  <material name="mail" colour="#b4bcc8" gloss="0.55" metal="0.5">
    <warts size="0.42" share="0.5" height="-0.09" colour="#181c24"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="leather" colour="#74482a" gloss="0.35">
    <mottle size="1.2" share="0.4" height="0.03" colour="#402616"/>
  </material>
  <material name="cloak" colour="#a05428">
    <mottle size="2.4" share="0.35" colour="#48200c" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#48200c"/>
  </material>
  <material name="stubble" colour="#b08c70"/>

  <define name="eyes">
    <plate points="-0.78 -0.14, -0.41 0.3, 0.14 0.38, 0.64 0.21, 0.85 0.06, 0.46 -0.25, -0.18 -0.27" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 10.8 0" turn="0 11 0">
    <group material="skin" scale="1.02 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.52 1" radius="3.55 3.42 3.1"/>
          <limb points="2.8 -2.35 0 0.9, 0.55 -4.5 2.7 1.15" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.25" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.55 4.7 0.55"/>
        <ball at="0.52 -1.71 4.2" radius="0.41" mirror="true"/>
        <ball at="0 -3.26 3.72" radius="0.85 0.27 0.36"/>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.55 5.3" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.4 2" mirror="true"/></paint>
      <paint material="stubble" blend="0.6"><ball at="0 -5 2.4" radius="3.6 2 3"/></paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.85 -0.17, -0.48 0.37, 0.14 0.47, 0.7 0.31, 1 0.14, 0.51 -0.29, -0.18 -0.29" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.82 0.08 2" radius="0.5" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.82 0.08 2" radius="0.26" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-2 0.18 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 -0.05, -0.35 0.27, 0 0.2, 0.35 0.27, 1.1 -0.05, 0.5 -0.38, -0.5 -0.38" curved="true"
               thickness="3" at="0 -3.06 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.03, -0.6 0.04, 0 0, 0.6 0.04, 1.3 0.03, 0.6 -0.05, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -3.06 4"/>
      </paint>
    </group>
    <group material="mail">
      <limb points="0 0.6 -0.8 4.8, 0 -4 -1 4.4"/>
      <cut blend="0.4"><ball at="0 -1.4 3.4" radius="4.1 5 5"/></cut>
    </group>
    <group at="0 2 -0.3" turn="-3 0 0" scale="1 1 1.06" material="steel">
      <lathe points="4.75 0, 4.3 1.9, 2.6 3.8, 0 5.1" curved="true"/>
      <limb points="0 0 4.75 0.22, 0 1.9 4.3 0.22, 0 3.8 2.6 0.22, 0 5.1 0 0.26" curved="true" copies="6" spin="0 60 0"
            material="gold"/>
      <cylinder at="0 -0.3 0" radius="4.95" height="1.1" round="0.2" material="gold"/>
      <ball at="0 0.25 4.95" radius="0.22" copies="18" spin="0 20 0"/>
      <plate points="-0.6 0, 0.6 0, 0.3 -1.2, 0.42 -2.6, 0 -3, -0.42 -2.6, -0.3 -1.2" thickness="0.3" round="0.08"
             at="0 0 4.85" turn="-7 0 0"/>
    </group>
    <group material="hair" mirror="true" blend="0.1">
      <limb points="0.3 -2.45 4.55 0.4, 1.4 -2.7 4.4 0.58, 2.3 -3.7 4 0.5, 2.5 -5.2 3.8 0.32, 3.1 -6.2 3.8 0.05"
            curved="true"/>
      <limb points="0.8 0.9 4.1 0.24, 2 1.15 3.8 0.3, 3.1 0.9 3 0.12"/>
    </group>
  </group>

  <group turn="0 8.8 0">
    <limb points="0 8.8 -0.7 2.2, 0 3 -1 2.45" material="skin"/>
    <group material="mail" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.5 3.8"/>
      <limb points="1 2.5 -1.4 1.8, 6.1 0.8 -1 2.9, 6.4 -3 -1 2.9" mirror="true"/>
    </group>

    <group material="cloak" blend="0.2" lumps="0.15 3 0.8 3">
      <limb points="-3.8 3.4 2 0.6, 0 2.8 3.2 0.8, 4 4 1.6 0.9, 4.6 4.6 -2 0.9" curved="true"/>
      <limb points="-3.8 3.2 2 0.6, 0.4 1.5 3.6 0.85, 5.4 3 1.8 1, 6.4 3.8 -2 1" curved="true"/>
      <limb points="-3.8 3 2 0.6, 0.6 0.2 3.6 0.85, 6.2 1.4 2 1, 7.8 2.4 -1.6 1" curved="true"/>
      <limb points="-3.8 3 2 0.6, -1 -0.4 3.4 0.8, 6.6 -0.2 2 1, 8.2 0.6 -1 1" curved="true"/>
    </group>
    <ball at="-3.6 3.4 2.6" radius="1.1 1.1 0.5" material="gold"/>
    <group at="-7.2 0 1.6">
      <limb points="0 0 0 0.36, 0 12 0 0.36" material="leather"/>
      <ring at="0 10.6 0" radius="0.36" thickness="0.18" copies="3" step="0 0.4 0" material="gold"/>
      <lathe points="0.35 11.6, 1.15 13.4, 0 17.8" sides="4" scale="1 1 0.45" material="steel"/>
    </group>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
