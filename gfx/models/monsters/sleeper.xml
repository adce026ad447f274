<!-- The Sleeper: a hill of ash that drags itself on its arms. It starts in chains, with most of its eyes shut.
     Then it is "unbound", and then "blazing". -->
<model format="1" feet="14" pitch="8" density="4" colour_step="6">
  <material name="ash" colour="#8c8884">
    <mottle size="7" share="0.5" height="0.4" colour="#484448"/>
    <veins size="3 8 3" share="0.5" height="-0.3" colour="#1c181c"/>
    <dust share="0.3" colour="#b0aca4" opacity="0.7"/>
    <grime share="0.4" colour="#100c10"/>
  </material>
  <material name="embers" colour="#282024">
    <mottle size="7" share="0.45" height="0.4" colour="#300c0c"/>
    <dust share="0.3" colour="#b0a8a0" opacity="0.7"/>
    <veins size="5 12 5" share="0.3" height="-0.3" colour="#400404" glow="#d02008"/>
  </material>
  <material name="horn" colour="#241e24" gloss="0.6">
    <veins size="4 0.8 4" share="0.6" height="0.15" colour="#584c50"/>
  </material>
  <material name="iron" colour="#7c6c60" gloss="0.55" metal="0.5">
    <mottle size="2" share="0.5" height="0.08" colour="#803c18" gloss="0.1" metal="0"/>
  </material>
  <material name="tooth" colour="#d8ccb0" gloss="0.5"><grime share="0.4" colour="#382818"/></material>
  <material name="hollow" colour="#0a0408"/>
  <material name="eye" colour="#903010" glow="#ff7820" gloss="0.9">
    <veins size="1.4" share="0.35" colour="#600808" glow="#c01808"/>
  </material>
  <material name="gullet" colour="#100404">
    <cracks size="2" share="0.5" colour="#500804" glow="#f04810"/>
  </material>
  <material name="fire" colour="#501002" glow="#e03008">
    <mottle size="1.6 4 1.6" share="0.5" colour="#602804" glow="#ff9018"/>
  </material>

  <!-- Of radius 1, in its lids. -->
  <define name="eye">
    <group>
      <ball radius="1" material="eye"/>
      <paint material="hollow"><ball at="0 0 0.9" radius="0.18 0.7 0.5"/></paint>
    </group>
    <group material="horn">
      <ball radius="1.3 1.2 1.15"/>
      <cut blend="0.1"><ball at="0 0 0.85" radius="1.2 0.66 0.85"/></cut>
    </group>
  </define>
  <define name="dozing-eye">
    <ball radius="1" material="eye"/>
    <group material="horn">
      <ball radius="1.3 1.2 1.15"/>
      <cut blend="0.05"><ball name="lids" at="0 0 0.85" radius="1.2 0.1 0.85"/></cut>
    </group>
    <paint material="hollow"><ball at="0 0 0.9" radius="0.18 0.7 0.3"/></paint>
  </define>

  <!-- From z = 0 to 10. -->
  <define name="links" material="iron">
    <ring at="0 0 2.5" radius="1.4" thickness="0.62" straight="1.6"/>
    <ring at="0 0 7.5" radius="1.4" thickness="0.62" straight="1.6" turn="0 0 90"/>
  </define>

  <!-- Palm down, from the wrist at the origin along z. -->
  <define name="claws">
    <group blend="1.2">
      <ball at="0 0 2" radius="5.4 3.6 5"/>
      <limb points="0 0.6 4 2, 0 2.6 8.6 1.8, 0 -0.4 12 1.4" turn="0 -48 0" copies="4" spin="0 32 0"/>
    </group>
    <limb points="0 -0.2 12.2 1.3, 0 -1.8 14.6 0.8, 0 -4.4 15.4 0.05" turn="0 -48 0" copies="4" spin="0 32 0"
          material="tooth"/>
  </define>

  <group name="hide" material="ash">
    <group name="mound" blend="4" lumps="1.2 6">
      <ball at="0 0 -8" radius="24 12 22"/>
      <ball at="0 16 -6" radius="17 17 15.4"/>
      <limb points="0 3 14 4, 2 1 22 2.6, -1 0 27 1.4" at="0 0 -10" copies="9" spin="0 40 0" tumble="0 10 0"/>
    </group>

    <group name="trunk" pivot="0 14 -6">
      <group blend="4" lumps="0.9 5">
        <ball at="0 37 -4" radius="21 17 15"/>
        <ball at="20 44 -1" radius="10 9.4 10" mirror="true"/>
        <ball at="0 49 -8" radius="13 10 11"/>
      </group>
      <limb points="2 28 10 1.3, 10 27 9 1.6, 17 30 3 1.3" curved="true" copies="3" step="0 -1.6 0" grow="0.9"
            mirror="true" material="horn"/>
      <limb points="0 54 -12 2.6, 0 61 -16 1.5, 0 65 -22 0.1" curved="true" pivot="0 36 -4" copies="3" step="0 0.6 12"
            spin="-22 0 0" material="horn"/>
      <limb points="21 50 -2 2.6, 25 57 -3 1.5, 24 63 -5 0.1" curved="true" copies="2" step="5 -3.4 0" mirror="true"
            material="horn"/>
      <group mirror="true">
        <use shape="dozing-eye" at="21 45 7.6" scale="3.2" turn="-4 14 20"/>
        <use shape="dozing-eye" at="14.6 35.6 7.4" scale="2.2" turn="0 24 -10"/>
        <use shape="dozing-eye" at="28.6 44 0" scale="2.6" turn="0 76 0"/>
        <use shape="dozing-eye" at="14.6 51.4 3" scale="1.8" turn="-20 10 30"/>
        <use shape="dozing-eye" at="6.6 16 8.8" scale="2.4" turn="0 16 10"/>
      </group>

      <group name="arms" pivot="0 42 0">
        <group mirror="true">
          <limb name="arm" points="22 42 0 7, 32 28 0 5.2, 31 19 5 6, 27 6 10 3.8" lumps="0.7 4"/>
          <limb name="spur" points="33 28 -1 2.6, 39 33 -6 0.1" material="horn"/>
          <group name="wrist" at="27.4 9 9" turn="-18 0 -12" material="iron">
            <cylinder radius="6" height="4.4" round="0.6"/>
            <ball at="0 2.2 6" radius="0.9" copies="8" spin="0 45 0"/>
          </group>
          <use name="hand" shape="claws" at="26.6 4.2 10" turn="0 -8 0"/>
          <segments name="tether" points="33 11 10 0.7, 36 5 12 0.7, 37 1 18 0.7"><use shape="links"/></segments>
        </group>
      </group>

      <group name="bonds" mirror="true">
        <segments points="12 57 -6 0.8, 14 53 4 0.8, 14 44 11 0.8, 11 34 13 0.8, 5 25 13.4 0.8, -3 18 12.6 0.8,
                          -11 12 12.6 0.8, -17 4 14 0.8"><use shape="links"/></segments>
        <segments points="12 57 -6 0.8, 11 53 -16 0.8, 7 44 -20.6 0.8, 1 35 -21 0.8, -5 26 -21 0.8, -11 17 -21 0.8,
                          -16 9 -25 0.8"><use shape="links"/></segments>
      </group>
      <group name="flames" hidden="true" material="fire" mirror="true">
        <limb points="0 0 0 3.4, 1 5 0 2.2, -0.8 9 0 1, 0.4 13 0 0.05" curved="true" at="6 54 -8" copies="9"
              step="2.9 -1.1 0.4" scatter="1 1 7" tumble="10" scale="0.8 1.1 0.8"/>
      </group>

      <group name="head" at="0 44 11">
        <group>
          <group blend="2.4" lumps="0.4 3">
            <ball at="0 2 0" radius="11 9.6 9"/>
            <ball name="jaw" at="0 -8 1" radius="8.6 7 7.6"/>
            <limb points="1 5.6 8.6 1.4, 5 7.4 7 1.7, 10 7 2 1.4" mirror="true"/>
          </group>
          <cut blend="0.8" material="hollow"><ball name="maw" at="0 -7 8" radius="7.4 4 7" lumps="0.4 2"/></cut>
        </group>
        <ball name="gullet" at="0 -7.4 1.4" radius="5 3 1.6" material="gullet" lumps="0.5 1.6"/>
        <limb points="0 -3.2 8 1, 0 -5.6 8.8 0.7, 0 -8.6 8.2 0.05" turn="0 -52 0" copies="9" spin="0 13 0" vary="0.06"
              material="tooth"/>
        <group name="chin" at="0 -11.4 0">
          <limb points="0 0 7 0.95, 0 2 8 0.65, 0 4.4 7.8 0.05" turn="0 -45 0" copies="8" spin="0 13 0" tumble="3"
                material="tooth"/>
        </group>
        <use shape="eye" at="0 2.2 7.6" scale="3.1"/>
        <group mirror="true">
          <use shape="eye" at="6.2 3 6.2" scale="2.1" turn="0 30 26"/>
          <use shape="dozing-eye" at="9.2 -0.6 4" scale="1.5" turn="0 50 10"/>
          <use shape="dozing-eye" at="3.2 9 5.6" scale="1.5" turn="-26 14 20"/>
          <limb points="8 8 -1 3.2, 13 12 0 2.5, 14 17.6 2 1.6, 9.6 22 4 0.1" curved="true" material="horn"/>
        </group>
      </group>
    </group>
  </group>

  <pose name="attack">
    <change part="head" at="0 44 12" turn="-8 0 0" scale="1.1"/>
    <change part="jaw" at="0 -13 1" radius="9 11.4 7.6"/>
    <change part="maw" at="0 -11.6 8" radius="7.4 8.8 7"/>
    <change part="gullet" at="0 -11.6 1.6" radius="4 5.4 1.6"/>
    <change part="chin" at="0 -20.4 0"/>
    <change part="arm" points="22 42 0 7, 35 36 4 5.2, 37 42 9 6, 35 52 13 3.8"/>
    <change part="spur" points="35 35 3 2.6, 39 27 0 0.1"/>
    <change part="wrist" at="35.8 47 11.4" turn="20 0 8"/>
    <change part="hand" at="35 52 13" turn="-40 -10 0" scale="0.9"/>
    <change part="tether" points="40 47 14 0.7, 41 40 15 0.7, 40.6 33 15 0.7"/>
  </pose>
  <pose name="walk1" views="front side back" density="2">
    <change part="arms" turn="0 10 -11" at="0 5 0"/>
    <change part="trunk" turn="3 4 0"/>
  </pose>
  <pose name="walk2" views="front back" density="2">
    <change part="arms" turn="0 -10 11" at="0 5 0"/>
    <change part="trunk" turn="3 -4 0"/>
  </pose>

  <pose name="unbound" views="front side back">
    <change part="bonds" hidden="true"/>
    <change part="lids" radius="1.2 0.7 0.85"/>
  </pose>
  <pose name="unbound-attack" extends="unbound attack"/>
  <pose name="unbound-walk1" extends="unbound walk1" views="front side back" density="2"/>
  <pose name="unbound-walk2" extends="unbound walk2" views="front back" density="2"/>

  <pose name="blazing" extends="unbound" views="front side back">
    <change part="hide" material="embers"/>
    <change part="flames" hidden="false"/>
  </pose>
  <pose name="blazing-attack" extends="blazing attack"/>
  <pose name="blazing-walk1" extends="blazing walk1" views="front side back" density="2"/>
  <pose name="blazing-walk2" extends="blazing walk2" views="front back" density="2"/>
</model>
