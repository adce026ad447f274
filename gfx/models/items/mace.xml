<!-- A mace with six flanges on an iron-shod haft. -->
<model format="1" views="front" pitch="32" density="8" feet="3" library="materials" colour_step="8">
  <group name="item" at="0 3 0" turn="-58 22 -90">
    <limb points="0 -13 0 0.85, 0 8 0 0.95" material="oak"/>
    <ring at="0 -12 0" radius="0.85" thickness="0.7" turn="0 0 12" copies="11" step="0 0.62 0" material="wrap"/>
    <lathe points="0.6 -14.4, 1.5 -13.6, 1.1 -12.6" round="0.1" material="iron"/>
    <lathe points="1.05 1, 1.4 1.5, 1.1 2.2, 1.2 4, 1.7 5, 1.7 12, 0.9 13, 0.1 15" round="0.08" material="iron"/>
    <ring at="0 1.4 0" radius="1.3" thickness="0.6" copies="2" step="0 -6.2 0" material="brass"/>
    <plate points="1 4, 2.6 5.6, 3.1 7.6, 4.7 9.4, 3.2 10.6, 2.4 12.2, 1 13" thickness="0.45" round="0.16" copies="6"
          spin="0 60 0" material="steel"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 12 0"/></icon>
</model>
