<!-- A breastplate with a keel, pauldrons and a skirt of lames. -->
<model format="1" views="front" pitch="36" density="5" feet="9" colour_step="10" library="materials">
  <group name="item" at="0 4.4 0" turn="-76 -20 0">
    <group material="steel">
      <group blend="1">
        <lathe points="4.4 -3, 5.6 1, 6.2 4.6, 5.2 7.4, 2.6 8.6" curved="true" scale="1 1 0.62"/>
        <limb points="0 -2 2.6 0.4, 0 2.6 3.8 0.5, 0 6.6 3 0.3" curved="true"/>
      </group>
      <lathe points="3.4 7.6, 2.8 9, 3.2 10.2" scale="1 1 0.8"/>
      <cut material="lining"><cylinder at="0 8.6 0" radius="2.3" height="3" scale="1 1 0.8"/></cut>
      <lathe points="5.4 -5, 4.4 -2.8" scale="1 1 0.62" round="0.1" copies="3" step="0 -1.9 0" grow="1.12 1 1.06"/>
      <ball at="6.6 6.6 0" radius="3.5 2.5 3.2" turn="0 0 -30" mirror="true"/>
      <ball at="8.2 4.4 0" radius="2.5 1.2 2.7" turn="0 0 -20" copies="2" step="0.5 -1.5 0" mirror="true"/>
    </group>
    <group material="gold">
      <ring at="0 -2.8 0" radius="4.6" thickness="0.7" scale="1 1 0.66"/>
      <ring at="0 10 0" radius="3.1" thickness="0.5" scale="1 1 0.8"/>
      <ring at="6.5 6.2 0" radius="3.3" thickness="0.55" turn="0 0 -30" mirror="true"/>
      <limb points="0 2 4.2 0.35, 2.6 5.2 3.4 0.3, 3.4 7.4 2.4 0.3" curved="true" mirror="true"/>
    </group>
  </group>

  <icon size="112"><change part="item" turn="4 -14 0"/></icon>
</model>
