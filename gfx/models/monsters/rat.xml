<!-- The Crypt Rat, as big as a dog. It rears on its haunches before it bites. -->
<model format="1" feet="9" colour_step="6">
  <material name="fur" colour="#484650" gloss="0.3">
    <mottle size="5" share="0.45" colour="#26242a"/>
    <mottle size="0.35 0.35 2.6" share="0.45" height="0.12" colour="#84848c" opacity="0.5"/>
    <belly share="0.4" colour="#a09c98" opacity="0.8"/>
    <grime share="0.35" colour="#201612"/>
  </material>
  <material name="mane" colour="#201e22" gloss="0.3">
    <mottle size="0.4 0.4 3" share="0.4" height="0.1" colour="#54525a"/>
  </material>
  <material name="skin" colour="#b08480" gloss="0.45">
    <mottle size="1.6" share="0.45" height="0.05" colour="#7c4c48"/>
  </material>
  <material name="sore" colour="#a87868" gloss="0.5">
    <warts size="0.9" share="0.45" height="0.15" colour="#782820"/>
  </material>
  <material name="maw" colour="#781820" gloss="0.7"/>
  <material name="dark" colour="#1c1010" gloss="0.4"/>
  <material name="tooth" colour="#f0d490" gloss="0.6"/>
  <material name="whisker" colour="#98948c"/>
  <material name="eye" colour="#901008" glow="#ff3818" gloss="0.9"/>

  <!-- From the wrist at the origin, along z. -->
  <define name="paw" material="skin">
    <ball at="0 0 0.6" radius="1.3 0.9 1.6"/>
    <group turn="0 -39 0" copies="4" spin="0 26 0">
      <limb points="0 0 1 0.55, 0 0.5 2.6 0.48, 0 -0.1 3.7 0.38"/>
      <limb points="0 0 3.7 0.32, 0 -0.8 5.1 0.04" material="tooth"/>
    </group>
  </define>

  <!-- A collar of tufts about the z axis, swept back. -->
  <define name="ruff">
    <limb points="0 4.6 1 1.2, 0 6.9 -3 0.08" copies="17" spin="0 0 21.2" tumble="4 6 6" vary="0.09"/>
  </define>

  <define name="tail-rings">
    <ball at="0 0 0.8" radius="1.5 1.5 1.9" copies="6" step="0 0 1.67"/>
  </define>

  <group name="trunk" material="fur" pivot="0 8 -8">
    <group blend="2.4" lumps="0.3 1 1 4">
      <ball at="0 12.4 -6" radius="7.6 7.8 8.4"/>
      <ball at="0 13.4 2" radius="6.4 6.8 7"/>
    </group>
    <paint material="sore" blend="0.7">
      <ball at="-7 14.5 -5" radius="2.4 2.2 3.2" lumps="0.8 1.5"/>
      <ball at="4.6 18 -10" radius="2.4" lumps="0.8 1.5"/>
    </paint>
    <use shape="ruff" at="0 13.4 5.6" scale="1.06"/>
    <use shape="ruff" at="0 13.4 2" scale="1.16 1.2 1" turn="0 0 10"/>
    <use shape="ruff" at="0 12.6 -9" scale="1.16 1.16 1.2"/>
    <group material="mane" at="0 0 4" copies="8" step="0 0.1 -2.1">
      <limb points="0 18.6 0 1.3, 0 22.2 -1.6 0.6, 0 23.8 -4 0.06" pivot="0 16 0" turn="0 0 -24" copies="3"
            step="6.4 1.4 0" spin="0 0 24" tumble="12 8 8" vary="0.13"/>
    </group>

    <group name="forelegs" pivot="0 12 3.5">
      <group mirror="true">
        <limb name="foreleg" points="4.6 12 3.5 3, 7 6.4 2.6 1.8, 6.6 1.6 6 1"/>
        <use name="hand" shape="paw" at="6.6 1.1 6" turn="0 10 0"/>
      </group>
    </group>

    <group name="head" at="0 13.4 9.4" turn="4 0 0" scale="1.12">
      <group blend="1.4">
        <ball radius="4.3 3.8 4.4"/>
        <limb points="0 0.4 2 2.9, 0 -0.6 8.2 1.35"/>
        <ball at="1.1 -1.1 7.2" radius="1.2 1 1.6" mirror="true"/>
      </group>
      <paint material="skin" blend="1.2"><ball at="0 -0.8 9.6" radius="2"/></paint>
      <paint material="dark" blend="0.5"><ball at="2.5 1.4 3.5" radius="1.5 1.2 1.7" mirror="true"/></paint>
      <ball at="0 -0.1 9.4" radius="1 0.7 0.7" material="skin"/>
      <group mirror="true">
        <ball at="0.45 -0.15 9.9" radius="0.24" material="dark"/>
        <ball name="eye" at="2.45 1.45 3.5" radius="1.05 0.8 1.05" turn="0 20 24" material="eye"/>
        <limb points="1.1 1.8 4.6 0.4, 2.4 2.5 3.8 0.6, 4 3.3 1.6 0.15" material="mane"/>
        <limb points="3 -1 1 1.3, 6.2 -2.2 -1.6 0.06" copies="3" spin="0 0 17"/>
        <limb points="0.42 -1.6 8.4 0.45, 0.42 -3.2 8.8 0.4, 0.34 -4.6 8.4 0.2" material="tooth"/>
        <limb points="1.7 -1.6 5.8 0.35, 1.8 -3 6 0.04" copies="3" step="0.3 0 -1.1" material="tooth"/>
        <group at="1.6 -0.8 7.6" material="whisker">
          <limb points="0 0 0 0.09, 3.4 0 0 0.07, 6.6 -1.2 -1 0.04" copies="3" spin="0 0 15" turn="0 0 -12"/>
        </group>
        <group name="ear" at="4.1 4.3 -0.8" turn="-8 32 -30" material="skin">
          <ball radius="2.2 2.9 0.9"/>
          <paint material="mane" blend="0.3"><box size="6 7 1" at="0 0 -0.8"/></paint>
          <cut blend="0.3"><ball at="0 0.1 0.8" radius="1.7 2.3 1"/></cut>
          <cut><limb points="1.2 1 0 0.2, 2.6 1.8 0 0.9"/></cut>
        </group>
      </group>
      <ball at="0 -2.4 3" radius="2.3 1.7 2.2" material="maw"/>
      <group name="jaw" pivot="0 -2 1" turn="17 0 0">
        <limb points="0 -2.6 1 2.1, 0 -2.9 6.8 0.95"/>
        <limb points="0 -1.9 3 1.35, 0 -2.3 6.2 0.7" material="maw"/>
        <limb points="0.4 -2.8 7.2 0.4, 0.4 -1.5 7.9 0.3, 0.3 -0.4 7.8 0.1" material="tooth" mirror="true"/>
      </group>
    </group>
  </group>

  <group name="haunches" pivot="0 9 -7">
    <group material="fur" mirror="true">
      <group blend="1" lumps="0.25 1 1 3">
        <ball at="6.2 8.6 -7" radius="3.4 5.4 5" turn="-20 0 8"/>
        <limb points="7.6 6 -5.4 2.3, 8.2 2.4 -10.6 1.2"/>
      </group>
      <limb points="8.2 2.2 -10.6 1.1, 9 1 -6.4 0.95" material="skin"/>
      <use shape="paw" at="9 1.1 -6.6" turn="0 26 0"/>
    </group>
  </group>

  <segments name="tail" material="skin"
            points="0 9 -13 1.15, 2 6 -18 1, 6 6.4 -21.4 0.88, 10 10.4 -22.6 0.76, 12 15.6 -21.6 0.62,
                    11.4 20.4 -19.4 0.5, 12 24.4 -19.4 0.36, 14.4 27 -21 0.2">
    <use shape="tail-rings"/>
  </segments>

  <pose name="attack">
    <change part="trunk" turn="-66 0 0" at="0 4.5 3"/>
    <change part="head" at="0 14 10.4" turn="42 0 0" scale="1.35"/>
    <change part="jaw" turn="66 0 0"/>
    <change part="eye" at="2.55 1.6 3.5" scale="1.15"/>
    <change part="ear" turn="10 30 -52"/>
    <change part="foreleg" points="4.6 12 3.5 3, 10.6 9 3.4 1.8, 12.6 9 9 1"/>
    <change part="hand" at="12.6 9 9" turn="-8 22 0" scale="1.4"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="forelegs" turn="-14 28 -12" at="0 1.4 0"/>
    <change part="haunches" turn="10 -18 8" at="0 1 0"/>
    <change part="head" turn="8 -7 3"/>
    <change part="tail" turn="0 26 0" pivot="0 9 -13"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="forelegs" turn="10 -28 12" at="0 1.4 0"/>
    <change part="haunches" turn="-8 18 -8" at="0 1 0"/>
    <change part="head" turn="0 7 -3"/>
    <change part="tail" turn="0 -60 0" pivot="0 9 -13"/>
  </pose>
</model>
