<!-- The Ash Acolyte. It nurses a flame in one hand, and lifts it overhead in both to cast. -->
<model format="1" feet="7" pitch="10" colour_step="6">
  <material name="robe" colour="#62626a">
    <mottle size="3 8 3" share="0.5" colour="#403a3a"/>
    <warts size="0.4" share="0.6" height="0.02"/>
    <grime share="0.4" colour="#181414"/>
  </material>
  <material name="char" colour="#201a18">
    <cracks size="2" share="0.36" colour="#803008" glow="#e05010"/>
  </material>
  <material name="mantle" colour="#882018" gloss="0.1">
    <mottle size="2 5 2" share="0.45" colour="#581410"/>
    <dust share="0.15" colour="#988880" opacity="0.4"/>
  </material>
  <material name="gold" colour="#d8a040" gloss="0.6" metal="0.5"/>
  <material name="rope" colour="#a88c58">
    <warts size="0.6" share="0.6" height="0.15" colour="#68502c"/>
  </material>
  <material name="mask" colour="#484650" gloss="0.6" metal="0.3">
    <cracks size="2.6" share="0.2" height="-0.03" colour="#a09890"/>
  </material>
  <material name="skin" colour="#b0a098" gloss="0.2">
    <mottle size="1.2" share="0.4" colour="#584844"/>
  </material>
  <material name="hollow" colour="#0e0808"/>
  <material name="eye" colour="#a05010" glow="#ffb030"/>
  <material name="fire" colour="#802004" glow="#f05008">
    <mottle size="1 3 1" share="0.45" colour="#a05008" glow="#ffa018"/>
  </material>
  <material name="blaze" colour="#805018" glow="#ffd060"/>

  <define name="flame" material="fire">
    <group blend="0.7">
      <ball radius="2.1"/>
      <limb points="0 1 0 1.4, 0.5 3 0 0.8, -0.3 4.6 0 0.4, 0.2 6 0 0.04" curved="true"/>
      <limb points="1.3 0 0 0.9, 2.2 1.6 0 0.55, 1.7 2.9 0 0.3, 2.1 4.1 0 0.04" curved="true" copies="6"
            spin="0 60 0" vary="0.2" tumble="12"/>
    </group>
    <paint material="blaze" blend="0.7">
      <limb points="0 0 2 1.3, 0 2.4 1 0.4" copies="4" spin="0 90 0"/>
    </paint>
  </define>

  <!-- Palm up, from the wrist at the origin along z. -->
  <define name="hand" material="skin" blend="0.3">
    <limb points="0 0 -3 0.8, 0 0 0 0.7"/>
    <ball at="0 0 1.2" radius="1.3 0.6 1.5"/>
    <limb points="0 0 1.8 0.38, 0 0.3 3.6 0.34, 0 1.7 4.6 0.14" turn="0 -30 0" copies="4" spin="0 20 0"/>
    <limb points="0.8 0 0.6 0.45, 2.2 0.6 1.4 0.34, 2.5 1.7 2 0.14"/>
  </define>

  <!-- From the elbow at z = 0 to the cuff at 10. -->
  <define name="sleeve">
    <group turn="90 0 0">
      <lathe points="2.1 0, 2.5 5, 3.5 10" lumps="0.25 1.2 6 1.2" material="robe"/>
      <paint material="mantle"><cylinder at="0 8 0" radius="5" height="3"/></paint>
      <cut material="hollow"><lathe points="1 6, 2.9 10.4"/></cut>
    </group>
  </define>

  <!-- The cult's sign, a flame in a bowl. -->
  <define name="sign">
    <plate points="0 3.6, 1.2 1, 0.8 -0.4, -0.8 -0.4, -1.2 1, -0.4 1.8" thickness="6"/>
    <plate points="-2.2 0.2, -1 -1, 1 -1, 2.2 0.2, 1.5 -1.7, 0.4 -2.1, 0 -4, -0.4 -2.1, -1.5 -1.7" thickness="6"/>
  </define>

  <group name="skirt" material="robe" scale="1 1 0.8" pivot="0 30 0">
    <group blend="0.8">
      <lathe points="8.8 0, 7 12, 5.6 24, 4.8 31, 5.8 38, 5 43" curved="true"/>
      <limb points="0 30 4.2 0.6, 0.3 16 6.2 1, 0 0.6 9 1.5" copies="13" spin="0 27.7 0" tumble="0 7 0"/>
      <limb name="knee" points="-2.4 28 1 2.4, -3.6 17 9 2.8, -4 4 12 2.4" hidden="true"/>
    </group>
    <paint material="char" blend="2.4"><cylinder at="0 -4 0" radius="14" height="9" lumps="2 3"/></paint>
  </group>
  <ball name="foot" radius="1.6 1.4 3.2" material="skin" hidden="true"/>
  <group name="stole" at="0 30.4 4.5" turn="-6.5 0 0">
    <plate points="-2 0, 2 0, 2.8 -19, 0 -23, -2.8 -19" thickness="0.7" round="0.2" material="mantle"/>
    <limb points="2.1 0 0.4 0.22, 2.9 -19 0.4 0.22, 0 -23.2 0.4 0.22" material="gold" mirror="true"/>
    <paint material="gold"><use shape="sign" at="0 -14 0" scale="0.9"/></paint>
  </group>
  <group material="rope">
    <ring at="0 30.2 0" radius="5.3" thickness="0.5" scale="1 1 0.88" copies="2" step="0 0.9 0"/>
    <limb points="-3.4 30.4 3.8 0.9, -4.2 27 4.2 0.42, -4.8 19 5 0.42, -4.8 18 5.1 0.8, -4.9 16 5.2 0.4"/>
  </group>

  <group material="mantle">
    <group scale="1 1 0.68">
      <lathe points="8.6 37, 8.4 41, 6.4 44, 2.6 46" curved="true" lumps="0.25 1.6 8 1.6"/>
      <ring at="0 37.2 0" radius="8.5" thickness="0.36" material="gold"/>
    </group>
    <group at="0 38 -5.2" turn="4 0 0">
      <plate points="-5.4 0, 5.4 0, 4.6 -13, 0 -20, -4.6 -13" thickness="0.8" round="0.2"/>
      <paint material="gold"><use shape="sign" at="0 -8 0" scale="1.4"/></paint>
    </group>
    <limb points="3 44.6 3 0.2, 2 41.6 5.5 0.2, 0 40 6.1 0.2" mirror="true" material="gold"/>
    <ring at="0 39.4 6.2" radius="1.2" thickness="0.36" turn="90 0 0" material="gold"/>
    <ball at="0 39.4 6.1" radius="0.9" material="fire"/>
  </group>

  <group name="head" at="0 49 1" turn="-2 0 0">
    <group material="mantle">
      <group blend="1.6" lumps="0.16 1.6 6 2">
        <ball at="0 -0.2 -0.6" radius="4.6 5.2 4.6"/>
        <limb points="0 2 -0.4 3.4, 0 7 -2 1.3, 0 10 -4.2 0.2"/>
      </group>
      <cut blend="0.3" material="hollow"><ball at="0 -0.8 3" radius="3.4 4.3 4"/></cut>
      <limb points="0 4.2 3.2 0.36, 2.5 2.2 2.9 0.36, 3.7 -0.8 2 0.36, 2.8 -3.8 1.9 0.36, 0 -5.2 2.4 0.36"
            curved="true" mirror="true" material="gold"/>
    </group>
    <group at="0 -0.6 1.9" material="mask">
      <group blend="0.6">
        <ball radius="2.6 3 2.2"/>
        <limb points="0 -1 0.4 1.6, 0 -3.5 1.2 0.5"/>
        <limb points="0 0.8 1.9 0.25, 0 -0.9 2.6 0.3"/>
        <limb points="0.3 0.8 1.9 0.3, 2 1.6 1 0.3" mirror="true"/>
      </group>
      <cut blend="0.12" material="hollow">
        <ball at="1.25 0.4 1.9" radius="1 0.56 1.2" turn="0 20 22" mirror="true"/>
        <box at="-0.6 -2.1 2" size="0.26 1.2 1.6" copies="3" step="0.6 0 0"/>
      </cut>
      <paint material="mantle"><plate points="1 0, 1.7 0.2, 1.4 -2.4" thickness="6" mirror="true"/></paint>
      <ball name="eye" at="1.35 0.4 1.5" radius="0.72 0.4 0.6" turn="0 20 22" material="eye" mirror="true"/>
    </group>
  </group>

  <limb name="right-arm" points="-6 41 0 2.2, -8.8 33.4 0 2.2" material="robe"/>
  <segments name="right-sleeve" points="-8.8 33.4 0 1, -11.4 33.4 7 1"><use shape="sleeve"/></segments>
  <use name="right-hand" shape="hand" at="-11.6 33.8 7.6" turn="-8 -22 0"/>
  <limb name="left-arm" points="6 41 0 2.2, 9 33.6 0 2.2" material="robe"/>
  <segments name="left-sleeve" points="9 33.6 0 1, 10 26.6 3.6 1"><use shape="sleeve"/></segments>
  <use name="left-hand" shape="hand" at="10.1 26 3.9" turn="62 8 110"/>
  <use name="spell" shape="flame" at="-12.6 37.8 10"/>
  <group name="sparks" hidden="true" at="0 59 8" material="fire">
    <limb points="0 7.6 0 0.6, 1.4 9.6 0 0.04" turn="0 0 -110" copies="9" spin="0 0 27.5" vary="0.1"/>
  </group>

  <pose name="attack">
    <change part="head" at="0 47.6 1" turn="-10 0 0"/>
    <change part="eye" scale="1.35"/>
    <change part="right-arm" points="-6 41 0 2.2, -12.6 46 3 2.2"/>
    <change part="right-sleeve" points="-12.6 46 3 1, -11.4 53.4 6 1"/>
    <change part="right-hand" at="-11 55.4 6.6" turn="-96 -70 0" scale="1.2"/>
    <change part="left-arm" points="6 41 0 2.2, 12.6 46 3 2.2"/>
    <change part="left-sleeve" points="12.6 46 3 1, 11.4 53.4 6 1"/>
    <change part="left-hand" at="11 55.4 6.6" turn="-96 70 0" scale="1.2"/>
    <change part="spell" at="0 59 8" scale="2.6 2.1 2.6"/>
    <change part="sparks" hidden="false"/>
  </pose>
  <pose name="walk1" views="front side back" density="3">
    <change part="skirt" turn="4 8 4"/>
    <change part="knee" hidden="false"/>
    <change part="foot" at="-3 1.6 11" hidden="false"/>
    <change part="stole" turn="-17 0 7"/>
    <change part="head" turn="3 0 -3"/>
    <change part="left-sleeve" points="9 33.6 0 1, 10 29 6.4 1"/>
    <change part="left-hand" at="10.1 28.6 7" turn="36 8 110"/>
  </pose>
  <pose name="walk2" views="front back" density="3">
    <change part="skirt" turn="4 -8 -4"/>
    <change part="knee" hidden="false" points="2.4 28 1 2.4, 3.6 17 9 2.8, 4 4 12 2.4"/>
    <change part="foot" at="3 1.6 11" hidden="false"/>
    <change part="stole" turn="-17 0 -7"/>
    <change part="head" turn="3 0 3"/>
    <change part="left-sleeve" points="9 33.6 0 1, 11 26 -1 1"/>
    <change part="left-hand" at="11.2 25.2 -1" turn="92 8 110"/>
  </pose>
</model>
