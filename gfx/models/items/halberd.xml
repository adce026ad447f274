<!-- A halberd: a crescent, a hook and a spike, with a red tassel. -->
<model format="1" views="front" pitch="32" density="5" feet="7" colour_step="10" library="materials">
  <group name="item" at="0 3 0" turn="-70 22 -90">
    <limb name="shaft" points="0 -30 0 0.8, 0 16 0 0.8" material="oak"/>
    <group material="steel">
      <plate points="0 15, -3 15.4, -5.4 17.4, -6.6 20, -8.4 16.6, -9 13, -8.4 9.4, -6.6 6, -5.4 8.6, -3 10.6, 0 11"
            thickness="0.5" round="0.12"/>
      <plate points="0 14.8, 3.4 14.4, 6 12.4, 7 9.4, 4.6 11.4, 0 11.6" thickness="0.5" round="0.12"/>
      <lathe points="0.8 16, 1.7 19, 0.03 28" sides="4" scale="1 1 0.6"/>
    </group>
    <cylinder at="0 8 0" radius="1.15" height="9" round="0.3" material="iron"/>
    <ball at="0 11 1.1" radius="0.45" copies="3" step="0 2 0" material="brass"/>
    <lathe points="2 3, 1.7 6, 1 7.8" lumps="0.25 0.4 4 0.4" material="feather"/>
  </group>

  <icon turn="0 0 -45" size="112">
    <change part="item" turn="0 -14 0"/>
    <change part="shaft" points="0 -9 0 0.8, 0 16 0 0.8"/>
  </icon>
</model>
