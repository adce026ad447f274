<!-- An oak chest with iron bands and a brass hasp. -->
<model format="1" views="front" feet="7" density="5">
  <material name="iron" colour="#4c4a4c" gloss="0.5" metal="0.4">
    <mottle size="1.8" share="0.3" height="0.05" colour="#583622" opacity="0.8" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.2" colour="#8c847c" opacity="0.5"/>
  </material>
  <material name="brass" colour="#c89838" gloss="0.7" metal="0.7"><grime share="0.4" colour="#3c3818"/></material>
  <material name="oak" colour="#94643a" gloss="0.2">
    <mottle size="30 4 4" share="0.5" colour="#603c20"/>
    <mottle size="9 0.35 0.35" share="0.4" height="0.05" colour="#3c2616" opacity="0.65"/>
    <edges size="1" share="0.2" colour="#b08858" opacity="0.5"/>
    <grime share="0.5" colour="#1c140c"/>
  </material>
  <material name="lining" colour="#581c1c"><mottle size="3" colour="#341010"/></material>

  <group turn="0 -14 0">
    <group material="oak">
      <box at="0 3.6 0" size="38 5 22" round="0.5" copies="3" step="0 5 0"/>
      <group material="iron">
        <box at="11 8.6 0" size="3 15.2 22.9" round="0.3" mirror="true"/>
        <box at="17.9 8 9.9" size="3.2 16 3.2" round="0.4" mirror="true" copies="2" step="0 0 -19.8"/>
        <box at="0 15.4 0" size="38.8 1.6 22.8" round="0.3"/>
        <ball at="11 3.4 11.4" radius="0.7" mirror="true" copies="3" step="0 4.4 0"/>
      </group>
      <cut material="lining"><box at="0 14 0" size="35 20 19"/></cut>
    </group>
    <group material="brass">
      <plate at="0 0 11.3" points="-3.2 14.6, 3.2 14.6, 3.2 9.4, 0 6.6, -3.2 9.4" thickness="0.9" round="0.2"/>
      <cut material="iron"><limb points="0 11.6 12 0.8, 0 9.4 12 0.45"/></cut>
    </group>
    <group name="lid" at="0 16.3 0" pivot="0 0 -11">
      <group scale="1 0.68 1">
        <cylinder at="19 0 0" radius="11" height="38" sides="14" round="0.3" turn="0 0 90" material="oak"/>
        <cylinder at="12.5 0 0" radius="11.7" height="3" round="0.3" turn="0 0 90" material="iron" mirror="true"/>
        <cylinder at="19.5 0 0" radius="11.6" height="2" round="0.3" turn="0 0 90" material="iron" mirror="true"/>
        <cut material="lining"><cylinder at="17 0 0" radius="9.4" height="34" turn="0 0 90"/></cut>
        <keep><box at="0 10 0" size="50 20 30"/></keep>
      </group>
      <box at="0 0.6 11.6" size="3.2 5 1.1" round="0.4" material="brass"/>
    </group>
  </group>

  <pose name="open"><change part="lid" turn="-98 0 0"/></pose>
</model>
