<!-- The last Warden, with a dead cresset on her staff. In the "burning" poses she has lit it with herself. -->
<model format="1" feet="9" pitch="10" density="5" colour_step="6">
  <material name="gown" colour="#c8c4b4">
    <mottle size="2.4 9 2.4" share="0.45" colour="#84847c"/>
    <grime share="0.4" colour="#282828"/>
  </material>
  <material name="cloak" colour="#1c4858" gloss="0.2">
    <mottle size="3 9 3" share="0.45" colour="#102430"/>
    <dust share="0.15" colour="#889090" opacity="0.4"/>
  </material>
  <material name="char" colour="#241c1a">
    <mottle size="3 8 3" share="0.4" colour="#381008"/>
    <veins size="4 9 4" share="0.25" colour="#601804" glow="#e04808"/>
  </material>
  <material name="scorched" colour="#a89880">
    <mottle size="4 9 4" share="0.55" colour="#201410"/>
    <cracks size="3 5 3" share="0.2" colour="#601804" glow="#e85010"/>
  </material>
  <material name="brass" colour="#c89c48" gloss="0.65" metal="0.5">
    <mottle size="1.6" share="0.3" colour="#486450" metal="0"/>
    <grime share="0.35" colour="#281c0c"/>
  </material>
  <material name="iron" colour="#484850" gloss="0.55" metal="0.5">
    <edges size="0.5" share="0.3" colour="#989ca4"/>
  </material>
  <material name="skin" colour="#c0b0a4" gloss="0.2">
    <mottle size="1.4" share="0.35" colour="#887470"/>
    <grime share="0.45" colour="#382828"/>
  </material>
  <material name="scar" colour="#2c2020"><cracks size="1" share="0.3" colour="#703018" glow="#a03808"/></material>
  <material name="hair" colour="#e0e0e0" gloss="0.3">
    <mottle size="0.3 5 0.3" share="0.5" height="0.12" colour="#80848c"/>
  </material>
  <material name="hollow" colour="#0c0a0e"/>
  <material name="cold" colour="#183858" glow="#3898e8">
    <mottle size="1 3 1" share="0.5" glow="#98e0ff"/>
  </material>
  <material name="fire" colour="#501002" glow="#e84008">
    <mottle size="1 3 1" share="0.5" colour="#602804" glow="#ffa020"/>
  </material>

  <define name="flame" blend="0.7">
    <ball radius="2.1"/>
    <limb points="0 1 0 1.4, 0.5 3 0 0.8, -0.3 4.6 0 0.4, 0.2 6.4 0 0.04" curved="true"/>
    <limb points="1.3 0 0 0.9, 2.2 1.6 0 0.55, 1.7 2.9 0 0.3, 2.1 4.4 0 0.04" curved="true" copies="5" spin="0 72 0"
          vary="0.2" tumble="12"/>
  </define>

  <!-- From the elbow at z = 0 to the cuff at 10. -->
  <define name="sleeve">
    <group turn="90 0 0">
      <lathe name="gown" points="2.1 0, 2.4 5, 3.3 10" lumps="0.25 1.2 6 1.2" material="gown"/>
      <paint material="brass"><cylinder at="0 8.8 0" radius="5" height="3"/></paint>
      <cut material="hollow"><lathe points="1 6, 2.7 10.4"/></cut>
    </group>
  </define>

  <group name="skirt" pivot="0 34 0">
    <group name="gown" material="gown" scale="1 1 0.82" blend="0.8">
      <lathe points="9 0, 7 12, 5.4 26, 4.2 34, 5.4 41, 4.6 46" curved="true"/>
      <limb points="0 32 3.6 0.6, 0.3 16 6.2 1, 0 0.6 9 1.5" copies="13" spin="0 27.7 0" tumble="0 7 0"/>
      <limb name="knee" points="-2.4 30 1 2.4, -3 18 4 2.6, -3 3 5 2"/>
    </group>
    <group name="cloak" material="cloak" blend="1.2">
      <limb points="0 45 -3.4 2, 0 26 -8.6 2, 0 1 -13.6 2.6" turn="0 -96 0" copies="13" spin="0 16 0" scale="1 1 1.15"
            tumble="0 3 0" curved="true"/>
      <!-- As one piece, or each fold would burn in the same pattern. -->
      <paint name="embers" material="char" hidden="true"><box size="60 100 60"/></paint>
    </group>
    <limb points="5 45 1.6 0.5, 11.4 26 3.2 0.55, 17.2 1 4.2 0.6" mirror="true" material="brass"/>
    <use name="flames" shape="flame" at="13 2 1" scale="1.1 2.4 1.1" copies="9" spin="0 24 0" vary="0.15"
         material="fire" hidden="true"/>
  </group>
  <ball name="foot" at="-3 0.8 7.4" radius="1.6 1.4 3" material="iron"/>

  <group name="trunk" pivot="0 34 0">
    <ring at="0 33.6 0" radius="4.7" thickness="0.6" scale="1 1.6 0.86" material="brass"/>
    <!-- The keys of the four fires. -->
    <group at="0 33 4.8" material="brass">
      <group turn="-8 0 -21" copies="4" spin="0 0 14">
        <limb points="0 0 0 0.16, 0 -6 0.4 0.16"/>
        <ring at="0 -7 0.6" radius="0.7" thickness="0.24" turn="90 0 0"/>
        <limb points="0 -7.8 0.6 0.26, 0 -12 1 0.26, 0.9 -12 1 0.26"/>
      </group>
    </group>
    <group material="brass">
      <ball at="0 41.4 1" radius="5.4 5 3.9" material="iron"/>
      <lathe points="7 43.4, 5.4 46, 2.2 48" curved="true" scale="1 1 0.74"/>
      <ball name="light" at="0 42 4.8" radius="1.1 1.4 0.8" material="cold"/>
      <group at="7 45.4 0" turn="0 0 -18" mirror="true">
        <lathe points="3.8 -1, 3.3 0.8, 1.8 1.9, 0 2.2" curved="true" copies="3" step="0.9 -1.4 0" grow="0.88"
               material="iron"/>
        <ring at="0 -0.9 0" radius="3.7" thickness="0.32"/>
        <limb points="2.6 0.6 0 0.7, 4.4 2 0 0.45, 5 4.6 0 0.04" curved="true" copies="3" turn="0 -35 0" spin="0 35 0"/>
      </group>
      <!-- A collar of rays, like the bars of a cresset. -->
      <group at="0 50 -3.4" turn="-8 0 0">
        <plate name="cloak" points="-4 -4, -9.4 3, -7 9, 0 11.6, 7 9, 9.4 3, 4 -4" thickness="0.7" material="cloak"/>
        <limb points="0 0 0 0.6, 0 11 0 0.6, 0 15 0.6 0.05" turn="0 0 -72" copies="7" spin="0 0 24" scale="0.92"/>
      </group>
    </group>

    <group name="head" at="0 52.6 1.4" scale="1.22">
      <group material="skin">
        <group blend="0.7">
          <ball radius="2.6 3.1 2.8"/>
          <limb points="0 -1 0.6 1.9, 0 -3.2 1.6 0.8"/>
          <limb points="0 0.6 2.6 0.25, 0 -1 3.2 0.36"/>
          <limb points="0.3 0.7 2.5 0.3, 2 1.3 1.7 0.3" mirror="true"/>
          <limb points="0 -2 -0.6 1.3, 0 -6 -0.6 1.4"/>
        </group>
        <paint material="scar" blend="0.4"><ball at="2.4 -0.8 1.6" radius="1.7 2.8 2" lumps="0.4 1"/></paint>
        <cut blend="0.2" material="hollow">
          <ball at="1.2 0.2 2.5" radius="0.9 0.5 0.9" turn="0 20 12" mirror="true"/>
          <ball name="mouth" at="0 -2.1 2.6" radius="0.9 0.14 0.7"/>
        </cut>
        <ball name="light" at="1.2 0.2 2.1" radius="0.6 0.34 0.5" turn="0 20 12" material="cold" mirror="true"/>
      </group>
      <group name="hair" material="hair" blend="0.7">
        <ball at="0 0.8 -0.9" radius="3.1 3 3"/>
        <limb points="1 2.8 1.4 0.8, 3 0.6 0.8 0.9, 3.4 -4 1.6 0.9, 3.6 -8 4 0.7, 3.2 -12.6 4.4 0.1" curved="true"
              mirror="true"/>
      </group>
      <group at="0 2.2 -0.2" turn="-8 0 0" material="iron">
        <ring radius="3" thickness="0.45"/>
        <limb points="0 0 3 0.42, 0 2 3.6 0.36, 0 4.4 3.3 0.04" copies="8" spin="0 45 0"/>
      </group>
      <use name="flames" shape="flame" at="0 3.6 -0.6" scale="1.2 1.5 1.2" material="fire" hidden="true"/>
    </group>

    <limb name="staff-arm" points="-6.4 43 0 2.1, -10.6 36 2 2.1" material="iron"/>
    <segments name="staff-sleeve" points="-10.6 36 2 1, -14.6 37.4 7.4 1"><use shape="sleeve"/></segments>
    <group name="staff" at="-15.6 38 9">
      <ring at="0 -1.1 0" radius="0.95" thickness="0.42" copies="4" step="0 0.78 0" material="skin"/>
      <limb points="0 -37.6 0 0.5, 0 14 0 0.7" material="iron"/>
      <ball at="0 8 0" radius="1.1 0.7 1.1" copies="3" step="0 2.6 0" material="brass"/>
      <group at="0 14 0" material="iron">
        <limb points="0 0 0.6 0.45, 0 2 3.6 0.42, 0 6 4.2 0.4, 0 9 5.2 0.05" curved="true" copies="8" spin="0 45 0"/>
        <ring at="0 2.4 0" radius="3.7" thickness="0.4" copies="2" step="0 3.6 0" grow="1.14 1 1.14" material="brass"/>
        <ball at="0 3 0" radius="3 2 3" lumps="0.6 1.4" material="hollow"/>
        <use name="spell" shape="flame" at="0 5.6 0" scale="1.6" material="cold" hidden="true"/>
      </group>
    </group>
    <limb name="free-arm" points="6.4 43 0 2.1, 10.4 35.6 2 2.1" material="iron"/>
    <segments name="free-sleeve" points="10.4 35.6 2 1, 11.4 32.6 8 1"><use shape="sleeve"/></segments>
    <group name="free-hand" at="11.5 32.2 9" turn="40 0 0" material="scar" blend="0.3">
      <limb points="0 0 -3 0.8, 0 0 0 0.7"/>
      <ball at="0 0 1.2" radius="1.3 0.6 1.5"/>
      <limb points="0 0 1.8 0.38, 0 0.3 3.8 0.34, 0 -0.8 5.4 0.1" turn="0 -44 0" copies="5" spin="0 22 0"/>
    </group>
  </group>

  <pose name="attack">
    <change part="head" turn="-8 0 0"/>
    <change part="mouth" radius="0.8 0.7 0.9"/>
    <change part="staff-arm" points="-6.4 43 0 2.1, -12.6 39 3 2.1"/>
    <change part="staff-sleeve" points="-12.6 39 3 1, -17.6 41.4 9 1"/>
    <change part="staff" at="-18.6 42 11" turn="12 0 14"/>
    <change part="spell" hidden="false" scale="2.2 1.9 2.2"/>
    <change part="free-arm" points="6.4 43 0 2.1, 14.6 41.6 3 2.1"/>
    <change part="free-sleeve" points="14.6 41.6 3 1, 20 45.6 7 1"/>
    <change part="free-hand" at="21 47 8" turn="-70 30 0" scale="1.4"/>
    <change part="skirt" scale="1.2 1 1"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="knee" points="-2.4 30 1 2.4, -3.4 19 9 2.6, -3.4 4 12 2"/>
    <change part="foot" at="-3.4 2 12.6"/>
    <change part="skirt" turn="3 7 3"/>
    <change part="staff" at="-15.6 38 9" turn="12 0 2"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="knee" points="2.4 30 1 2.4, 3.4 19 9 2.6, 3.4 4 12 2"/>
    <change part="foot" at="3.4 2 12.6"/>
    <change part="skirt" turn="3 -7 -3"/>
    <change part="staff" at="-15.6 39.4 9" turn="-8 0 -3"/>
  </pose>

  <pose name="burning" views="front side back">
    <change part="cloak" material="char"/>
    <change part="embers" hidden="false"/>
    <change part="gown" material="scorched"/>
    <change part="hair" material="fire"/>
    <change part="light" material="fire"/>
    <change part="flames" hidden="false"/>
    <change part="spell" hidden="false" material="fire"/>
  </pose>
  <pose name="burning-attack" extends="burning attack"/>
  <pose name="burning-walk1" extends="burning walk1" views="front side back" density="3"/>
  <pose name="burning-walk2" extends="burning walk2" views="front back" density="3"/>
</model>
