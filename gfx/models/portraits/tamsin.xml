<!-- Tamsin, a thief: black curls, a saffron scarf and a crooked smile. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#8c5636" gloss="0.25">
    <grime size="3" share="0.4" colour="#4c2416" opacity="0.75"/>
  </material>
  <material name="blush" colour="#94503a" gloss="0.25"/>
  <material name="crease" colour="#4c2416"/>
  <material name="lip" colour="#7c3030" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#70401c" gloss="0.3"/>
  <material name="hair" colour="#281c1c" gloss="0.3">
    <warts size="0.5" share="0.6" height="0.14" colour="#54382c"/>
  </material>
  <material name="scarf" colour="#e8a424">
    <mottle size="2.4" share="0.35" colour="#c07418" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#c07418"/>
  </material>
  <material name="band" colour="#209090">
    <mottle size="2.4" share="0.35" colour="#0c4048" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#0c4048"/>
  </material>
  <material name="leather" colour="#40343c" gloss="0.35">
    <mottle size="1.2" share="0.4" height="0.03" colour="#201820"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="steel" colour="#a4acb8" gloss="0.62" metal="0.65">
    <mottle size="1.6" share="0.35" height="0.015" colour="#6c7078" opacity="0.6"/>
  </material>

  <define name="eyes">
    <plate points="-0.85 -0.14, -0.45 0.39, 0.15 0.5, 0.7 0.28, 0.92 0.06, 0.5 -0.33, -0.2 -0.36" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 10.5 0" turn="2 -14 -4">
    <group material="skin" scale="1 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.15 3.3 3.1"/>
          <limb points="2.4 -2.2 0 0.9, 0.35 -3.75 2.5 0.95" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.25" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.3 4.35 0.48"/>
        <ball at="0.46 -1.46 4.2" radius="0.36" mirror="true"/>
        <ball at="0 -2.93 3.72" radius="0.85 0.34 0.36"/>
      </group>
      <group at="4.15 -0.5 0" turn="0 50 -10" mirror="true">
        <ball radius="0.8 1.2 0.45"/>
        <cut blend="0.2"><ball at="0.1 0 0.5" radius="0.45 0.8 0.45"/></cut>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.3 4.95" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.52 2" mirror="true"/></paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.92 -0.17, -0.52 0.53, 0.15 0.68, 0.76 0.48, 1.21 0.22, 0.55 -0.37, -0.2 -0.38" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.55 0.08 2" radius="0.57" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.55 0.08 2" radius="0.32" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-1.73 0.25 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="ink" blend="0.05">
        <plate points="0.75 1.1, 0.8 1.36, 1.6 1.58, 2.3 1.6, 3 1.16, 2.25 1.36, 1.6 1.3" thickness="4" at="0 0 4"
               mirror="true"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.1, -0.35 0.34, 0 0.25, 0.35 0.34, 1.1 0.36, 0.5 -0.48, -0.5 -0.48" curved="true"
               thickness="3" at="0 -2.73 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.18, -0.6 0.04, 0 0, 0.6 0.11, 1.3 0.44, 0.6 0.01, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.73 4"/>
      </paint>
    </group>
    <group material="hair" blend="0.25">
      <ball at="0 2.2 -1.4" radius="4.8 4.3 4.4"/>
      <ball at="0 4 1.2" radius="3.4 1.8 2.6"/>
      <group at="0 1.3 -1.6" turn="0 0 -112">
        <ball at="0 4.7 0" radius="1.15" copies="13" spin="0 0 18.6" scatter="0.2 0.3 0.4" vary="0.15"/>
      </group>
      <group at="0 1.5 1" turn="0 0 -66">
        <ball at="0 4.1 0" radius="1.05" copies="8" spin="0 0 19" scatter="0.2 0.2 0.3" vary="0.15"/>
      </group>
      <limb points="-1.6 3.8 3.6 0.4, -2.6 3 3.9 0.36, -2.3 2.3 4 0.3, -3.1 1.7 3.5 0.26, -3.3 0.9 3.3 0.1"
            curved="true"/>
    </group>
    <ring at="0 2.3 0" radius="4" thickness="0.42" scale="1.04 1.7 1" turn="-20 0 4" material="band"/>
    <ring at="4.35 -2.5 0.5" radius="0.95" thickness="0.14" turn="90 20 0" mirror="true" material="gold"/>
  </group>

  <group turn="0 -11.2 0">
    <limb points="0 8.5 -0.7 1.6, 0 3 -1 1.85" material="skin"/>
    <group material="leather" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.2 3.8"/>
      <limb points="1 2.2 -1.4 1.8, 5.5 0.5 -1 2.5, 5.8 -3 -1 2.5" mirror="true"/>
    </group>

    <group material="scarf" blend="0.3" lumps="0.16 5 0.8 5">
      <lathe points="4.2 2.6, 3.9 4, 3.1 5.6" at="0 0 -0.2" turn="14 0 0"/>
      <ring at="0 5.1 -0.3" radius="2.2" thickness="1" turn="14 0 6"/>
      <ring at="0 4.1 0.4" radius="2.9" thickness="1.1" turn="20 0 -8"/>
      <ring at="0 3.3 0.9" radius="3.3" thickness="1.05" turn="30 0 5"/>
      <ball at="3.4 3.4 3" radius="1.1"/>
      <limb points="3 3 6 0.7, 4.4 1.4 6.6 1.2, 4.6 -1 7 1.3" scale="1 1 0.45"/>
    </group>
    <group at="-5.4 1 2" turn="0 0 16">
      <limb points="-1 0 0 0.25, 1 0 0 0.25" material="gold"/>
      <limb points="0 0 0 0.32, 0 2 0 0.32" material="band"/>
      <ball at="0 2.3 0" radius="0.48" material="gold"/>
      <box at="0 -1 0" size="0.9 2 0.3" round="0.15" material="steel"/>
    </group>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
