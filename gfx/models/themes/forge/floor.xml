<!-- The forge's floors: the tops of basalt columns, in a frame of iron. -->
<surface size="448 448" tile="all" library="forge" seed="6" jpeg="76">
  <light from="-30" elevation="58" ambient="0.44" occlusion="1" edges="0.7" brightness="1.5"/>
  <material name="ash" colour="#948c88"><bumps size="0.8" octaves="2" shade="0.4"/></material>
  <motif name="coals">
    <lay material="ember" rect="10 10 90 90" height="-4"/>
    <paint material="melt" disc="50 50 44" fade="36"/>
    <heap material="coal" rect="10 10 90 90" height="-2.4" bevel="2" wobble="1 5"><cobbles columns="11" rows="11" gap="1.5" corners="2" jut="0.8" tilt="0.5"/></heap>
  </motif>

  <lay material="joint" height="-1.4"/>
  <lay material="basalt" bevel="1.8 1.1" profile="straight" ragged="0.4 3" chips="2.4 6">
    <cobbles columns="5" rows="5" gap="0.7" jut="0.3" tilt="0.2" cracked="0.1"/>
  </lay>
  <paint material="ash" opacity="0.35"><patches size="20" octaves="6" share="0.2" soft="0.6" hollows="0.2"/></paint>
  <stain material="scorch" opacity="0.8"><patches size="25" octaves="5" share="0.35" soft="0.8"/></stain>
  <group at="50 50">
    <group repeat="4" spin="90">
      <lay material="iron" rect="-50 -50.2 50 -45.6" height="0.7" bevel="0.7"/>
      <group motif="rivet" at="-35 -47.8" repeat="8" step="10 0"/>
    </group>
    <group repeat="4" spin="90">
      <lay material="iron" polygon="-51 -51 -36 -51 -51 -36" height="1.3" bevel="0.7"/>
      <group motif="stud" at="-46.4 -46.4" scale="1.6"/>
    </group>
  </group>

  <variant name="b" seed="1"/>

  <variant name="seamed" seed="2">
    <paint material="ember" disc="50 50 46" fade="22"><patches size="30" octaves="2" share="0" soft="0.1" hollows="2" level="-0.75"/></paint>
    <emboss material="ember" line="20 62 38 56 48 42 64 44 80 30" width="2 0.6" wobble="2 7" height="-1" bevel="0.7"/>
  </variant>

  <variant name="grating" seed="3">
    <group motif="coals"/>
    <group at="50 50">
      <group repeat="2" spin="90">
        <group at="-32 0" repeat="9" step="8 0"><heap material="joint" rect="-1.2 -41 1.2 41" height="0.6" bevel="0.6"/></group>
      </group>
      <lay material="brass" rect="-42 -42 42 42" outline="3.4" height="1.1" bevel="0.7"/>
    </group>
  </variant>

  <variant name="plates" seed="4">
    <lay material="joint" rect="5 5 95 95" height="-0.4"/>
    <group at="50 50">
      <group repeat="4" spin="90">
        <lay material="iron" rect="0.4 0.4 44.6 44.6" height="0.6" bevel="0.7"/>
        <group at="9 9" repeat="5" step="0 6.8"><group repeat="5" step="6.8 0"><emboss line="-1.6 -1.6 1.6 1.6" width="1.4" height="0.5" bevel="0.7"/></group></group>
        <group at="3.6 3.6" repeat="2" step="0 37.6"><group motif="stud" repeat="2" step="37.6 0" scale="1.3"/></group>
      </group>
    </group>
  </variant>

  <variant name="seal" seed="5">
    <lay material="brass" disc="50 50 42" height="0.9" bevel="0.8"/>
    <lay material="ember" disc="50 50 39.6" height="-0.2"/>
    <lay material="basalt" disc="50 50 38.4" height="0.6" bevel="0.8"><wedges centre="50 50" count="4" from="-135" to="225" gap="1"/></lay>
    <group at="50 50">
      <group repeat="4" spin="90"><group motif="sign" at="0 -24" scale="0.95" lift="1"/></group>
      <group motif="gear" scale="0.8" lift="0.8"/>
    </group>
  </variant>

  <variant name="slag" seed="6">
    <stain material="heat" disc="50 50 46" fade="16"/>
    <lay material="coal" disc="50 50 38 35" wobble="6 20" height="1.4" bevel="2"/>
    <lay material="ember" disc="50 50 34 31" wobble="6 20" height="0.6"/>
    <paint material="melt" disc="50 50 26" fade="18"/>
    <heap material="coal" disc="50 50 35 32" wobble="4 14" height="1.6" bevel="1.4"><cobbles columns="7" rows="7" gap="2" corners="2" jut="0.5"/></heap>
  </variant>
</surface>
