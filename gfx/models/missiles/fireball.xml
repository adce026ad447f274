<!-- A great ball of fire with white heat in its cracks. -->
<model format="1" views="front" pitch="0" density="6" feet="0" colour_step="10">
  <material name="crust" colour="#ffc040" glow="#ffc848">
    <mottle size="3" share="0.5" colour="#a03000" glow="#f05808"/>
    <cracks size="3.5" share="0.4" colour="#fff0b0" glow="#fff4c0"/>
  </material>
  <material name="flame" colour="#801400" glow="#f04804">
    <mottle size="3" colour="#a05000" glow="#ffa018"/>
  </material>

  <group at="0 14 0">
    <ball radius="7.4" lumps="0.5 3" material="crust"/>
    <limb points="5 0 -2 3, 9.4 2 -2 1.9, 11 6.6 -2 0.1" curved="true" copies="11" spin="0 0 33" vary="0.12"
          lumps="0.5 1.8" material="flame"/>
    <ball at="12.4 0 0" radius="0.45" copies="9" spin="0 0 41" scatter="0.7" vary="0.4" material="flame"/>
  </group>
</model>
