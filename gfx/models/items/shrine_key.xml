<!-- A silver key with a bell for its bow. -->
<model format="1" views="front" pitch="32" density="5" feet="4" colour_step="10" library="materials">
  <group name="item" at="0 2 0" turn="-70 22 -90">
    <group material="silver">
      <lathe points="3.2 -7.6, 2.3 -6.4, 1.9 -3.8, 0.7 -2.2" curved="true" scale="1 1 0.55"/>
      <limb points="0 -2.4 0 0.55, 0 7.6 0 0.5"/>
      <plate points="0 4, 2 4, 3.2 5.4, 2 6.8, 0 6.8" thickness="0.5" round="0.15"/>
      <cut><ball at="1.7 5.4 0" radius="0.65 0.65 2"/></cut>
    </group>
    <ring at="0 -7.4 0" radius="3.1" thickness="0.55" scale="1 1 0.55" material="gold"/>
    <ball at="0 -8.3 0" radius="0.95" material="gold"/>
    <ring at="0 -1.6 0" radius="0.7" thickness="0.6" material="gold"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
