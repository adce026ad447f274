<level format="1" name="The Keep" goal="Find the way down" below="vault">
  <grid>
    ###########
    #.........#
    #.#####.#.#
    #.....#...#
    #.....###.#
    ###########
  </grid>
  <start x="1" y="1" facing="east"/>
  <item ref="scroll" x="1" y="1"/>
  <inscription x="1" y="1" side="west">Turn back.</inscription>
  <cresset x="1" y="1" side="north"/>
  <lever name="lever" x="2" y="1" side="north"/>
  <door x="2" y="1" side="east" when="lever"/>
  <plate name="plate" x="3" y="1"/>
  <launcher x="9" y="1" side="east" missile="dart" when="plate"/>
  <group name="watch" monster="soldier" x="6" y="1" nbMonsters="2" Dir="west"><item ref="oil"/></group>
  <wire when="dead(watch)"><goal>Take the stairs</goal></wire>
  <door x="9" y="3" side="south" key="key"/>
  <stairs x="9" y="4" level="vault" to="landing"/>

  <door x="1" y="2" side="south"/>
  <group monster="rat" x="4" y="3" nbMonsters="3" coat="black"><waypoint x="2" y="3"/><waypoint x="3" y="4"/></group>
  <group monster="moth" x="5" y="3" orders="wander"/>
  <pit x="1" y="4"/>
</level>
