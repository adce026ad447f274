<!-- A great axe, with two bits. -->
<model format="1" views="front" pitch="32" density="5" feet="5" colour_step="10" library="materials">
  <material name="black" colour="#54545e" gloss="0.55" metal="0.5">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <edges size="0.7" share="0.3" colour="#b0b0b8" opacity="0.8"/>
  </material>

  <group name="item" at="0 3 0" turn="-80 22 -90">
    <limb name="shaft" points="0 -24 0 1, 0 16 0 1.05" material="oak"/>
    <ring at="0 -12 0" radius="1.05" thickness="0.7" turn="0 0 12" copies="12" step="0 0.62 0" material="wrap"/>
    <group material="black">
      <plate points="0 12.6, 3.4 13, 6 15.4, 7 19, 9.8 15.6, 11 10.4, 9.8 5.2, 7 1.8, 6 5.4, 3.4 7.8, 0 8.2"
            thickness="0.7" round="0.12" mirror="true"/>
      <paint material="silver">
        <box at="0 10.4 0" size="26 22 4"/>
        <cut><ball at="0 10.4 0" radius="8.8 10 9"/></cut>
      </paint>
    </group>
    <cylinder at="0 7 0" radius="1.6" height="6.8" round="0.4" material="brass"/>
    <lathe points="1.3 16, 0.05 20" sides="4" material="steel"/>
  </group>

  <icon turn="0 0 -45" size="112">
    <change part="item" turn="0 -14 0"/>
    <change part="shaft" points="0 -13 0 1, 0 16 0 1.05"/>
  </icon>
</model>
