<!-- Osric, an old scholar of fire: a long white beard, spectacles and a red cap. -->
<model format="1" views="front" density="10" feet="0" pitch="0">
  <material name="skin" colour="#e4b498" gloss="0.25">
    <grime size="3" share="0.4" colour="#a86c54" opacity="0.75"/>
  </material>
  <material name="blush" colour="#dc8c78" gloss="0.25"/>
  <material name="crease" colour="#a86c54"/>
  <material name="lip" colour="#b06860" gloss="0.45"/>
  <material name="ink" colour="#24140f"/>
  <material name="white" colour="#f8f2ea"/>
  <material name="iris" colour="#a86c20" gloss="0.3"/>
  <material name="hair" colour="#dcd8d4" gloss="0.38">
    <mottle size="0.22 3 0.22" share="0.45" height="0.04" colour="#ffffff" opacity="0.6"/>
    <grime share="0.35" colour="#7c7880" gloss="0"/>
  </material>
  <material name="robe" colour="#a82820">
    <mottle size="2.4" share="0.35" colour="#48100e" opacity="0.5"/>
    <warts size="0.25" share="0.6" height="0.012"/>
    <grime share="0.35" colour="#48100e"/>
  </material>
  <material name="gold" colour="#e0ac48" gloss="0.65" metal="0.5"/>
  <material name="ruby" colour="#ff6818" gloss="0.9"/>

  <define name="eyes">
    <plate points="-0.75 -0.14, -0.4 0.33, 0.13 0.42, 0.62 0.23, 0.81 0.06, 0.44 -0.28, -0.18 -0.3" curved="true"
           thickness="4" at="1.72 0 4" mirror="true"/>
  </define>

  <group at="0 11 0" turn="2 12 0">
    <group material="skin" scale="0.97 1 1">
      <group blend="0.4">
        <group blend="0.9">
          <ball at="0 1.2 -0.3" radius="4.1 4.3 4.6"/>
          <ball at="0 -1.4 1" radius="3.25 3.3 3.1"/>
          <limb points="2.5 -2.2 0 0.9, 0.25 -4.25 2.7 0.85" mirror="true"/>
          <ball at="2 -1.3 2.4" radius="1.35" mirror="true"/>
          <cut blend="0.7"><ball at="1.8 0.2 5" radius="1.4 0.9 1" mirror="true"/></cut>
        </group>
        <limb points="0 0.5 3.75 0.4, 0 -1.6 4.95 0.56"/>
        <ball at="0.53 -1.76 4.2" radius="0.41" mirror="true"/>
        <ball at="0 -3.15 3.72" radius="0.85 0.3 0.36"/>
      </group>
      <group at="4.15 -0.5 0" turn="0 50 -10" mirror="true">
        <ball radius="0.8 1.2 0.45"/>
        <cut blend="0.2"><ball at="0.1 0 0.5" radius="0.45 0.8 0.45"/></cut>
      </group>
      <paint material="blush" blend="1.1">
        <ball at="2.3 -1.5 3.5" radius="0.8" mirror="true"/>
        <ball at="0 -1.6 5.55" radius="0.3"/>
      </paint>
      <paint material="crease" blend="0.4"><ball at="1.75 0.3 4" radius="1 0.44 2" mirror="true"/></paint>
      <paint material="crease" blend="0.07">
        <plate points="1 -0.65, 1.8 -0.85, 2.7 -0.5, 1.8 -0.98" thickness="4" at="0 0 4" mirror="true"/>
        <box at="0 2.4 4" size="3.4 0.06 3"/>
      </paint>
      <paint material="ink" blend="0.03">
        <plate points="-0.81 -0.17, -0.46 0.39, 0.13 0.5, 0.67 0.32, 0.95 0.13, 0.48 -0.32, -0.18 -0.32" curved="true"
               thickness="4" at="1.72 0 4" mirror="true"/>
      </paint>
      <paint material="white" blend="0.02"><use shape="eyes"/></paint>
      <paint material="iris" blend="0.02">
        <cylinder at="-1.83 0.08 2" radius="0.5" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
        <keep><use shape="eyes"/></keep>
      </paint>
      <paint material="ink">
        <cylinder at="-1.83 0.08 2" radius="0.26" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="white">
        <cylinder at="-2.01 0.22 2" radius="0.1" height="4" turn="90 0 0" copies="2" step="3.4 0 0"/>
      </paint>
      <paint material="lip" blend="0.07">
        <plate points="-1.1 0.15, -0.35 0.3, 0 0.22, 0.35 0.3, 1.1 0.15, 0.5 -0.42, -0.5 -0.42" curved="true"
               thickness="3" at="0 -2.95 4"/>
      </paint>
      <paint material="ink" blend="0.06">
        <plate points="-1.3 0.23, -0.6 0.04, 0 0, 0.6 0.04, 1.3 0.23, 0.6 -0.05, 0 -0.08, -0.6 -0.05" thickness="3"
               at="0 -2.95 4"/>
      </paint>
    </group>
    <group material="hair" blend="0.2">
      <ball at="0 -4.4 1.7" radius="3 2.4 2.4"/>
      <limb points="3.7 -0.8 1.2 0.4, 3.3 -3.4 2 0.85, 2.4 -6 2.8 0.85, 1.8 -8.4 3.4 0.1" curved="true" mirror="true"/>
      <limb points="1.6 -3.8 3.1 0.6, 1.4 -6 3.7 1, 0.9 -8.4 4 0.7, 0.8 -10.2 4 0.1" curved="true" mirror="true"/>
      <limb points="0 -4 3.8 0.4, 0 -6 4.2 0.95, 0.2 -8.6 4.5 0.7, -0.3 -11 4.6 0.1" curved="true"/>
      <limb points="0.25 -2.5 4.5 0.36, 1.3 -2.8 4.5 0.55, 2.1 -4 4.3 0.45, 2.3 -5.8 4.3 0.06" curved="true"
            mirror="true"/>
      <limb points="0.8 1.5 4.2 0.3, 2.1 1.85 3.9 0.44, 3.3 1.4 3.3 0.3, 4.2 1.9 2.8 0.05" curved="true" mirror="true"/>
      <limb points="3.7 2.4 -0.6 0.8, 5 0.8 -0.8 0.85, 6.4 0.6 -0.8 0.08" curved="true" copies="4" spin="0 4 -15"
            mirror="true"/>
    </group>
    <group at="0 2.9 -0.4" turn="-7 0 -4" scale="1 1 1.08">
      <lathe points="4.2 0, 4.3 1.4, 4.7 2.6, 3.2 3.5, 0 3.8" curved="true" material="robe" lumps="0.12 1.2 4 1.2"/>
      <ring at="0 0.2 0" radius="4.2" thickness="0.24" copies="2" step="0 0.7 0" material="gold"/>
      <plate points="0 2, 0.75 0.5, 0 -0.3, -0.75 0.5" thickness="0.5" round="0.2" at="0 0.3 4.4" material="gold"/>
      <limb points="0 0.9 4.7 0.45, 0 1.8 4.7 0.1" material="ruby"/>
    </group>
    <group material="gold" mirror="true">
      <ring at="1.7 -0.15 4.6" radius="1.15" thickness="0.09" turn="90 8 0"/>
      <limb points="0 0.2 4.8 0.09, 0.55 0 4.75 0.09"/>
      <limb points="2.85 0 4.4 0.08, 4.1 0.4 1 0.08"/>
    </group>
  </group>

  <group turn="0 9.6 0">
    <limb points="0 9 -0.7 1.75, 0 3 -1 2" material="skin"/>
    <group material="robe" blend="1.6">
      <ball at="0 0 -0.8" radius="5.4 4.5 3.8"/>
      <limb points="1 2.5 -1.4 1.8, 5.6 0.8 -1 2.6, 5.9 -3 -1 2.6" mirror="true"/>
    </group>

    <limb points="2.8 5 -2 0.7, 3.9 3.6 1 0.6, 3.4 0 3 0.6" curved="true" mirror="true" material="gold"/>
    <paint material="gold"><plate points="5 0, 5.2 1.6, 5.7 0.8, 6.2 2.6, 6.7 0.8, 7.3 1.5, 7.4 0" thickness="12"
           mirror="true"/></paint>
  </group>
  <keep><box size="17.8 40 40"/></keep>
</model>
