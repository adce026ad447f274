<!-- A crossbow, spanned: a steel prod on an oak stock, with a stirrup. -->
<model format="1" views="front" pitch="32" density="5" feet="6" colour_step="10" library="materials">
  <group name="item" at="0 3 0" turn="-80 22 -90">
    <plate points="-1.1 9, 1.1 9, 1.3 -3, 0.9 -7, 1.9 -14, -1.9 -14, -0.9 -7, -1.3 -3" thickness="1.6" round="0.4"
          material="oak"/>
    <limb points="0 8 0.4 1.05, 5 7.2 0.4 0.9, 9.4 4.6 0.4 0.6, 11.4 4.4 0.4 0.45" curved="true" mirror="true"
          material="steel"/>
    <limb points="10.6 4.2 0.8 0.25, 0 -2.6 1.5 0.25" mirror="true" material="cord"/>
    <ring at="0 11.4 0" radius="2.1" thickness="0.75" turn="90 0 0" material="iron"/>
    <box at="0 7.8 0.2" size="3.6 2.4 2.8" round="0.4" material="brass"/>
    <box at="0 2.4 1.2" size="0.6 9 0.3" material="lining"/>
    <cylinder at="0 -3.2 0.4" radius="1.3" height="1.3" round="0.2" turn="90 0 0" material="brass"/>
    <box at="0 -14 0" size="4.8 1 2.6" round="0.3" material="brass"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -10 0"/></icon>
</model>
