<!-- The Slag Golem: a furnace that walks on cooled slag. Its fists melt as it spreads them for a sweep. -->
<model format="1" feet="10" pitch="10" density="5" colour_step="6">
  <material name="slag" colour="#3c3638" gloss="0.4">
    <mottle size="4" share="0.45" height="0.3" colour="#1c181c"/>
    <warts size="1.3" share="0.25" height="-0.2" colour="#141010"/>
    <edges size="1" share="0.3" colour="#7c7070" opacity="0.7"/>
    <cracks size="7" share="0.2" height="-0.3" colour="#802808" glow="#f05808"/>
  </material>
  <material name="molten" colour="#581404" glow="#e84808">
    <mottle size="2" share="0.45" colour="#703808" glow="#f89820"/>
    <spots size="2" share="0.35" height="0.2" colour="#201010" glow="#300800"/>
  </material>
  <material name="blaze" colour="#a06018" glow="#ffc850"/>
  <material name="iron" colour="#585458" gloss="0.55" metal="0.5">
    <mottle size="2.4" share="0.35" height="0.06" colour="#583018" gloss="0.1" metal="0"/>
    <edges size="0.6" share="0.3" colour="#a8a0a0"/>
    <grime share="0.35" colour="#141010"/>
  </material>
  <material name="brass" colour="#b88838" gloss="0.6" metal="0.5">
    <mottle size="2" share="0.35" colour="#4c3418"/>
  </material>
  <material name="hollow" colour="#0c0808"/>

  <!-- A riveted hoop about y, of radius 6. -->
  <define name="hoop">
    <cylinder at="0 -1.4 0" radius="6" height="2.8" round="0.3" material="iron"/>
    <ball at="0 0 6" radius="0.65" copies="10" spin="0 36 0" material="brass"/>
  </define>

  <!-- From the hip at the origin to the floor, 22 below. -->
  <define name="leg" material="slag">
    <limb points="0 0 0 4, 0 -16 0 3.6" material="molten"/>
    <box at="0 -3.4 0.6" size="10 10 10" round="2" turn="-12 20 0" lumps="0.6 4"/>
    <cylinder at="0 -22 0" radius="7" top="5" height="12.6" sides="6" round="0.8" lumps="0.5 4"/>
    <use shape="hoop" at="0 -13.4 0"/>
    <box at="-3.6 -20 6.4" size="3.3 4 5" round="1" copies="3" step="3.6 0 0" lumps="0.3 2"/>
  </define>

  <!-- It hangs from the shoulder at the origin. -->
  <define name="arm" material="slag">
    <limb points="0 0 0 4, 0 -14 -1.6 3.2, 0 -24 3 3.4" material="molten"/>
    <box at="0 -7.6 -1" size="8.6 9.6 9" round="2" turn="6 30 0" lumps="0.6 4"/>
    <group at="0 -15 -1" turn="-22 0 0">
      <cylinder at="0 -12 0" radius="6.6" top="4.8" height="12" sides="6" round="0.8" lumps="0.5 4"/>
      <use shape="hoop" at="0 -9.4 0" scale="1.12"/>
      <group name="fist">
        <box at="0 -16.6 0" size="11.6 8 10" round="2.4" lumps="0.5 3"/>
        <box at="-4.2 -19 4" size="2.7 6 4.6" round="1.1" copies="4" step="2.8 0 0"/>
      </group>
    </group>
  </define>

  <define name="chimney">
    <lathe points="3 0, 2.4 4, 2.3 13, 3.3 14, 3.3 16" material="iron"/>
    <ring at="0 9 0" radius="2.4" thickness="0.5" material="brass"/>
    <cut material="molten"><cylinder at="0 13 0" radius="2.4" height="5"/></cut>
    <limb points="0 14 0 2, 0.5 17.6 0 1.3, -0.4 21 0 0.05" curved="true" material="molten"/>
  </define>

  <use name="right-leg" shape="leg" at="-9 22 -1" turn="0 -14 0"/>
  <use name="left-leg" shape="leg" at="9 22 -1" turn="0 14 0"/>

  <group name="trunk" pivot="0 22 0" material="slag">
    <group>
      <group blend="1.5" lumps="0.8 5">
        <box at="0 27 0" size="20 12 15" round="4"/>
        <ball at="0 41 -1" radius="16 13 11.4"/>
        <limb points="0 48 0 7, 0 51 8 4.6"/>
        <box at="7.4 45 6.4" size="13.4 9.6 8" round="2" turn="-10 12 10" mirror="true"/>
      </group>
      <cut material="hollow"><ball at="0 32 10" radius="7 7 6"/></cut>
    </group>
    <ball at="0 32 5.6" radius="6.4 6.4 3" material="molten"/>
    <ball at="0 31 7.4" radius="3.4 3.4 1.8" material="blaze" lumps="0.5 2"/>
    <group at="0 32 9.4" turn="8 0 0" material="iron">
      <ring radius="7" thickness="1.2" turn="90 0 0"/>
      <ball at="0 7 1" radius="0.65" copies="12" spin="0 0 30" material="brass"/>
      <limb points="1.4 -6.6 0 0.65, 1.4 0 1.6 0.65, 1.4 6.6 0 0.65" copies="2" step="2.8 0 0" grow="1 0.8 0.8"
            mirror="true"/>
    </group>
    <use shape="chimney" at="7 45 -9" turn="-10 0 -10" mirror="true"/>
    <box at="0 38 -11.6" size="12 14 3" round="0.6" material="iron"/>
    <ball at="4.4 33 -13.2" radius="0.7" copies="4" step="0 3.4 0" mirror="true" material="brass"/>
    <group at="18 48 -2" turn="0 0 -20" mirror="true">
      <box size="14 10 14" round="2.6" turn="0 24 0" lumps="0.8 4"/>
      <cylinder at="0 3 0" radius="2.6" top="0.2" height="7" sides="5" copies="4" scatter="4 1 4" tumble="18"/>
    </group>
    <use name="right-arm" shape="arm" at="-20 45 0" turn="0 14 -9"/>
    <use name="left-arm" shape="arm" at="20 45 0" turn="0 -14 9"/>

    <!-- A crucible, upside down. -->
    <group name="head" at="0 52 12.6" material="iron">
      <group>
        <lathe points="5.6 -4.6, 5.4 1, 4 4.6, 0 5.4" sides="8" round="0.3" turn="0 22.5 0"/>
        <cut material="hollow">
          <box at="2.4 0.6 5" size="3.6 1.7 4" turn="0 0 16" mirror="true"/>
          <box at="-2.4 -3.2 5" size="0.8 3 4" copies="4" step="1.6 0 0"/>
        </cut>
      </group>
      <ball at="2.3 0.6 4" radius="1.6 0.75 1" turn="0 20 16" material="blaze" mirror="true"/>
      <ball at="0 -3.2 3" radius="3.4 1.4 1.5" material="molten"/>
      <limb points="0 1.2 5.8 0.7, 4.4 2.7 4.2 0.8, 7.4 5.6 2 0.1" mirror="true" material="brass"/>
    </group>
  </group>

  <pose name="attack">
    <change part="trunk" turn="-6 0 0" at="0 -2 0"/>
    <change part="right-arm" at="-19 43 2" turn="-20 60 -124" scale="0.9"/>
    <change part="left-arm" at="19 43 2" turn="-20 -60 124" scale="0.9"/>
    <change part="fist" material="molten" scale="1.15" pivot="0 -14 0"/>
    <change part="head" at="0 51 13" turn="8 0 0"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="right-leg" at="-9 25.6 2" turn="-20 -10 0"/>
    <change part="left-leg" turn="14 10 0"/>
    <change part="right-arm" turn="18 14 -9"/>
    <change part="left-arm" turn="-20 -14 9"/>
    <change part="trunk" turn="3 -5 -4"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="right-leg" turn="14 -10 0"/>
    <change part="left-leg" at="9 25.6 2" turn="-20 10 0"/>
    <change part="right-arm" turn="-20 14 -9"/>
    <change part="left-arm" turn="18 -14 9"/>
    <change part="trunk" turn="3 5 4"/>
  </pose>
</model>
