<!-- Maud, an archer: a green hood, chestnut hair and a steady look. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#d8a078" gloss="0.25">
    <grime size="3" share="0.4" colour="#9c5838" opacity="0.75"/>
  </material>
  <material name="blush" colour="#d08464" gloss="0.25"/>
  <material name="crease" colour="#9c5838"/>
  <material name="lip" colour="#ac5448" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#6c8c30" gloss="0.3"/>
  <material name="hair" colour="#643018" gloss="0.38">
    <mottle size="0.22 3 0.22" share="0.45" height="0.04" colour="#9c5428" opacity="0.6"/>
    <grime share="0.35" colour="#241008" gloss="0"/>
  </material>
  <material name="hood" colour="#3c7440">
    <mottle size="2.4" share="0.35" colour="#16301c" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#16301c"/>
  </material>
  <material name="leather" colour="#74482a" gloss="0.35">
    <mottle size="1.2" share="0.4" height="0.03" colour="#402616"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="feather" colour="#e8e0cc"/>
  <material name="trim" colour="#a8b060"/>

  <define name="eyes">
    <plate points="-0.85 -0.14, -0.45 0.34, 0.15 0.44, 0.7 0.24, 0.92 0.06, 0.5 -0.29, -0.2 -0.32" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 11 0" turn="3 -13 2">
    <group material="skin" scale="1 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.2 3.3 3.1"/>
          <limb points="2.45 -2.2 0 0.9, 0.35 -3.85 2.54 0.95" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.25" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.4 4.5 0.4"/>
        <ball at="0.38 -1.56 4.2" radius="0.3" mirror="true"/>
        <ball at="0 -2.97 3.72" radius="0.85 0.27 0.36"/>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.4 5.1" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.46 2" mirror="true"/></paint>
      <paint material="crease" blend="0.05">
        <ball at="1.9 -1.15 4" radius="0.07 0.07 1.5" copies="8" scatter="0.9 0.35 0" mirror="true"/>
      </paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.92 -0.17, -0.52 0.48, 0.15 0.61, 0.76 0.44, 1.19 0.21, 0.55 -0.33, -0.2 -0.34" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.56 0.08 2" radius="0.56" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.56 0.08 2" radius="0.31" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-1.74 0.24 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="hair" blend="0.05">
        <plate points="0.75 0.91, 0.8 1.21, 1.6 1.46, 2.3 1.5, 3 1.02, 2.25 1.22, 1.6 1.14" thickness="4" at="0 0 4"
               mirror="true"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.04, -0.35 0.27, 0 0.2, 0.35 0.27, 1.1 0.04, 0.5 -0.38, -0.5 -0.38" curved="true"
               thickness="3" at="0 -2.77 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.12, -0.6 0.04, 0 0, 0.6 0.04, 1.3 0.12, 0.6 -0.05, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.77 4"/>
      </paint>
    </group>
    <group material="hood">
      <group blend="1.6" lumps="0.14 1.6 5 3">
        <ball at="0 0.4 -0.6" radius="5.6 6 5.6"/>
        <limb points="0 5.2 3 0.9, 0 4.6 -3 2"/>
        <ball at="0 -4 -1" radius="5.4 2.6 4"/>
      </group>
      <cut blend="0.4"><ball at="0 -1 3.2" radius="4.7 5.8 6"/></cut>
      <limb points="0 4.9 4.2 0.4, 2.8 3.5 3.4 0.42, 4.8 0.2 2 0.42, 4.3 -4 1.8 0.42, 0 -7 2.6 0.42" curved="true"
            mirror="true" material="trim"/>
    </group>
    <group material="hair" blend="0.12">
      <limb points="1 4.2 2.6 0.7, -1.2 3.3 3.6 0.85, -3.2 1.6 3 0.7, -3.9 -1.4 2 0.65, -3.3 -4.4 2.4 0.7,
            -3.9 -7.4 3.6 0.1" curved="true"/>
      <limb points="0.8 3.8 3.2 0.4, -0.4 2.6 4.1 0.42, -2 1.9 3.9 0.06" curved="true"/>
      <limb points="1.2 4.1 2.6 0.6, 2.8 2.8 2.9 0.75, 3.9 0.2 1.8 0.6, 3.5 -3.4 1.2 0.65, 2.6 -5.4 1.4 0.1"
            curved="true"/>
    </group>
  </group>

  <group turn="0 -10.4 0">
    <limb points="0 9 -0.7 1.75, 0 3 -1 2" material="skin"/>
    <group material="leather" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.2 3.8"/>
      <limb points="1 2.2 -1.4 1.8, 5.8 0.5 -1 2.7, 6.1 -3 -1 2.7" mirror="true"/>
    </group>

    <group material="hood" lumps="0.22 1.2 5 2">
      <lathe points="8.4 1, 7 3.4, 3 5.4" curved="true" scale="1 1 0.56" at="0 0 -0.8"/>
      <cut><plate points="-2.6 0, 2.6 0, 0 3.4" thickness="6" at="0 0 4"/></cut>
    </group>
    <ring at="0 3 3.4" radius="0.65" thickness="0.24" turn="80 0 0" material="gold"/>
    <group at="5 3 -4" turn="0 0 -7" copies="3" spin="0 0 -5" step="-0.2 -0.3 0.5">
      <limb points="0 0 0 0.16, 0 9 0 0.16" material="leather"/>
      <plate points="0 5.8, 0.55 6.8, 0.55 9, 0 8.4" thickness="0.15" mirror="true" material="feather"/>
    </group>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
