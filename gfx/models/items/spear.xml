<!-- A winged spear with a red binding under its socket. -->
<model format="1" views="front" pitch="32" density="8" feet="8" library="materials" colour_step="8">
  <group name="item" at="0 1.5 0" turn="-58 22 -90">
    <limb name="shaft" points="0 -27 0 0.7, 0 13 0 0.75" material="ash"/>
    <lathe name="butt" points="0.2 -29, 0.95 -27.4, 0.9 -25" material="iron"/>
    <ring at="0 -3 0" radius="0.68" thickness="0.7" turn="0 0 12" copies="7" step="0 0.62 0" material="strap"/>
    <ring at="0 9.6 0" radius="0.75" thickness="0.7" turn="0 0 12" copies="5" step="0 0.55 0" material="feather"/>
    <lathe points="1.05 12.2, 1.05 12.8, 0.85 13, 0.6 18, 0.1 26" material="iron"/>
    <plate points="0 13.4, 2.9 15.2, 0 14.8" thickness="0.3" round="0.15" mirror="true" material="iron"/>
    <group scale="1 1 0.3" material="steel"><lathe points="0.3 16, 1.6 19, 1.3 23, 0.02 29" sides="4"
          turn="0 45 0"/></group>
  </group>

  <icon turn="0 0 -45">
    <change part="item" turn="0 -18 0" scale="1.4 1 1.4"/>
    <change part="shaft" points="0 -9 0 0.7, 0 13 0 0.75"/>
    <change part="butt" at="0 18 0"/>
  </icon>
</model>
