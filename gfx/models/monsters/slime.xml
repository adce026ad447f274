<!-- The Swamp Slime: a wave of ooze that leans the way it goes, with its last meals still inside. -->
<model format="1" feet="10" colour_step="6">
  <material name="ooze" colour="#587428" gloss="0.9" clear="7">
    <mottle size="9" share="0.45" colour="#2c5438"/>
    <warts size="2.6" share="0.22" height="0.2" colour="#94a844" opacity="0.5"/>
    <mottle size="2.2 9 2.2" share="0.4" height="0.45" colour="#38441a" opacity="0.6"/>
  </material>
  <material name="scum" colour="#3c4620" gloss="0.5">
    <mottle size="2" share="0.5" colour="#242412" height="0.3"/>
    <warts size="0.9" share="0.4" height="0.12" colour="#687834"/>
  </material>
  <material name="gullet" colour="#101c0a" gloss="0.6">
    <veins size="3" share="0.5" height="0.15" colour="#38480e"/>
  </material>
  <material name="bone" colour="#e8dcb0" gloss="0.4">
    <mottle size="2" share="0.35" colour="#9a8448"/>
    <grime share="0.45" colour="#302810"/>
  </material>
  <material name="rust" colour="#8c8c88" gloss="0.55" metal="0.6">
    <spots size="2" share="0.55" height="0.04" colour="#7a401c" gloss="0.1" metal="0"/>
  </material>
  <material name="eye" colour="#804808" glow="#f0a420" gloss="0.9">
    <veins size="1.6" share="0.4" colour="#601804" glow="#c05008"/>
  </material>
  <material name="cap" colour="#8c4c28" gloss="0.5"><warts size="0.9" share="0.3" colour="#d8c090"/></material>
  <material name="pupil" colour="#080400" gloss="0.9"/>
  <material name="bile" colour="#587c20" glow="#4c8014"/>

  <!-- In a pod of scum, or it would shine through the ooze and be seen from behind. -->
  <define name="eyeball">
    <group>
      <ball radius="1" material="eye"/>
      <paint material="pupil"><ball at="0 0 0.9" radius="0.17 0.7 0.5"/></paint>
    </group>
    <group material="scum">
      <ball radius="1.2"/>
      <cut blend="0.1"><ball at="0 -0.08 0.85" radius="1.25 0.62 0.85" turn="0 0 18"/></cut>
    </group>
  </define>
  <define name="skull" material="bone">
    <group blend="0.8">
      <ball radius="3 3 3.5"/>
      <box at="0 -2.5 1.7" size="3.4 2.6 2.8" round="0.9"/>
      <cut blend="0.3" material="gullet">
        <ball at="1.25 -0.6 3" radius="1 0.95 1.4" mirror="true"/>
        <ball at="0 -2 3.3" radius="0.45 0.7 1"/>
      </cut>
    </group>
    <box at="-1.2 -4 2.6" size="0.5 1 0.5" round="0.2" copies="5" step="0.6 0 0"/>
  </define>
  <define name="long-bone" material="bone" blend="0.8">
    <limb points="0 -6 0 0.8, 0 0 0 0.6, 0 6 0 0.8"/>
    <ball at="0.65 6.4 0" radius="1" mirror="true" copies="2" step="0 -12.8 0"/>
  </define>
  <define name="toadstool">
    <limb points="0 -1 0 0.6, 0 2.8 0 0.4" material="bone"/>
    <lathe points="2.1 2.6, 1.5 3.7, 0.1 4.3" curved="true" material="cap"/>
  </define>
  <define name="drip"><limb points="0 0 0 1.1, 0 -2 0 0.4, 0 -4.4 0 0.25, 0 -5.6 0 0.7"/></define>

  <group name="whole">
    <group material="ooze" blend="3">
      <group blend="4.5" lumps="0.7 5">
        <ball at="0 0 -1" radius="19 3 20"/>
        <ball at="0 6 -3" radius="14.5 10 15"/>
        <ball at="0 3 -16" radius="8 5 8"/>
        <limb name="neck" points="0 10 -3 11, 0 21 1 10.5"/>
        <ball at="12 4.5 3" radius="5 4 5.5" copies="7" spin="0 51 0" scatter="1.2" vary="0.25"/>
      </group>
      <limb points="13 1.5 0 2.4, 18.5 0.5 1 1.5, 21.5 0.3 0 1.7" copies="9" spin="0 40 0" tumble="0 9 0" vary="0.08"/>

      <group name="arm" pivot="10 19 3" mirror="true" blend="1.8" lumps="0.35 3">
        <limb points="10 20 3 4.4, 16.5 18.5 7 3.1, 19 14 13 2.5, 18 12 17 2.5" curved="true"/>
        <group at="18 12 17" copies="1">
          <limb points="0 0 0 1.4, 0 0.2 3.4 1.05, 0 -2.4 5.6 0.65, 0 -5.6 5.8 0.2" turn="0 -58 0" copies="3"
                spin="0 48 0"/>
        </group>
        <use shape="drip" at="17.4 15 8.5" scale="1.2"/>
      </group>

      <group name="head" at="0 27 6" blend="1.6">
        <ball radius="11 9.4 11" lumps="0.5 4"/>
        <limb points="1 3.4 9.8 1.3, 5 5.8 8.4 1.7, 8 5 3.6 1.3" mirror="true"/>
        <ball name="jaw" at="0 -8.5 3" radius="9 5.5 8.5" lumps="0.4 3"/>
      </group>
      <cut name="maw" at="0 21.2 16" blend="1.2" material="gullet">
        <ball radius="7.4 4.6 8" lumps="0.5 2.5"/>
      </cut>
    </group>

    <group name="face" at="0 27 6">
      <use shape="eyeball" at="4.5 2.4 8.9" scale="2.4" turn="-6 18 0" mirror="true"/>
      <use shape="eyeball" at="8.8 2.6 5.6" scale="1.55" turn="0 48 0" mirror="true"/>
      <use shape="eyeball" at="-0.4 6.4 8.2" scale="1.35" turn="-10 0 -18"/>
      <limb points="0 -1.2 10.2 0.85, 0 -3.2 10.7 0.6, 0 -5.6 10.2 0.05" turn="0 -45 0" copies="7" spin="0 15 0"
            tumble="1.5" vary="0.03" material="bone"/>
    </group>
    <group name="chin" at="0 17 9">
      <limb points="0 -0.8 7.2 0.8, 0 1.2 7.8 0.55, 0 3.2 7.4 0.05" turn="0 -50 0" copies="6" spin="0 20 0" tumble="3"
            material="bone"/>
      <ball at="0 2.4 -0.6" radius="3 1.6 1.5" material="bile" lumps="0.4 1.2"/>
      <use shape="drip" at="-4 -2.2 7" copies="3" step="3.7 0 0" vary="0.4" material="ooze"/>
    </group>

    <use shape="skull" at="-6.5 8 7.4" turn="-10 -20 24"/>
    <use shape="skull" at="8 9 -12" turn="-30 95 -30"/>
    <use shape="long-bone" at="7 6.5 9" turn="0 25 62"/>
    <use shape="long-bone" at="-12 12 -7" turn="-35 0 38"/>
    <limb points="0 0 0 0.6, 3.6 0 1.4 0.5, 5.6 -1.4 5 0.4" curved="true" material="bone" at="0 24 -7.6" turn="20 0 0"
          copies="4" step="0 -2.3 -0.7" mirror="true"/>
    <ball material="bile" at="0 10 0" radius="0.45" copies="26" scatter="9 7 10" vary="0.6"/>

    <!-- A mantle of pond scum, with toadstools: what its back is known by. -->
    <limb name="mantle" points="0 34.4 4 2.6, 0 32 -2.6 3.4, 0 25 -7.4 3.2, 0 16 -12 3.2, 0 8.6 -16.6 3, 0 3 -22 2.2"
          scale="1.7 1 1" lumps="1.3 2.2" material="scum"/>
    <use shape="toadstool" at="3.4 31.6 -4.6" turn="-30 0 -28"/>
    <use shape="toadstool" at="3.6 20 -12" turn="-34 0 -24" scale="1.25"/>
    <use shape="toadstool" at="-3 14 -15.6" turn="-30 0 24"/>
    <use shape="toadstool" at="1 9.4 -18.6" turn="-30 0 -8" scale="0.75"/>

    <!-- The sword of someone who tried. -->
    <group at="-3 24 -6" turn="-42 0 20" material="rust">
      <plate points="0 -9, 1.2 -6, 1.3 11, -1.3 11, -1.2 -6" thickness="0.7" round="0.3" turn="0 40 0"/>
      <limb points="-3.8 10.4 0 0.65, 0 11.2 0 0.6, 3.8 10.4 0 0.65" turn="0 40 0"/>
      <limb points="0 11 0 0.65, 0 15.4 0 0.55" material="scum"/>
      <ball at="0 16 0" radius="1.1"/>
    </group>
  </group>

  <pose name="attack">
    <change part="neck" points="0 10 -3 11, 0 30 2 9.5"/>
    <change part="head" at="0 38 6"/>
    <change part="face" at="0 38 6"/>
    <change part="mantle" points="0 45.4 4 2.6, 0 43 -2.6 3.4, 0 25 -7.4 3.2, 0 3 -22 2.2"/>
    <change part="jaw" at="0 -14 3" radius="10 10 8.5"/>
    <change part="maw" at="0 27.6 16" scale="1.08 2 1.1"/>
    <change part="chin" at="0 19 9"/>
    <change part="arm" at="-1 8 0" turn="-75 0 18" scale="1.1"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="whole" scale="0.93 1.04 1.12" turn="6 5 0"/>
    <change part="arm" turn="-30 0 0"/>
  </pose>
  <pose name="walk2" views="front side back" density="3">
    <change part="whole" scale="1.07 0.9 0.92" turn="-2 -5 0"/>
    <change part="arm" turn="16 0 6"/>
  </pose>
</model>
