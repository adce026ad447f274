<!-- The crypt's ceilings: one bay of a ribbed vault to each cell. -->
<surface size="512 512" tile="all" library="crypt" seed="21">
  <light from="-30" elevation="66" ambient="0.45" occlusion="0.9" edges="0.4" brightness="1.3"/>

  <material name="webbing" colour="#b8ac98" second="#a0a09c" vary="0.3">
    <bumps size="8" height="0.7" shade="0.35"/>
    <facets size="3.4 2.4" height="0.45" shade="0.1"/>
    <bumps size="1.2" octaves="2" height="0.08" shade="0.2"/>
  </material>
  <material name="salt" colour="#ccccc0"><bumps size="1" octaves="2" shade="0.3"/></material>
  <material name="root" colour="#6c5c44"><bumps size="1.4" octaves="3" height="0.2" shade="0.6"/></material>

  <lay material="mortar" height="-5.2"/>
  <group at="50 50">
    <group repeat="4" spin="90">
      <lay material="webbing" polygon="-50 -50 50 -50 0 0" height="-4" bevel="1 0.9" wobble="0.3 7" ragged="0.5 3" chips="1.6 4">
        <courses rows="7" blocks="7" uneven="0.8" gap="0.4" skew="0.3" corners="1.2" jut="0.3" tilt="0.2"/>
      </lay>
    </group>
    <stain material="grime" disc="0 0 60" fade="50" opacity="0.6"/>
    <group repeat="4" turn="45" spin="90">
      <lay material="mortar" rect="0 -3.4 66 3.4" height="-2.6"/>
      <lay material="stone" rect="0 -3.6 66 3.6" height="-0.8" bevel="1.5 1.4" ragged="0.4 3" chips="1.6 5">
        <courses blocks="5" uneven="0.4" gap="0.3" jut="0.15"/>
      </lay>
      <emboss line="0 0 66 0" width="2.6" height="0.9" bevel="1.3"/>
    </group>
    <lay material="mortar" rect="-52 -52 52 52" outline="7.8" height="-1.2"/>
    <group repeat="4" spin="90">
      <lay material="stone" rect="-43 -50 43 -44" bevel="1.2 1" ragged="0.4 3" chips="1.8 5">
        <courses blocks="5" uneven="0.5" gap="0.35" jut="0.2"/>
      </lay>
      <lay material="stone" rect="-49.8 -49.8 -41.6 -41.6" height="0.7" bevel="1.2 1" ragged="0.4 3" chips="1.8 5"/>
    </group>
    <!-- The boss is a rose. -->
    <lay material="dressed" disc="0 0 10" height="1" bevel="1.4" ragged="0.3 3"/>
    <emboss material="groove" disc="0 0 8.4" height="-0.8" bevel="0.5"/>
    <group repeat="8" spin="45"><heap material="dressed" disc="5.2 0 3 2" height="1.8" bevel="2 1.5"/></group>
    <group repeat="8" turn="22.5" spin="45"><heap material="dressed" disc="3.2 0 2.2 1.3" height="2.5" bevel="1.3"/></group>
    <heap material="dressed" disc="0 0 2" height="3.4" bevel="2 1.6"/>
  </group>
  <stain material="grime" opacity="0.7"><patches size="22" octaves="6" share="0.35" soft="0.7"/></stain>
  <paint material="salt" opacity="0.25"><patches size="14" octaves="6" share="0.1" soft="0.4"/></paint>

  <variant name="b" seed="1">
    <!-- Roots have pushed some of the vault in. -->
    <stain material="damp" disc="68 50 30 38" fade="16"><patches size="10" octaves="6" share="0.8" soft="0.7"/></stain>
    <lay material="dark" polygon="71.6 42 78.6 42 78.6 36 86 36 86 62 78.6 62 78.6 57 71.6 57" wobble="0.7 4" height="-8"/>
    <heap material="root" line="84 44 76 48 70 40 66 28 58 24 54 14" smooth="yes" width="2.6 0.4" wobble="0.7 5" height="0.8" bevel="1.3"/>
    <heap material="root" line="83 54 74 54 69 62 70 74 62 82" smooth="yes" width="2.2 0.4" wobble="0.7 5" height="0.8" bevel="1.1"/>
    <heap material="root" line="80 48 84 38 82 28 88 20" smooth="yes" width="1.6 0.3" wobble="0.7 5" height="0.4" bevel="0.8"/>
    <heap material="root" line="69 38 64 42 61 40" smooth="yes" width="1 0.3" wobble="0.5 4" height="0.4" bevel="0.5"/>
    <heap material="root" line="69.6 64 76 68 79 76" smooth="yes" width="1 0.3" wobble="0.5 4" height="0.4" bevel="0.5"/>
    <emboss material="moss" disc="76 50 18 28" fade="12" height="0.3"><patches size="7" octaves="6" share="0.3"/></emboss>
  </variant>
</surface>
