<!-- A gold circlet that rises to a point over a sapphire. -->
<model format="1" views="front" pitch="20" density="5" feet="3" colour_step="10" library="materials">
  <material name="sapphire" colour="#2868f0" glow="#102878" gloss="0.95"/>

  <group name="item" at="0 0.6 0" turn="0 -15 0">
    <group material="gold">
      <ring at="0 0.8 0" radius="5.2" thickness="0.8"/>
      <plate at="0 0.8 5.2" points="-0.7 0, 0 2.2, 0.7 0" thickness="0.3" round="0.12" copies="10" spin="0 36 0"/>
      <plate at="0 0 5.3" points="0 -0.4, 2.2 1.8, 0 6.4, -2.2 1.8" thickness="0.3" round="0.2"/>
      <ball at="2.8 3 4.5" radius="0.5 1.6 0.3" turn="0 30 -28" mirror="true"/>
      <ball at="4.4 2.6 3" radius="0.45 1.2 0.3" turn="0 55 -28" mirror="true"/>
    </group>
    <ball at="0 2.2 5.7" radius="1.1 1.6 0.7" material="sapphire"/>
  </group>

  <icon size="112"><change part="item" turn="34 -14 -14"/></icon>
</model>
