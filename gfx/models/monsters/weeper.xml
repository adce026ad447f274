<!-- The Weeper: a graveyard mourner, bent under its own headstone. It lowers its hands only to strike. -->
<model format="1" feet="9" pitch="10" density="5" colour_step="6">
  <material name="stone" colour="#a8aca8" gloss="0.15">
    <mottle size="2 9 2" share="0.45" colour="#606868"/>
    <spots size="1.8" share="0.14" height="0.08" colour="#687c40"/>
    <cracks size="7" share="0.16" height="-0.12" colour="#202424"/>
    <edges size="0.8" share="0.3" colour="#d8dcd4" opacity="0.7"/>
    <grime share="0.45" colour="#1c2424"/>
  </material>
  <material name="marble" colour="#d8d8d0" gloss="0.35">
    <cracks size="4" share="0.16" height="-0.06" colour="#404444"/>
    <grime share="0.4" colour="#303838"/>
  </material>
  <material name="slab" colour="#60686c">
    <mottle size="4" share="0.45" height="0.15" colour="#383e44"/>
    <cracks size="9" share="0.14" height="-0.15" colour="#141818"/>
    <edges size="0.8" share="0.3" colour="#98a0a0"/>
    <dust share="0.25" colour="#506c30"/>
  </material>
  <material name="hollow" colour="#080c10"/>
  <material name="tear" colour="#205068" glow="#48b8d8"/>

  <!-- Fingers up and palm to -z, from the wrist at the origin. -->
  <define name="claws" material="marble" blend="0.3">
    <ball at="0 1.8 0" radius="1.7 2.2 0.8"/>
    <limb name="fingers" points="0 2.6 0 0.5, 0 6 0.3 0.46, 0 8.6 -0.8 0.2" turn="0 0 -17" copies="4" spin="0 0 11.5"/>
  </define>

  <!-- From z = 0 to 10. -->
  <define name="sleeve"><lathe points="2.6 0, 2.9 5, 2.7 10" turn="90 0 0" lumps="0.3 1.2 6 1.2"/></define>

  <group name="skirt" material="stone" blend="0.9">
    <lathe points="10.6 0, 8.4 10, 7 22, 6 32" curved="true" scale="1 1 0.9"/>
    <limb points="0 31 5 0.7, 0.8 16 7.2 1.3, -0.4 0.8 10.4 2" curved="true" copies="12" spin="0 30 0" tumble="0 8 0"/>
    <limb points="0 12 -6 3, 0 3 -11 3, 0 0 -17 2" copies="3" turn="0 -22 0" spin="0 22 0"/>
    <limb name="knee" points="-3 28 2 3, -4 17 6 3.4, -4 3 7 2.6"/>
  </group>
  <group name="foot" at="-4 0.8 10.4" material="marble" blend="0.4">
    <ball radius="1.8 1.4 3"/>
    <limb points="-1.2 0 1.6 0.55, -1.2 -0.3 4 0.45" copies="4" step="0.8 0 -0.15"/>
  </group>

  <group name="trunk" pivot="0 28 0" material="stone">
    <group blend="2" lumps="0.3 1.4 8 1.4">
      <limb points="0 30 0 5.6, 0 40 1.4 6"/>
      <ball at="0 42.4 2" radius="9.4 4 5"/>
    </group>

    <!-- A wheel-headed stone, roped on. -->
    <group name="stone" at="0 24 -9.4" turn="12 0 -7" material="slab">
      <plate points="-7 0, -2 -2, 1 0.6, 7 -1.4, 4.4 24, 4 40, -4 40, -4.4 24" thickness="3" round="0.4"/>
      <box at="0 28 0" size="29 7 3.8" round="0.4"/>
      <ring at="0 28 0" radius="10" thickness="1.5" turn="90 0 0"/>
      <cut>
        <box at="13.6 33 0" size="9 7 6" turn="0 0 -34" lumps="0.8 2"/>
        <box at="-4 41.6 0" size="6 5 6" turn="0 0 30" lumps="0.6 2"/>
      </cut>
      <cut material="hollow">
        <box at="0 5 -1.9" size="7 0.8 1" copies="5" step="0 2.6 0" vary="0.03" lumps="0.35 0.9"/>
        <ring at="0 28 -1.9" radius="2.2" thickness="0.5" turn="90 0 0"/>
      </cut>
    </group>
    <limb points="5 41 -8 0.7, 6.6 46.4 0 0.7, 5.6 42 6.6 0.7, -2 33 6.2 0.7, -6 30 0 0.7" curved="true" mirror="true"
          material="slab"/>

    <group name="head" at="0 48.4 6.4" turn="16 0 0">
      <group>
        <group blend="1.6" lumps="0.25 1.3 7 2">
          <ball at="0 0.4 -0.8" radius="5 5.6 5"/>
          <limb points="3.4 0 -0.6 2, 5.4 -7 -1.4 2.2, 7.4 -11 -3 1.6" mirror="true"/>
        </group>
        <cut blend="0.4" material="hollow"><ball at="0 -1 3" radius="3.9 5 4.4"/></cut>
      </group>
      <group at="0 -0.6 1.6" material="marble">
        <group blend="0.7">
          <ball radius="3 3.6 2.7"/>
          <limb name="chin" points="0 -1 0.4 2, 0 -3.4 1 1.1"/>
          <limb points="0 1 2.5 0.3, 0 -0.6 3.1 0.42"/>
        </group>
        <cut blend="0.2" material="hollow">
          <ball at="1.4 0.7 2.4" radius="1.1 0.9 1.3" turn="0 0 -24" mirror="true"/>
          <ball name="mouth" at="0 -2.3 2.4" radius="0.9 0.5 1"/>
        </cut>
        <ball at="1.4 0.6 1.9" radius="0.6" material="tear" mirror="true"/>
        <paint material="tear">
          <plate points="1.1 0, 1.9 0, 1.8 -4, 1.5 -4" thickness="3" at="0 0 2" mirror="true"/>
        </paint>
        <group name="fangs" hidden="true">
          <limb points="-0.8 -1.1 2.6 0.25, -0.8 -2.5 2.6 0.03" copies="4" step="0.53 0 0"/>
        </group>
      </group>
    </group>

    <group mirror="true">
      <segments name="upper" points="8 42 2 1, 10.4 32.6 8 1"><use shape="sleeve"/></segments>
      <limb name="drape" points="10.2 33 8 2.9, 10.6 25 7 2, 10.4 17 6.4 0.3" lumps="0.35 1 7 1"/>
      <limb name="forearm" points="10 33 8.4 1.9, 3.4 40.6 11.4 1.05" material="marble"/>
      <use name="hand" shape="claws" at="3.2 40.8 11.4" turn="8 22 8"/>
      <limb name="tears" points="2 46 11.8 0.3, 2.4 42.6 12.4 0.36, 4.4 39 12.2 0.3, 7.4 35.4 11.2 0.25"
            material="tear"/>
    </group>
    <limb name="tears" points="0 0 0 0.1, 0 -2 0 0.5" at="0.6 41 12" copies="3" step="-0.5 -6.4 0" material="tear"/>
  </group>

  <pose name="attack">
    <change part="head" at="0 48.6 7" turn="-8 0 8" scale="1.3"/>
    <change part="chin" points="0 -1 0.4 2.1, 0 -5.6 1 1.5"/>
    <change part="mouth" at="0 -3.4 2.4" radius="1.3 2.5 2"/>
    <change part="fangs" hidden="false"/>
    <change part="upper" points="8 42 2 1, 18 40 6 1"/>
    <change part="drape" points="18 40 6 2.9, 18.6 30 5 2.4, 17.6 19 4 0.3"/>
    <change part="forearm" points="18 40 6 1.9, 21 48 13 1.05"/>
    <change part="hand" at="21 48 13" turn="-18 180 12" scale="1.45"/>
    <change part="fingers" points="0 2.6 0 0.5, 0 6 0 0.46, 0 8 -2.8 0.05" turn="0 0 -39" spin="0 0 26"/>
    <change part="tears" hidden="true"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="knee" points="-3 28 2 3, -4.4 19 11 3.4, -4.4 5 13 2.6"/>
    <change part="foot" at="-4.4 2.6 16"/>
    <change part="trunk" turn="6 6 -4"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="knee" points="3 28 2 3, 4.4 19 11 3.4, 4.4 5 13 2.6"/>
    <change part="foot" at="4.4 2.6 16"/>
    <change part="trunk" turn="6 -6 4"/>
  </pose>
</model>
