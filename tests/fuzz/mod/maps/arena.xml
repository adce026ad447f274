<!-- So crowded that 100 ticks see blows, spells and mechanisms. -->
<level format="1" name="Arena" goal="Live" below="undercroft">
  <grid>
    .....
    .....
    .....
    ..#..
  </grid>
  <start x="1" y="1" facing="east"/>
  <group monster="soldier" x="2" y="1" Dir="west" nbMonsters="2" name="watch"><item ref="oil"/></group>
  <group monster="thief" x="1" y="0" Dir="south" coat="black"/>
  <group monster="witch" x="4" y="1" Dir="west"/>
  <group monster="ooze" x="1" y="2" Dir="north"/>
  <group monster="moth" x="4" y="3"><waypoint x="3" y="3"/></group>
  <lair every="0.5" total="3"><group monster="spitter" x="3" y="0"/></lair>
  <item ref="potion" x="1" y="1" count="2"/>
  <item ref="scroll" x="1" y="1"/>
  <item ref="sword" x="2" y="1"/>
  <prop ref="lamp" x="3" y="1"/>
  <cresset x="2" y="0" side="north" lit="yes"/>
  <alcove x="4" y="1" side="east"><item ref="ring"/></alcove>
  <lever name="lever" x="4" y="2" side="east"/>
  <portcullis x="3" y="1" side="east" life="4" when="lever"/>
  <plate name="plate" x="0" y="1"/>
  <launcher x="0" y="1" side="west" missile="dart" every="1"/>
  <pit x="2" y="2"/>
  <stairs x="4" y="0" level="undercroft" to="0,0"/>
  <timer name="clock" seconds="0.3" pause="0.3"/>
  <counter when="clock or plate" to="2"><say>Two</say></counter>
  <wire when="dead(watch)" after="0.2"><toggle ref="lever"/></wire>
</level>
