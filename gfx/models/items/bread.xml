<!-- A slashed loaf, dusted with flour. -->
<model format="1" views="front" pitch="28" density="8" feet="4" colour_step="8">
  <material name="crust" colour="#b86c28" gloss="0.3">
    <mottle size="2.5" height="0.1" colour="#804014"/>
    <dust size="0.5" share="0.15" colour="#ecd8b0" opacity="0.45"/>
    <belly share="0.7" colour="#d4a860"/>
  </material>
  <material name="crumb" colour="#f4dca4"><warts size="0.5" height="-0.08" colour="#c8a060"/></material>

  <group name="item" turn="0 18 0">
    <group material="crust">
      <ball at="0 1.8 0" radius="8 4 4.4" lumps="0.2 3"/>
      <cut blend="0.6"><box at="0 -3 0" size="20 6 12"/></cut>
      <cut blend="0.3" material="crumb">
        <ball at="0 5.9 0.4" radius="0.85 1.2 4" turn="10 25 0"/>
        <ball at="3.5 5.4 0.4" radius="0.8 1.2 3.6" turn="10 25 0" copies="2" step="-7 0 0"/>
      </cut>
    </group>
  </group>

  <icon><change part="item" turn="42 20 18"/></icon>
</model>
