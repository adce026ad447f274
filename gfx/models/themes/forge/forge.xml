<!-- What the forge is built of: basalt, bound in iron and brass, with fire behind it. -->
<library>
  <material name="basalt" colour="#545c74" second="#4c4c58" vary="0.36" gloss="0.7">
    <facets size="8 6" height="1.3" shade="0.16"/>
    <facets size="2.4" height="0.3" shade="0.1"/>
    <bumps size="12" octaves="4" height="0.4" shade="0.4"/>
    <spots size="0.9" octaves="2" share="0.1" soft="0.1" height="-0.2" shade="-0.45"/>
  </material>
  <material name="joint" colour="#2c2424"><bumps size="4" height="0.6" shade="0.8"/></material>
  <material name="iron" colour="#50545e" second="#48464a" vary="0.2" gloss="1">
    <facets size="2.2" height="0.2" shade="0.2"/>
    <bumps size="14" octaves="3" height="0.3" shade="0.45"/>
    <spots size="6 9" octaves="6" share="0.2" soft="0.45" colour="#683824" opacity="0.7"/>
    <spots size="7 0.4" octaves="2" share="0.05" soft="0.1" shade="0.5"/>
  </material>
  <material name="brass" colour="#c8a458" second="#b08c48" vary="0.12" gloss="1">
    <facets size="1.6" height="0.06" shade="0.12"/>
    <spots size="5" octaves="5" share="0.3" soft="0.6" colour="#705028" opacity="0.7"/>
  </material>
  <material name="steel" colour="#9498a4" gloss="1"><bumps size="5" shade="0.5"/></material>
  <material name="firebrick" colour="#a86448" second="#805048" vary="0.3">
    <bumps size="4" octaves="4" height="0.4" shade="0.5"/>
    <spots size="0.8" octaves="2" share="0.08" height="-0.15" shade="-0.4"/>
  </material>
  <material name="ember" colour="#e84810" luminous="0.8">
    <spots size="6" octaves="3" share="0.4" soft="0.7" colour="#ffa830"/>
    <spots size="4" octaves="4" share="0.25" soft="0.6" colour="#701408"/>
  </material>
  <material name="melt" colour="#ff8818" luminous="1">
    <spots size="2 12" octaves="3" share="0.45" soft="0.6" colour="#ffe070"/>
    <spots size="1.6 7" octaves="3" share="0.14" soft="0.4" colour="#d03808"/>
  </material>
  <material name="coal" colour="#342828" second="#582414" vary="0.3" gloss="0.3"><facets size="1.6" height="0.5" shade="0.3"/></material>

  <!-- Stains: white would change nothing. -->
  <material name="soot" colour="#787070"/>
  <material name="scorch" colour="#f0b090"/>
  <material name="heat" colour="#ff9060" luminous="0.22"/>

  <motif name="rivet"><emboss material="steel" disc="0 0 0.95" height="0.9" bevel="0.95"/></motif>
  <motif name="stud"><emboss material="brass" disc="0 0 1" height="0.9" bevel="1"/></motif>

  <motif name="ashlar">
    <lay material="joint" height="-1.8"/>
    <lay material="basalt" band="9 58" bevel="1.8 1.4" profile="straight" ragged="0.3 3" chips="2.2 5">
      <courses rows="3" blocks="3" uneven="0.5" gap="0.6" corners="1.6" jut="0.4" tilt="0.2" cracked="0.1"/>
    </lay>
    <stain material="soot" band="-30 40" fade="36"><patches size="5 35" share="0.5" soft="0.7"/></stain>
    <stain material="scorch" band="34 110" fade="24"><patches size="12.5" octaves="5" share="0.6" soft="0.8"/></stain>
  </motif>
  <!-- A girder with a frieze of brass. -->
  <motif name="girder">
    <lay material="iron" band="-1 9.4" height="1.6" bevel="0.6"/>
    <group at="0 0" repeat="10" step="10 0"><heap material="brass" line="0 6 5 2.2 10 6" width="1.1" height="2.1" bevel="0.5"/></group>
    <lay material="brass" band="7.8 9.4" height="2.4" bevel="0.7"/>
  </motif>
  <!-- The flue that runs along the foot of every wall. -->
  <motif name="flue">
    <lay material="iron" band="57.6 71" height="1.8" bevel="0.6"/>
    <lay material="brass" band="57.2 58.8" height="2.6" bevel="0.7"/>
    <group at="17 0" repeat="3" step="26 0">
      <group repeat="5" step="3.5 0"><lay material="ember" rect="-0.7 62 0.7 67" round="0.7" height="0.4"/></group>
    </group>
    <group at="37 62" repeat="2" step="26 0"><group motif="rivet" repeat="2" step="0 5"/></group>
  </motif>
  <motif name="stanchions">
    <group at="50 0" mirror="yes">
      <lay material="iron" polygon="50.2 9.2 36 9.2 36 11 44 19 44 54 41.6 57.4 41.6 71 50.2 71" height="2.8" bevel="0.7"/>
      <group motif="rivet" at="47 13" repeat="10" step="0 6"/>
      <group motif="stud" at="42 12.6"/>
    </group>
  </motif>

  <!-- It is 26 across. -->
  <motif name="gear">
    <group repeat="16" spin="22.5"><heap material="brass" polygon="10 -1.5 13.2 -0.8 13.2 0.8 10 1.5" height="1.4" bevel="0.4"/></group>
    <group repeat="5" spin="72"><heap material="brass" line="0 0 9 0" width="2.8 1.8" height="1" bevel="0.6"/></group>
    <heap material="brass" disc="0 0 11" outline="2.8" height="1.6" bevel="0.5"/>
    <heap material="brass" disc="0 0 3.6" height="1.9" bevel="0.7"/>
    <heap material="iron" disc="0 0 1.8" height="3" bevel="1.2"/>
  </motif>

  <!-- The wardens' sign, a cresset alight: 24 high, about its middle. -->
  <motif name="sign">
    <lay material="melt" polygon="-3.6 0 -5.4 -4 -3.4 -7.4 -3.4 -7.4 -2 -4.6 -1 -9 0.6 -12.6 0.6 -12.6 2.6 -8 2.2 -5 4.4 -7 4.4 -7 5.4 -3.4 3.6 0" smooth="yes" height="0.4"/>
    <group mirror="yes">
      <heap material="brass" line="7.6 -1.6 6.4 3.6 0 6.4" smooth="yes" width="1.3" height="1.2" bevel="0.6"/>
      <heap material="brass" line="2.6 0.6 2.2 4 0 6.4" smooth="yes" width="1" height="1.2" bevel="0.5"/>
      <heap material="brass" line="0 0.6 7 0.6" width="1.3" height="1.4" bevel="0.6"/>
      <heap material="brass" line="0 6 0 9.6 1.6 11.4 4.4 11.6" smooth="yes" width="1.4" height="1.2" bevel="0.6"/>
    </group>
  </motif>
</library>
