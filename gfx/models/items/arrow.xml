<!-- An arrow with a barbed head and red fletching. -->
<model format="1" views="front" pitch="32" density="8" feet="5" library="materials" colour_step="8">
  <group name="item" at="0 1.5 0" turn="-58 22 -90">
    <limb points="0 -13 0 0.42, 0 10 0 0.42" material="ash"/>
    <plate points="0.3 -12.2, 2.1 -12.9, 2 -9.4, 1.3 -7.6, 0.3 -6.6" thickness="0.16" round="0.05" copies="4"
          spin="0 90 0" material="feather"/>
    <ring at="0 -6.3 0" radius="0.4" thickness="0.36" copies="3" step="0 0.35 0" material="cord"/>
    <lathe points="0.55 8, 0.45 11" material="iron"/>
    <group>
      <group scale="1 1 0.36" material="steel"><lathe points="1.4 9, 0.02 14.6" sides="4" turn="0 45 0"/></group>
      <cut><ball at="0 8.6 0" radius="1.7 1.6 3"/></cut>
    </group>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -18 0" scale="1.5 1 1.5"/></icon>
</model>
