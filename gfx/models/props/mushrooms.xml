<!-- A clump of cave mushrooms whose gills and spots glow. -->
<model format="1" views="front" pitch="8" feet="5">
  <material name="cap" colour="#284860" glow="#082430" gloss="0.6">
    <mottle size="2" share="0.45" colour="#28305c" glow="#081c34"/>
    <warts size="1.5" share="0.25" height="0.12" colour="#80c8d0" glow="#68e0e8"/>
  </material>
  <material name="gill" colour="#4890a0" glow="#38b0c0"><grime share="0.5" colour="#102838" glow="#0c4860"/></material>
  <material name="stalk" colour="#8c9890" glow="#143038" gloss="0.2">
    <mottle size="0.4 5 0.4" share="0.45" height="0.05" colour="#586c70"/>
  </material>
  <material name="moss" colour="#464c36">
    <mottle size="1.5" share="0.45" height="0.3" colour="#686c4c"/>
    <warts size="0.5" height="0.08" colour="#2c3820" opacity="0.5"/>
  </material>

  <define name="mushroom">
    <group material="stalk" blend="0.5">
      <limb points="0 0 0 1.5, 0.7 4 0 0.9, 0.8 9 0 0.7, 0 14 0 0.75" curved="true"/>
      <cylinder at="0.7 9.6 0" radius="1.3" top="0.6" height="1.1" lumps="0.15 0.6"/>
    </group>
    <group at="0 13 0" turn="-22 0 6">
      <group material="cap" lumps="0.25 2.4">
        <lathe points="5.4 0, 4.6 1.7, 2.6 3.2, 0.2 4" curved="true" round="0.2"/>
      </group>
      <cut material="cap"><ball at="0 -0.3 0" radius="5 1.4 5"/></cut>
      <ball at="0 0.2 2.8" radius="0.17 0.8 2.3" copies="24" spin="0 15 0" material="gill"/>
    </group>
  </define>

  <ball at="0 -0.5 0" radius="13 2.8 7" lumps="0.9 2.4" material="moss"/>
  <use shape="mushroom" at="-1 0 -2" scale="1.2" turn="0 0 3"/>
  <use shape="mushroom" at="4 0 0" scale="0.88" turn="0 10 -22"/>
  <use shape="mushroom" at="-5 0 1" scale="0.72" turn="4 -15 20"/>
  <use shape="mushroom" at="1 0 4" scale="0.5" turn="16 0 -4"/>
  <use shape="mushroom" at="0 0 4.5" scale="0.28" copies="8" scatter="12.5 0 2" tumble="14 30 22" vary="0.35" seed="4"/>
</model>
