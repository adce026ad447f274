<!-- Corvin, a sorcerer: gaunt and pale, with long black hair and a high collar. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#d4bcac" gloss="0.25">
    <grime size="3" share="0.4" colour="#806068" opacity="0.75"/>
  </material>
  <material name="blush" colour="#c8a8a0" gloss="0.25"/>
  <material name="crease" colour="#806068"/>
  <material name="lip" colour="#8c6068" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#8858c8" gloss="0.3"/>
  <material name="hair" colour="#1c1c28" gloss="0.38">
    <mottle size="0.22 3 0.22" share="0.45" height="0.04" colour="#444c6c" opacity="0.6"/>
    <grime share="0.35" colour="#08080c" gloss="0"/>
  </material>
  <material name="robe" colour="#382850">
    <mottle size="2.4" share="0.35" colour="#140c20" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#140c20"/>
  </material>
  <material name="lining" colour="#8040b0">
    <mottle size="2.4" share="0.35" colour="#381858" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#381858"/>
  </material>
  <material name="silver" colour="#a4acb8" gloss="0.62" metal="0.65">
    <mottle size="1.6" share="0.35" height="0.015" colour="#6c7078" opacity="0.6"/>
  </material>
  <material name="gem" colour="#c060ff" gloss="0.9"/>
  <material name="hollow" colour="#b09490"/>
  <material name="streak" colour="#c8c8d4" gloss="0.35"/>

  <define name="eyes">
    <plate points="-0.85 -0.14, -0.45 0.3, 0.15 0.38, 0.7 0.21, 0.92 0.06, 0.5 -0.25, -0.2 -0.27" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 11.4 0" turn="5 -14 0">
    <group material="skin" scale="0.92 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.7 1" radius="2.85 3.6 3.1"/>
          <limb points="2.1 -2.56 0 0.9, 0.15 -4.85 2.7 0.75" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.15" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.75 4.9 0.4"/>
        <ball at="0.38 -1.91 4.2" radius="0.3" mirror="true"/>
        <ball at="0 -3.42 3.72" radius="0.85 0.21 0.36"/>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.75 5.5" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.4 2" mirror="true"/></paint>
      <paint material="hollow" blend="0.45">
        <ball at="2.5 -2.7 2.6" radius="0.5 1.2 1.6" turn="0 0 -24" mirror="true"/>
        <ball at="1.75 -0.55 4" radius="0.8 0.3 2" mirror="true"/>
      </paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.92 -0.17, -0.52 0.41, 0.15 0.53, 0.76 0.38, 1.16 0.19, 0.55 -0.29, -0.2 -0.29" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.55 0.08 2" radius="0.5" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.55 0.08 2" radius="0.26" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-1.73 0.18 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="hair" blend="0.05">
        <plate points="0.75 0.77, 0.8 1.07, 1.6 1.49, 2.3 1.69, 3 1.22, 2.25 1.42, 1.6 1.17" thickness="4" at="0 0 4"
               mirror="true"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 -0.06, -0.35 0.21, 0 0.15, 0.35 0.21, 1.1 0.14, 0.5 -0.29, -0.5 -0.29" curved="true"
               thickness="3" at="0 -3.22 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.02, -0.6 0.04, 0 0, 0.6 0.09, 1.3 0.22, 0.6 0, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -3.22 4"/>
      </paint>
    </group>
    <group material="hair" blend="0.15">
      <ball at="0 1.7 -1.1" radius="4.2 4.6 4.6"/>
      <ball at="0 -2.4 -2.4" radius="4 4.6 2"/>
      <limb points="0 3 3.85 0.1, 0.7 4.6 3 0.75, 2.6 4.5 2.2 0.85, 3.9 1.8 1.6 0.7, 3.9 -2 1.2 0.62, 3.5 -5 1.4 0.5,
            4 -7.4 2 0.06" curved="true" mirror="true"/>
      <limb points="0.2 5.4 1.2 0.6, 2.6 5.1 0.4 0.9, 4.3 2 -0.2 0.8, 4.5 -2.4 -0.4 0.75, 4.9 -6 -0.2 0.1" curved="true"
            mirror="true" copies="2" spin="0 22 0"/>
      <limb points="-0.4 4.2 3.6 0.15, -1.3 4.7 3.3 0.32, -3 3.9 2.8 0.34, -3.9 1.2 2.3 0.28, -3.7 -2.4 1.9 0.06"
            curved="true" material="streak"/>
      <limb points="0 -4.4 3.6 0.2, 0 -5.3 3.2 0.62, 0 -6.7 3.6 0.06"/>
    </group>
  </group>

  <group turn="0 -11.2 0">
    <limb points="0 9.4 -0.7 1.5, 0 3 -1 1.75" material="skin"/>
    <group material="robe" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.2 3.8"/>
      <limb points="1 2.2 -1.4 1.8, 5.6 0.5 -1 2.4, 5.9 -3 -1 2.4" mirror="true"/>
    </group>

    <group at="0 0 -1.4" scale="1 1 0.7" material="robe">
      <lathe points="3.6 2.6, 5 6, 8 11" curved="true"/>
      <cut material="lining"><lathe points="3.1 3, 4.5 6.2, 7.8 11.4" curved="true"/></cut>
      <cut material="silver"><box size="20 20 10" at="0 7 6" turn="-12 0 0"/></cut>
    </group>
    <cylinder at="0 3 -0.9" radius="2.2" top="1.9" height="2" round="0.2" material="robe"/>
    <limb points="3.4 3.8 0.8 0.16, 1.8 2.2 2.8 0.16, 0 1.7 3.2 0.16" curved="true" mirror="true" material="silver"/>
    <ring at="0 1.4 3.3" radius="0.8" thickness="0.2" turn="90 0 0" material="silver"/>
    <ball at="0 1.4 3.3" radius="0.7" material="gem"/>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
