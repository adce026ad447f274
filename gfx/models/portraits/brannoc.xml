<!-- Brannoc, a big axeman: a shaven head, a great red beard and a wolfskin. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#e0a07c" gloss="0.25">
    <grime size="3" share="0.4" colour="#a4543c" opacity="0.75"/>
  </material>
  <material name="blush" colour="#d87860" gloss="0.25"/>
  <material name="crease" colour="#a4543c"/>
  <material name="lip" colour="#a84840" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#488850" gloss="0.3"/>
  <material name="hair" colour="#b8481a" gloss="0.38">
    <mottle size="0.22 3 0.22" share="0.45" height="0.04" colour="#ec8434" opacity="0.6"/>
    <grime share="0.35" colour="#48140a" gloss="0"/>
  </material>
  <material name="steel" colour="#a4acb8" gloss="0.62" metal="0.65">
    <mottle size="1.6" share="0.35" height="0.015" colour="#6c7078" opacity="0.6"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="leather" colour="#74482a" gloss="0.35">
    <mottle size="1.2" share="0.4" height="0.03" colour="#402616"/>
  </material>
  <material name="fur" colour="#7c7064" gloss="0.38">
    <mottle size="0.3 1.4 0.3" share="0.45" height="0.04" colour="#c0b4a0" opacity="0.6"/>
    <grime share="0.35" colour="#282018" gloss="0"/>
  </material>
  <material name="woad" colour="#3c68a0"/>

  <define name="eyes">
    <plate points="-0.77 -0.14, -0.41 0.31, 0.14 0.4, 0.63 0.22, 0.83 0.06, 0.45 -0.26, -0.18 -0.29" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 11.2 0" turn="0 -11 0">
    <group material="skin" scale="1.08 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.65 3.3 3.1"/>
          <limb points="2.9 -2.2 0 0.9, 0.5 -4.25 2.7 1.1" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.45" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.4 4.8 0.68"/>
        <ball at="0.65 -1.56 4.2" radius="0.5" mirror="true"/>
        <ball at="0 -3.15 3.72" radius="0.85 0.33 0.36"/>
      </group>
      <group at="4.15 -0.5 0" turn="0 50 -10" mirror="true">
        <ball radius="0.8 1.2 0.45"/>
        <cut blend="0.2"><ball at="0.1 0 0.5" radius="0.45 0.8 0.45"/></cut>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.4 5.4" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.42 2" mirror="true"/></paint>
      <paint material="woad" blend="0.05">
        <plate points="1.2 2.2, 1.7 4.8, 2 4.6, 1.7 2.3" thickness="5" at="0 0 3" copies="2" step="0.85 -0.05 0"/>
      </paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.83 -0.17, -0.47 0.38, 0.14 0.48, 0.68 0.31, 0.97 0.13, 0.5 -0.3, -0.18 -0.31" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.58 0.08 2" radius="0.5" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.58 0.08 2" radius="0.26" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-1.76 0.2 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.2, -0.35 0.33, 0 0.24, 0.35 0.33, 1.1 0.2, 0.5 -0.46, -0.5 -0.46" curved="true"
               thickness="3" at="0 -2.95 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.28, -0.6 0.04, 0 0, 0.6 0.04, 1.3 0.28, 0.6 -0.05, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.95 4"/>
      </paint>
    </group>
    <group material="hair" blend="0.2">
      <ball at="0 -4.6 1.5" radius="4 2.9 2.9"/>
      <limb points="4.2 0.8 0.7 0.35, 4.2 -1.6 1.2 0.8, 4.2 -4 1.4 1.1, 4.4 -6.6 1.6 0.1" curved="true" mirror="true"/>
      <limb points="3.4 -2.4 2.4 0.7, 3.3 -4.6 3 1.1, 2.9 -6.6 3.4 0.85, 3.1 -8.4 3.4 0.1" curved="true" mirror="true"/>
      <limb points="1.7 -3.9 3.5 0.6, 1.8 -5.6 3.9 1.05, 1.4 -7.6 4 0.8, 1.6 -9.4 4 0.1" curved="true" mirror="true"/>
      <limb points="0 -4.2 4 0.5, 0 -5.8 4.4 1.1, 0 -8.4 4.6 0.6, 0 -9.6 4.6 0.75, 0 -10.8 4.6 0.1" curved="true"/>
      <limb points="0.3 -2.35 4.6 0.45, 1.5 -2.6 4.5 0.66, 2.7 -3.1 4.1 0.5, 3.8 -2.6 3.7 0.08" curved="true"
            mirror="true"/>
      <limb points="0.8 1 4.2 0.36, 2.2 1.5 3.9 0.48, 3.6 1.4 2.8 0.12" curved="true" mirror="true"/>
      <limb points="0 4.6 2.6 0.5, 0 5.7 1.2 0.7, 0 6.2 -1.6 0.15" curved="true" copies="3" spin="-22 0 0"/>
    </group>
    <ring at="0 -8.4 4.6" radius="0.66" thickness="0.28" material="gold"/>
    <ring at="-4.8 -1.9 0.3" radius="0.5" thickness="0.14" turn="90 0 0" material="gold"/>
  </group>

  <group turn="0 -8.8 0">
    <limb points="0 9.2 -0.7 2.6, 0 3 -1 2.85" material="skin"/>
    <group material="leather" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 5.2 3.8"/>
      <limb points="1 3.2 -1.4 1.8, 5.6 1.5 -1 3, 5.9 -3 -1 3" mirror="true"/>
    </group>

    <group material="fur" blend="0.3" mirror="true">
      <limb points="3.6 5 -2 2, 6 3.2 -1 2.6"/>
      <limb points="0 0 0 0.9, 1.1 -1.7 1.1 0.08" at="5.4 4 1" copies="34" scatter="2 1.8 0.7" tumble="25 30 45"/>
    </group>
    <group at="-5.9 11.6 -4.6" turn="0 0 8">
      <limb points="0 -9 0 0.45, 0 4 0 0.45" material="leather"/>
      <plate points="0.8 1, -0.8 1, -2.2 3, -3.2 0.6, -3.2 -1.4, -2 -3.6, -0.9 -1, 0.8 -1" thickness="0.6" round="0.1"
             at="0 1.6 0.4" material="steel"/>
    </group>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
