<!-- A scroll on a turned rod, tied and sealed. -->
<model format="1" views="front" pitch="32" density="8" feet="3" library="materials" colour_step="8">
  <group name="item" at="0 2.3 0" turn="-58 22 -90">
    <group material="parchment">
      <cylinder at="0 -6.5 0" radius="2.2" height="13" round="0.15"/>
      <cut><ring at="0 6.5 0" radius="1.5" thickness="0.3" copies="2" step="0 -13 0"/></cut>
      <plate at="0 0 1.9" points="0 -6.4, 3.4 -6.2, 3 -3, 2.2 0, 3.2 3, 3.8 6.2, 0 6.4" thickness="0.12" round="0.06"
            turn="0 10 0"/>
    </group>
    <lathe points="0.6 0, 0.6 7.2, 1.2 7.8, 1.1 8.6, 0.1 9.4" copies="2" spin="180 0 0" material="oak"/>
    <cylinder at="0 -0.7 0" radius="2.4" height="1.4" round="0.1" material="feather"/>
    <limb points="0 0 2.4 0.4, 2 -1.4 2.3 0.4, 4.4 -1.4 1.6 0.3" copies="2" spin="0 0 34" material="feather"/>
    <group at="0 0 2.3" turn="90 0 0" material="wax">
      <cylinder radius="1.6" height="0.7" round="0.3" lumps="0.12 0.8"/>
      <cut><ring at="0 0.75 0" radius="0.8" thickness="0.4"/></cut>
    </group>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -10 0"/></icon>
</model>
