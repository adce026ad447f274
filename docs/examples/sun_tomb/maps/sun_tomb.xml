<!-- Two wings, each with a fire to light. The two fires open the way to the last fight. -->
<level format="1" name="The Tomb of the Sun" theme="sandstone" goal="Light the fires of Dusk and Dawn.">
  <grid>
    ###############
    #####.....#####
    #####.....#####
    #######.#######
    #...##...##...#
    #.............#
    #...##...##...#
    ##.####.####.##
    ##.##....###..#
    ##.###...###.##
    #...###.###...#
    #...###.###...#
    ###############
  </grid>
  <start x="7" y="11" facing="north"/>

  <!-- The way in, with a secret behind its west wall. -->
  <door x="7" y="10" side="north"/>
  <place name="The Antechamber" x="7" y="9" facing="north"><area x="6" y="8" width="3" height="2"/></place>
  <group monster="sand_scorpion" x="8" y="8" nbMonsters="3" Dir="west"/>
  <inscription x="6" y="8" side="north">The sun goes down in the west, and takes its gold with it.</inscription>
  <button x="6" y="9" side="west" look="hidden_button" once="yes"><open ref="treasury"/><secret/></button>
  <door name="treasury" x="6" y="8" side="west" secret="yes"/>
  <chest x="5" y="8" side="west"><item ref="long_sword"/><item ref="healing_potion"/></chest>
  <prop ref="urn" x="8" y="9" slot="SE"/>
  <wall x="8" y="8" side="north" look="sun"/>
  <wall x="7" y="7" side="south" stops="nothing" look="gateway"/>

  <!-- The court. -->
  <place name="The Court of Noon" x="7" y="7" facing="north"><area x="6" y="4" width="3" height="3"/></place>
  <sky x="6" y="4" width="3" height="3"/>
  <light x="7" y="5" colour="#ffc898" radius="4" strength="1.1" height="0.7"/>
  <floor x="7" y="5" look="sun"/>
  <wall x="6" y="4" side="north" look="sun"/>
  <wall x="8" y="4" side="north" look="sun"/>
  <cresset x="8" y="6" side="south" lit="yes"/>
  <door x="7" y="4" side="north" when="dusk and dawn"/>
  <wire when="dusk and dawn" once="yes">
    <say>Far off, a bronze door grinds open.</say>
    <goal>Go north from the court, and put the sun stone back in its niche.</goal>
  </wire>

  <!-- Dusk: two of the four statues are alive. -->
  <place name="The Hall of Watchers" x="4" y="5" facing="west"><area x="1" y="4" width="3" height="3"/></place>
  <wall x="5" y="5" side="east" stops="nothing" look="gateway"/>
  <inscription x="1" y="5" side="west">Never turn your back on the king’s guard.</inscription>
  <prop ref="statue" x="1" y="4" facing="east"/>
  <prop ref="statue" x="3" y="6" facing="north"/>
  <group monster="watcher" x="1" y="6" Dir="east" orders="ambush"/>
  <group monster="watcher" x="3" y="4" Dir="south" orders="ambush"/>
  <cresset name="dusk" x="2" y="11" side="south"><say>The fire of Dusk is lit.</say></cresset>
  <alcove x="1" y="10" side="west"><item ref="healing_potion"/><item ref="arrow" count="6"/></alcove>
  <prop ref="bones" x="3" y="11" slot="NW"/>

  <!-- Dawn: a weight holds the gate open, and darts fly up the passage behind it until the fire is lit. -->
  <place name="The Hall of Weights" x="10" y="5" facing="east"><area x="11" y="4" width="3" height="3"/></place>
  <wall x="9" y="5" side="west" stops="nothing" look="gateway"/>
  <inscription x="13" y="5" side="east">Dawn comes to those who leave a burden behind.</inscription>
  <item ref="skull" x="11" y="6" slot="NE"/>
  <plate name="scales" x="13" y="4" monsters="no"/>
  <portcullis x="12" y="7" side="north" when="scales"/>
  <launcher x="12" y="11" side="south" missile="dart" every="3" when="scales and not dawn"/>
  <group monster="sand_scorpion" x="11" y="11" nbMonsters="2" Dir="north"/>
  <cresset name="dawn" x="13" y="11" side="east"><say>The fire of Dawn is lit.</say></cresset>

  <!-- The end. -->
  <place name="The King's Chamber" x="7" y="3" facing="north"><area x="5" y="1" width="5" height="2"/></place>
  <group monster="sun_eater" x="7" y="1" Dir="south"><item ref="sun_stone"/></group>
  <wall x="6" y="1" side="north" look="sun"/>
  <wall x="8" y="1" side="north" look="sun"/>
  <prop ref="brazier" x="5" y="1"/>
  <prop ref="brazier" x="9" y="1"/>
  <alcove name="niche" x="7" y="1" side="north" wants="sun_stone">
    <say>The stone blazes. Outside, for the first time in an age, the sun comes up.</say>
  </alcove>
  <wire when="niche" after="3"><win/></wire>
</level>
