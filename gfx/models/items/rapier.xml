<!-- A rapier: a needle of a blade, in a swept hilt with a cup. -->
<model format="1" views="front" pitch="32" density="5" feet="7" colour_step="10" library="materials">
  <material name="silk" colour="#3858a8" gloss="0.5"/>

  <group name="item" at="0 3 0" turn="-70 22 -90">
    <lathe points="0.8 -8, 0.6 7, 0.05 14" sides="4" material="silver"/>
    <lathe points="3.3 -9.2, 2.7 -7.6, 0.8 -6.4" curved="true" material="brass"/>
    <limb points="-5.6 -7.6 0 0.55, -3.6 -9.6 0 0.35, 0 -9.6 0 0.45, 3.6 -9.6 0 0.35, 5.6 -11.4 0 0.55" curved="true"
          material="gold"/>
    <limb points="-2.6 -9.4 0 0.4, -4.4 -12.4 0 0.4, -3.4 -15.6 0 0.4, 0 -16.6 0 0.4" curved="true" material="gold"/>
    <ring at="0 -15.4 0" radius="0.6" thickness="0.7" turn="0 0 12" copies="9" step="0 0.62 0" material="silk"/>
    <ball at="0 -17 0" radius="1.3 1.5 1.3" material="gold"/>
  </group>

  <icon turn="0 0 -45" size="112"><change part="item" turn="0 -14 0"/></icon>
</model>
