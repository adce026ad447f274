<!-- Falling and leaping. Every sign throws the party three paces, and every fall ends on the chasm's floor, which is
     the south part of the grid. The Great Cresset stands on a stack in the gulf, and is in view from the first hall. Its
     bridge has two spans, with a winch in each wing. The last step is a jump. -->
<level format="1" name="The Chasm" theme="chasm" goal="Find the third Great Cresset, and light it.">
  <grid>
    ####################################
    ###.####..#..#######################
    ##.................####........#####
    ##............####.####.#......#####
    ##............#.##.####.#......#####
    ########..#####.......#.#......#####
    ###...####...##................#####
    ###...................###......#####
    #######......##........##.##.#######
    ######.................##.##.#######
    ####............................####
    ###.............................####
    ###.............................####
    ###.............................####
    ###........................#.#######
    ###...............#.....####.......#
    ###...........#........#####.......#
    ###...#########..#####.#####.......#
    ##.....#..#####..###....########.#.#
    ##.....#..###......#......#......#.#
    ##.....#..##...................#.#.#
    ###...###.##.......#......#....#.#.#
    #####..............###########.....#
    #############.......################
    ####################################
    ####################################
    ##########.#########################
    ##########.#########################
    #####......#####.....#####....######
    ####........###.......##........#..#
    ####.............#.#..##...........#
    ####........###..#.#............#..#
    ######....#####..###..##........####
    #######.#######.......###...########
    #######.########..........##########
    #####....########.##################
    #####.......#####.##################
    ###########........#################
    ############......##################
    #############......#################
    #############........###############
    ##############...###################
    ####################################
  </grid>
  <start x="3" y="2" facing="south"/>

  <!-- The way in teaches the signs, with one over a crack and one back. -->
  <place name="from_above" x="3" y="2" facing="south"/>
  <stairs x="3" y="1" look="stairs_up" level="grotto" to="from_below"/>
  <cresset x="2" y="3" side="west" lit="yes"/>
  <chest x="2" y="4" side="west">
    <item ref="torch"/>
    <item ref="bread"/>
    <item ref="arrow" count="12"/>
  </chest>
  <place name="The Short Leap" x="5" y="2" facing="east"><area x="4" y="2" width="4" height="3"/></place>
  <inscription x="3" y="4" side="south">
    Riggers: a lit sign throws you three paces on, whatever is there. Count before you step.
  </inscription>
  <teleporter x="7" y="2" to="10,2"/>
  <teleporter x="10" y="4" to="7,4"/>
  <prop ref="stalagmite" x="7" y="3"/>
  <prop ref="stalagmite" x="10" y="3"/>
  <prop ref="barrel" x="4" y="4" slot="SE"/>
  <prop ref="barrel" x="5" y="4" slot="SW"/>
  <prop ref="chains" x="4" y="3" slot="SE"/>
  <prop ref="chains" x="2" y="2" slot="NW"/>
  <prop ref="cage_lamp" x="4" y="4" slot="SW"/>
  <prop ref="logs" x="6" y="4" slot="SE"/>
  <floor x="3" y="2" height="3" look="boards"/>
  <prop ref="chains" x="5" y="2" side="north"/>
  <prop ref="stalactites" x="8" y="3"/>
  <prop ref="stalactites" x="9" y="1"/>
  <prop ref="stalactites" x="9" y="4"/>
  <wall x="4" y="2" side="north" look="shoring"/>
  <wall x="5" y="4" side="south" look="shoring"/>
  <wall x="6" y="2" side="north" look="shoring"/>
  <floor x="4" y="2" width="3" look="boards"/>
  <light x="8" y="3" colour="#ff7830" radius="3" strength="1.6" height="0.05" flicker="0.15"/>
  <group monster="hound" x="12" y="1" nbMonsters="3" Dir="Down"/>
  <prop ref="bones" x="11" y="1" slot="NW"/>
  <prop ref="bones" x="12" y="3" slot="SE"/>
  <prop ref="slag_heap" x="13" y="4"/>
  <wall x="13" y="3" side="east" look="fossil"/>
  <wall x="12" y="4" side="south" look="painting"/>
  <wall x="13" y="2" side="east" stops="nothing" look="arch"/>
  <wall x="18" y="4" side="south" stops="nothing" look="arch"/>
  <wall x="15" y="2" side="north" look="shoring"/>
  <wall x="16" y="2" side="south" look="shoring"/>
  <wall x="18" y="2" side="east" look="shoring"/>
  <prop ref="cage_lamp" x="18" y="2" slot="NE"/>

  <!-- The bridgehead, to which every way comes back. -->
  <place name="The Brink" x="18" y="6" facing="south"><area x="15" y="5" width="7" height="4"/></place>
  <region x="15" y="5" width="7" height="4" once="yes">
    <say>The third Great Cresset stands on a stack of rock, with nothing all round it. The bridge is down.</say>
    <goal>Raise the bridge. One winch is west, over the Stepping Stones, and one is east, past the kennels.</goal>
  </region>
  <cresset x="17" y="5" side="north" lit="yes"/>
  <item ref="riggers_note" x="18" y="7" slot="SE"/>
  <note x="18" y="14">The Great Cresset</note>
  <sky x="3" y="8" width="24" height="10"/>
  <sky x="27" y="10" width="5" height="4"/>
  <sky x="15" y="7" width="7"/>
  <inscription x="19" y="5" side="north">
    Two spans, two winches. If you fall, go limp: the ash is deep, and a stair comes up from the Scree, to the west.
  </inscription>
  <inscription x="21" y="7" side="east">
    Kennels. The key went over the edge with the last who ran. She fell through the Sieve, on the south side.
  </inscription>
  <prop ref="stanchion" x="17" y="8"/>
  <prop ref="stanchion" x="19" y="8"/>
  <prop ref="brazier" x="15" y="8"/>
  <prop ref="barrel" x="20" y="5" slot="NE"/>
  <prop ref="barrel" x="20" y="5" slot="NW"/>
  <prop ref="chains" x="16" y="5" side="north"/>
  <prop ref="rubble" x="20" y="8" slot="SW"/>
  <floor x="18" y="5" height="4" look="boards"/>
  <wall x="20" y="5" side="north" look="shoring"/>
  <wall x="15" y="6" side="west" look="shoring"/>
  <wall x="21" y="5" side="east" look="shoring"/>
  <wall x="16" y="5" side="north" look="painting"/>
  <pit x="18" y="9" to="foot" look="abyss" when="woken or not west-span"/>
  <pit x="18" y="10" to="foot" look="abyss" when="woken or not west-span"/>
  <pit x="18" y="11" to="foot" look="abyss" when="woken or not east-span"/>
  <pit x="18" y="12" to="foot" look="abyss" when="woken or not east-span"/>
  <floor x="18" y="9" height="4" look="void"/>
  <counter name="west-span" to="1">
    <say>Chain runs out over the drop, and the near span swings up.</say>
    <reward experience="40"/>
  </counter>
  <counter name="east-span" to="1">
    <say>The far span swings up. To the north, a line of signs begins to shine.</say>
    <reward experience="40"/>
  </counter>
  <wire when="west-span and not east-span and not key-taken">
    <goal>Find the kennel key. It fell through the Sieve, east of the West Winch.</goal>
  </wire>
  <wire when="key-taken and not east-span">
    <goal>Climb back to the Brink, unlock the kennels, and find the East Winch.</goal>
  </wire>
  <wire when="east-span and not west-span">
    <goal>Cross the Stepping Stones, west of the Brink, to the West Winch.</goal>
  </wire>
  <wire when="east-span and west-span"><goal>Cross the bridge from the Brink, and light the Great Cresset.</goal></wire>

  <!-- Puzzle (teleporters): count three paces from each sign. The way on lands on a trapdoor, which hangs open until
       the plate on the farthest stone is trodden. The last sign lands on another, and so throws twice. -->
  <place name="The Stepping Stones" x="12" y="7" facing="south"><area x="7" y="6" width="7" height="2"/></place>
  <inscription x="11" y="6" side="north">
    The middle stone is hinged. Tread the plate on the far one first, and come back for it. A sign may land you on a
    sign.
  </inscription>
  <wall x="14" y="7" side="east" stops="nothing" look="arch"/>
  <wall x="10" y="6" side="north" look="flowstone"/>
  <wall x="12" y="6" side="north" look="shoring"/>
  <prop ref="cage_lamp" x="12" y="6" slot="NE"/>
  <teleporter x="8" y="8" to="8,11"/>
  <teleporter x="12" y="8" to="12,11"/>
  <teleporter x="11" y="11" to="8,11"/>
  <teleporter x="12" y="12" to="12,15"/>
  <teleporter x="12" y="14" to="12,11"/>
  <teleporter x="11" y="15" to="8,15"/>
  <teleporter x="13" y="15" to="16,15"/>
  <teleporter x="9" y="15" to="12,15"/>
  <teleporter x="7" y="11" to="4,11"/>
  <teleporter x="4" y="12" to="4,15"/>
  <teleporter x="4" y="15" to="4,18"/>
  <plate x="8" y="15" monsters="no" once="yes"><count ref="hinged"/></plate>
  <counter name="hinged" to="1"><say>To the north, the middle stone bangs up into place.</say></counter>
  <pit x="8" y="11" to="scree" look="abyss" when="not hinged"/>
  <floor x="8" y="11" look="void"/>
  <prop ref="chains" x="8" y="11" slot="NW"/>
  <group monster="snuffer" x="5" y="13" nbMonsters="4" Dir="Right"/>
  <item ref="mana_potion" x="12" y="11" slot="NE"/>
  <place name="The Moth Hole" x="6" y="7" facing="west"><area x="3" y="6" width="3" height="2"/></place>
  <group monster="snuffer" x="4" y="6" nbMonsters="3" Dir="Down"/>
  <alcove x="3" y="7" side="west">
    <item ref="scroll_of_quicken"/>
    <item ref="healing_potion"/>
  </alcove>
  <prop ref="roots" x="3" y="6"/>
  <prop ref="roots" x="5" y="6" slot="NE"/>
  <prop ref="roots" x="4" y="7" slot="SW"/>
  <prop ref="bones" x="4" y="7" slot="NE"/>
  <prop ref="slag_heap" x="3" y="6"/>
  <wall x="4" y="6" side="north" look="roots"/>
  <wall x="5" y="6" side="north" look="roots"/>
  <wall x="6" y="7" side="west" stops="nothing" look="arch"/>

  <!-- Secret: clue is a sign that points at a painted wall, and the words on the ledge. It throws through rock as
       well as air. -->
  <inscription x="7" y="7" side="north">
    Old Tam says that a sign cares no more for rock than for air. Nobody has seen Old Tam since.
  </inscription>
  <teleporter x="8" y="16" to="8,19"/>
  <wall x="8" y="16" side="south" look="painting"/>
  <region x="8" y="18" width="2" height="3"><secret/></region>
  <chest x="8" y="20" side="south">
    <item ref="storm_rod"/>
    <item ref="mana_potion"/>
  </chest>
  <button x="9" y="21" side="east"><open ref="tams-wall"/></button>
  <door name="tams-wall" x="9" y="21" side="south" secret="yes"/>
  <prop ref="bones" x="9" y="19" slot="SE"/>
  <prop ref="crystal" x="9" y="18"/>
  <wall x="8" y="19" side="west" look="crystals"/>
  <wall x="9" y="20" side="east" look="crystals"/>
  <wall x="8" y="18" side="north" look="crystals"/>
  <floor x="8" y="20" look="crystals"/>
  <floor x="9" y="19" look="crystals"/>

  <!-- The archers have the last leap in their line. The gate to the Sieve opens from this side. -->
  <place name="The West Winch" x="4" y="18" facing="south"><area x="2" y="18" width="5" height="4"/></place>
  <lever x="4" y="21" side="south" once="yes"><count ref="west-span"/></lever>
  <portcullis x="5" y="21" side="south" when="west-span"/>
  <group monster="bone_archer" x="4" y="21" nbMonsters="4" life="75" Dir="Up"><item ref="longbow"/></group>
  <group monster="bone_guard" x="2" y="19" nbMonsters="3" life="105" Dir="Right"><item ref="arrow" count="10"/></group>
  <chest x="6" y="19" side="east">
    <item ref="scroll_of_fireball"/>
    <item ref="bolt" count="10"/>
    <item ref="antidote"/>
  </chest>
  <wall x="3" y="21" side="south" image="../themes/forge/wall_gears.jpg"/>
  <prop ref="stanchion" x="2" y="18"/>
  <prop ref="stanchion" x="6" y="18"/>
  <prop ref="chains" x="4" y="20" slot="NW"/>
  <prop ref="chains" x="4" y="20" slot="NE"/>
  <prop ref="chains" x="3" y="18" slot="NE"/>
  <prop ref="cage_lamp" x="3" y="21" side="west"/>
  <prop ref="barrel" x="2" y="20" slot="SW"/>
  <prop ref="barrel" x="6" y="20" slot="SE"/>
  <floor x="3" y="19" width="3" height="3" look="boards"/>
  <wall x="2" y="19" side="west" look="shoring"/>
  <wall x="6" y="20" side="east" look="shoring"/>
  <wall x="2" y="20" side="south" look="shoring"/>
  <wall x="7" y="22" side="south" look="shoring"/>
  <wall x="10" y="22" side="north" look="shoring"/>
  <cresset x="11" y="22" side="south" lit="yes"/>

  <!-- Puzzle (pits): six holes drop straight to the Larder, and one of them into the cage with the key. The two caves
       differ in outline but share four columns, by which the hole can be told. -->
  <place name="The Sieve" x="12" y="22" facing="east"><area x="12" y="19" width="7" height="5"/></place>
  <inscription x="12" y="21" side="west">
    These holes drop straight, and the four columns go all the way down. See which columns the cage stands by.
  </inscription>
  <pit x="13" y="20" to="13,38" harm="2"/>
  <pit x="15" y="20" to="15,38" harm="2"/>
  <pit x="17" y="20" to="17,38" harm="2"/>
  <pit x="13" y="22" to="13,40" harm="2"/>
  <pit x="15" y="22" to="15,40" harm="2"/>
  <pit x="17" y="22" to="17,40" harm="2"/>
  <prop ref="column" x="14" y="20"/>
  <prop ref="column" x="15" y="21"/>
  <prop ref="column" x="17" y="21"/>
  <prop ref="column" x="16" y="22"/>
  <prop ref="stalactites" x="13" y="19" slot="NW"/>
  <prop ref="stalactites" x="17" y="19" slot="NE"/>
  <prop ref="stalactites" x="14" y="23" slot="SW"/>
  <wall x="14" y="19" side="north" look="flowstone"/>
  <wall x="18" y="21" side="east" look="flowstone"/>
  <wall x="15" y="23" side="south" look="flowstone"/>
  <wall x="18" y="22" side="east" look="fossil"/>
  <light x="16" y="20" colour="#a8c8ff" radius="5" strength="1.5" height="0.65"/>
  <light x="13" y="22" colour="#80f0a8" radius="2" strength="1.2" height="0.05"/>
  <light x="17" y="22" colour="#80f0a8" radius="2" strength="1.2" height="0.05"/>
  <stairs x="19" y="23" to="larder foot"/>
  <place name="sieve head" x="18" y="23" facing="west"/>
  <place name="The Pulpit" x="16" y="17" facing="north"><area x="15" y="17" width="2" height="2"/></place>
  <group monster="weeper" x="15" y="17" Dir="Down"><item ref="greater_healing_potion"/></group>
  <place name="The Larder" x="17" y="37" facing="west"><area x="11" y="37" width="8" height="5"/></place>
  <stairs x="20" y="40" look="stairs_up" to="sieve head"/>
  <place name="larder foot" x="19" y="40" facing="west"/>
  <prize name="key-taken" ref="bone_key" x="15" y="38"/>
  <item ref="runaways_letter" x="15" y="38" slot="SW"/>
  <region x="15" y="38" once="yes">
    <open ref="cage"/>
    <say>You land beside her. The bar is on this side, and it lifts.</say>
  </region>
  <portcullis name="cage" x="15" y="38" side="east"/>
  <group monster="puffball" x="13" y="39" Dir="Right"/>
  <group monster="puffball" x="15" y="41" Dir="Up"><item ref="antidote"/></group>
  <ceiling x="11" y="37" width="8" height="5" look="glowworms"/>
  <wall x="15" y="38" side="north" stops="movement"/>
  <wall x="15" y="38" side="west" stops="movement"/>
  <wall x="15" y="38" side="south" stops="movement"/>
  <prop ref="bones" x="15" y="38" slot="NE"/>
  <light x="15" y="38" colour="#ffb060" radius="2" strength="2" height="0.6"/>
  <inscription x="14" y="37" side="north">
    She barred herself in against the dogs. The only other way into that cage is the way that she came: from above.
  </inscription>
  <prop ref="column" x="14" y="38"/>
  <prop ref="column" x="15" y="39"/>
  <prop ref="column" x="17" y="39"/>
  <prop ref="column" x="16" y="40"/>
  <prop ref="giant_fungus" x="18" y="37"/>
  <prop ref="giant_fungus" x="14" y="41"/>
  <prop ref="glowcaps" x="12" y="38" slot="SW"/>
  <prop ref="glowcaps" x="18" y="39" slot="NE"/>
  <prop ref="glowcaps" x="16" y="41" slot="SE"/>
  <wall x="12" y="37" side="north" look="fungus"/>
  <wall x="16" y="37" side="north" look="fungus"/>
  <wall x="13" y="40" side="west" look="fungus"/>
  <wall x="17" y="40" side="south" look="fungus"/>
  <floor x="12" y="37" width="3" height="2" look="mossy"/>
  <floor x="13" y="39" width="2" height="2" look="mossy"/>
  <floor x="15" y="41" look="ring"/>

  <!-- The floor of the chasm: grey ash in a cold light, with a heap under each part of the gulf. -->
  <place name="The Scree" x="5" y="30" facing="east"><area x="4" y="28" width="8" height="5"/></place>
  <place name="scree" x="7" y="30"/>
  <place name="foot" x="16" y="29"/>
  <place name="yard" x="25" y="30"/>
  <stairs x="10" y="26" look="stairs_up" to="brink head"/>
  <place name="scree foot" x="10" y="27" facing="south"/>
  <stairs x="15" y="4" to="scree foot"/>
  <place name="brink head" x="15" y="5" facing="south"/>
  <cresset x="11" y="29" side="north" lit="yes"/>
  <sky x="4" y="28" width="28" height="7"/>
  <group monster="rat" x="4" y="31" nbMonsters="4" life="45" Dir="Right" bold="yes"/>
  <item ref="rock" x="6" y="29" slot="NE" count="3"/>
  <prop ref="stalagmite" x="5" y="28"/>
  <prop ref="stalagmite" x="9" y="31"/>
  <prop ref="stalagmite" x="6" y="32"/>
  <prop ref="rubble" x="7" y="30" slot="NW"/>
  <prop ref="rubble" x="6" y="29" slot="SW"/>
  <prop ref="rubble" x="8" y="29" slot="NE"/>
  <prop ref="rubble" x="8" y="31" slot="SW"/>
  <prop ref="rubble" x="5" y="31" slot="SE"/>
  <prop ref="rubble" x="10" y="30" slot="SE"/>
  <prop ref="mushrooms" x="4" y="29" slot="NW"/>
  <prop ref="mushrooms" x="9" y="32" slot="SE"/>
  <prop ref="mushrooms" x="13" y="30" slot="NE"/>
  <prop ref="bones" x="8" y="30" slot="SE"/>
  <wall x="7" y="28" side="north" look="fossil"/>
  <wall x="4" y="30" side="west" look="flowstone"/>
  <wall x="8" y="32" side="south" look="flowstone"/>
  <wall x="10" y="27" side="west" look="shoring"/>
  <wall x="10" y="27" side="east" look="shoring"/>
  <light x="7" y="30" colour="#a8c8ff" radius="6" strength="1.5" height="0.7"/>
  <place name="The Last Camp" x="7" y="35" facing="south"><area x="5" y="35" width="4" height="2"/></place>
  <inscription x="6" y="36" side="south">
    Two of us were never fetched back. The dogs hunt by ear and by torch. Go hooded, and keep to the wall.
  </inscription>
  <chest x="5" y="35" side="west">
    <item ref="iron_greaves"/>
    <item ref="cheese"/>
    <item ref="torch"/>
  </chest>
  <wall x="7" y="36" side="south" look="painting"/>
  <wall x="7" y="34" side="south" stops="nothing" look="arch"/>
  <wall x="8" y="35" side="east" look="shoring"/>
  <prop ref="brazier" x="5" y="36"/>
  <prop ref="urn" x="6" y="35" slot="NW"/>
  <prop ref="urn" x="8" y="35" slot="NE"/>
  <prop ref="logs" x="6" y="36" slot="SW"/>
  <prop ref="barrel" x="8" y="36" slot="SE"/>
  <prop ref="roots" x="8" y="35"/>
  <prop ref="glowcaps" x="10" y="36" slot="SW"/>
  <wall x="8" y="36" side="south" look="shoring"/>
  <wall x="10" y="36" side="north" look="shoring"/>
  <floor x="5" y="35" width="2" look="boards"/>
  <place name="The Foot of the Stack" x="15" y="30" facing="east"><area x="15" y="28" width="7" height="7"/></place>
  <group monster="hound" x="20" y="33" nbMonsters="4" Dir="Up">
    <waypoint x="20" y="29"/>
    <waypoint x="20" y="33"/>
    <waypoint x="16" y="33"/>
  </group>
  <inscription x="17" y="29" side="south">The foundry stair. It is barred until the fire above is lit.</inscription>
  <prop ref="slag_heap" x="16" y="28"/>
  <prop ref="slag_heap" x="20" y="28"/>
  <prop ref="slag_heap" x="21" y="34"/>
  <prop ref="stalagmite" x="15" y="32"/>
  <prop ref="stalagmite" x="21" y="30"/>
  <prop ref="rubble" x="16" y="29" slot="NW"/>
  <prop ref="rubble" x="19" y="34" slot="SE"/>
  <prop ref="chains" x="19" y="29" side="south"/>
  <prop ref="mushrooms" x="16" y="34" slot="SW"/>
  <wall x="16" y="31" side="east" look="veined"/>
  <wall x="20" y="31" side="west" look="veined"/>
  <wall x="18" y="33" side="north" look="flowstone"/>
  <wall x="18" y="28" side="north" look="flowstone"/>
  <floor x="18" y="34" look="pool"/>
  <floor x="15" y="31" look="pool"/>
  <light x="16" y="32" colour="#a8c8ff" radius="5" strength="1.2" height="0.7"/>
  <place name="The Bone Yard" x="24" y="31" facing="east"><area x="24" y="28" width="8" height="6"/></place>
  <group monster="hound" x="30" y="32" nbMonsters="4" Dir="Up"/>
  <item ref="healing_potion" x="28" y="28" slot="NE"/>
  <item ref="throwing_axe" x="27" y="28" slot="NW" count="2"/>
  <prop ref="stalagmite" x="26" y="29"/>
  <prop ref="stalagmite" x="28" y="32"/>
  <prop ref="stalagmite" x="24" y="32"/>
  <prop ref="stalagmite" x="31" y="29"/>
  <prop ref="stalagmite" x="27" y="33"/>
  <prop ref="dead_tree" x="26" y="32" slot="SW"/>
  <prop ref="dead_tree" x="30" y="29" slot="NW"/>
  <prop ref="mushrooms" x="24" y="29" slot="NW"/>
  <prop ref="mushrooms" x="31" y="32" slot="SE"/>
  <prop ref="mushrooms" x="25" y="33" slot="SW"/>
  <prop ref="rubble" x="25" y="30" slot="SW"/>
  <prop ref="rubble" x="25" y="29" slot="NE"/>
  <prop ref="rubble" x="29" y="31" slot="SW"/>
  <prop ref="bones" x="25" y="31" slot="SE"/>
  <prop ref="bones" x="26" y="31" slot="NE"/>
  <prop ref="bones" x="27" y="32" slot="NW"/>
  <prop ref="bones" x="29" y="32" slot="NE"/>
  <floor x="27" y="31" look="pool"/>
  <light x="31" y="30" colour="#a8c8ff" radius="3" strength="1.8" height="0.5"/>
  <prop ref="slag_heap" x="29" y="28"/>
  <prop ref="bones" x="25" y="30" slot="NE"/>
  <prop ref="bones" x="26" y="33" slot="SW"/>
  <wall x="27" y="28" side="north" look="fossil"/>
  <wall x="30" y="32" side="south" look="fossil"/>
  <light x="27" y="31" colour="#a8c8ff" radius="6" strength="1.4" height="0.7"/>
  <wall x="23" y="31" side="east" stops="nothing" look="arch"/>

  <!-- Secret: clue is the line of dragged bones, which runs up to a wall and on through it. -->
  <prop ref="bones" x="27" y="30" slot="SE"/>
  <prop ref="bones" x="28" y="30" slot="NE"/>
  <prop ref="bones" x="29" y="30" slot="SE"/>
  <prop ref="bones" x="30" y="30" slot="NE"/>
  <prop ref="bones" x="31" y="30" side="east"/>
  <prop ref="bones" x="33" y="31" slot="SW"/>
  <prop ref="bones" x="34" y="29" slot="NE"/>
  <inscription x="31" y="31" side="east">
    The dogs drag their kills east, and I have never found where to.
  </inscription>
  <wall x="31" y="30" side="east" stops="sight"/>
  <region x="32" y="30"><secret/></region>
  <chest x="34" y="30" side="east">
    <item ref="great_axe"/>
    <item ref="healing_potion"/>
  </chest>
  <prop ref="mushrooms" x="33" y="29" slot="NW"/>
  <prop ref="mushrooms" x="34" y="31" slot="SE"/>

  <!-- Two packs doze on trapdoors, and are too many to fight at once. A hooded party can creep past behind them, or
       go round by the keeper’s walk to the button that drops them. -->
  <door name="kennel-door" hand="yes" x="21" y="6" side="east" key="bone_key"/>
  <place name="The Kennels" x="24" y="6" facing="east"><area x="25" y="4" width="6" height="4"/></place>
  <inscription x="22" y="6" side="south">
    Keeper: they doze until a foot is set in the pens. Cross hooded, and not in mail. If they must be put down, the
    button is on the walk.
  </inscription>
  <wall x="25" y="2" side="south" stops="movement"/>
  <wall x="26" y="2" side="south" stops="movement"/>
  <wall x="27" y="2" side="south" stops="movement"/>
  <wall x="28" y="2" side="south" stops="movement"/>
  <wall x="29" y="2" side="south" stops="movement"/>
  <button name="empty-pens" x="30" y="2" side="east" seconds="0.5"/>
  <door x="30" y="2" side="south" look="wooden_door"/>
  <pit x="28" y="4" to="yard" when="empty-pens" harm="200"/>
  <pit x="29" y="5" to="yard" when="empty-pens" harm="200"/>
  <group name="pack" monster="hound" x="28" y="4" nbMonsters="3" Dir="Right" when="trespass"/>
  <group name="pack" monster="hound" x="29" y="5" nbMonsters="3" Dir="Right" when="trespass"/>
  <region x="25" y="3" width="6" height="5" once="yes"><count ref="trespass"/></region>
  <counter name="trespass" to="1" if="not dead(pack)"><say>Six pairs of ears go up.</say></counter>
  <alcove x="27" y="2" side="north">
    <item ref="kennel_book"/>
    <item ref="scroll_of_renewal"/>
  </alcove>
  <solution x="22" y="6" facing="east" when="kennel-door" until="dead(pack)" spare="28,4 29,5">
    goto:23,2 goto:30,2 face:east use wait:60
  </solution>
  <region x="23" y="6" once="yes" if="not east-span">
    <goal>Get past the hounds, and go south to the East Winch.</goal>
  </region>
  <prop ref="stanchion" x="26" y="4"/>
  <prop ref="stanchion" x="27" y="6"/>
  <prop ref="stanchion" x="30" y="6"/>
  <prop ref="cage_lamp" x="25" y="7" side="west"/>
  <prop ref="cage_lamp" x="23" y="2" slot="NW"/>
  <prop ref="urn" x="25" y="5" slot="NW"/>
  <prop ref="urn" x="26" y="7" slot="SW"/>
  <prop ref="chains" x="26" y="2" side="north"/>
  <prop ref="chains" x="28" y="2" side="north"/>
  <prop ref="chains" x="27" y="6" slot="NE"/>
  <prop ref="rubble" x="27" y="3" slot="NE"/>
  <floor x="25" y="6" width="2" look="boards"/>
  <floor x="25" y="7" width="4" look="boards"/>
  <wall x="27" y="7" side="south" look="painting"/>
  <wall x="30" y="4" side="east" look="shoring"/>
  <wall x="30" y="7" side="east" look="shoring"/>
  <wall x="25" y="4" side="west" look="shoring"/>
  <light x="30" y="2" colour="#ffb060" radius="1.5" strength="2" height="0.5"/>
  <prop ref="chains" x="28" y="4" slot="NW"/>
  <prop ref="chains" x="29" y="5" slot="SE"/>
  <prop ref="chains" x="25" y="3" side="west"/>
  <prop ref="bones" x="26" y="6" slot="NE"/>
  <prop ref="bones" x="29" y="5" slot="SW"/>
  <prop ref="bones" x="27" y="7" slot="SE"/>
  <prop ref="bones" x="29" y="3" slot="NW"/>
  <prop ref="barrel" x="30" y="7" slot="SE"/>
  <prop ref="barrel" x="24" y="2" slot="NW"/>
  <floor x="23" y="2" width="8" look="boards"/>
  <wall x="30" y="5" side="east" look="shoring"/>
  <wall x="26" y="7" side="south" look="shoring"/>
  <wall x="25" y="2" side="north" look="shoring"/>
  <wall x="29" y="2" side="north" look="shoring"/>
  <light x="29" y="4" colour="#ff5030" radius="2" strength="2.2" height="0.5" flicker="0.1"/>
  <wall x="24" y="6" side="east" stops="nothing" look="arch"/>

  <!-- Secret: clue is the bones that lie on nothing, in a line from the feeding ledge to a stone. -->
  <inscription x="25" y="8" side="west">Scraps go over here. Some of them never fall.</inscription>
  <floor x="25" y="10" height="3" look="void"/>
  <prop ref="bones" x="25" y="10" slot="SW"/>
  <prop ref="bones" x="25" y="11" slot="NE"/>
  <prop ref="bones" x="25" y="12" slot="SW"/>
  <region x="25" y="13"><secret/></region>
  <item ref="ring_of_haste" x="25" y="13" slot="SW"/>
  <item ref="greater_healing_potion" x="25" y="13" slot="SE"/>
  <prop ref="mushrooms" x="25" y="13" side="south"/>

  <!-- Puzzle (pits): each board falls as it is left, and the gate lifts once all have been trodden. One path does it.
       A fall or the button hangs them again, and they stay up once the gate is open. -->
  <place name="The Rotten Boards" x="28" y="9" facing="south"><area x="27" y="9" width="4" height="5"/></place>
  <inscription x="28" y="9" side="west">
    Each board bears you once. Tread them all, and end at the gate. The button hangs them again.
  </inscription>
  <region name="on-a" x="28" y="10" if="not trod-a"><count ref="trod-a"/></region>
  <counter name="trod-a" to="1"/>
  <pit x="28" y="10" to="yard" look="abyss" name="board-a" open="no"/>
  <wire when="trod-a and not on-a and not crossed"><open ref="board-a"/></wire>
  <region name="on-b" x="29" y="10" if="not trod-b"><count ref="trod-b"/></region>
  <counter name="trod-b" to="1"/>
  <pit x="29" y="10" to="yard" look="abyss" name="board-b" open="no"/>
  <wire when="trod-b and not on-b and not crossed"><open ref="board-b"/></wire>
  <region name="on-c" x="30" y="10" if="not trod-c"><count ref="trod-c"/></region>
  <counter name="trod-c" to="1"/>
  <pit x="30" y="10" to="yard" look="abyss" name="board-c" open="no"/>
  <wire when="trod-c and not on-c and not crossed"><open ref="board-c"/></wire>
  <region name="on-d" x="27" y="11" if="not trod-d"><count ref="trod-d"/></region>
  <counter name="trod-d" to="1"/>
  <pit x="27" y="11" to="yard" look="abyss" name="board-d" open="no"/>
  <wire when="trod-d and not on-d and not crossed"><open ref="board-d"/></wire>
  <region name="on-e" x="28" y="11" if="not trod-e"><count ref="trod-e"/></region>
  <counter name="trod-e" to="1"/>
  <pit x="28" y="11" to="yard" look="abyss" name="board-e" open="no"/>
  <wire when="trod-e and not on-e and not crossed"><open ref="board-e"/></wire>
  <region name="on-f" x="30" y="11" if="not trod-f"><count ref="trod-f"/></region>
  <counter name="trod-f" to="1"/>
  <pit x="30" y="11" to="yard" look="abyss" name="board-f" open="no"/>
  <wire when="trod-f and not on-f and not crossed"><open ref="board-f"/></wire>
  <region name="on-g" x="27" y="12" if="not trod-g"><count ref="trod-g"/></region>
  <counter name="trod-g" to="1"/>
  <pit x="27" y="12" to="yard" look="abyss" name="board-g" open="no"/>
  <wire when="trod-g and not on-g and not crossed"><open ref="board-g"/></wire>
  <region name="on-h" x="28" y="12" if="not trod-h"><count ref="trod-h"/></region>
  <counter name="trod-h" to="1"/>
  <pit x="28" y="12" to="yard" look="abyss" name="board-h" open="no"/>
  <wire when="trod-h and not on-h and not crossed"><open ref="board-h"/></wire>
  <region name="on-i" x="29" y="12" if="not trod-i"><count ref="trod-i"/></region>
  <counter name="trod-i" to="1"/>
  <pit x="29" y="12" to="yard" look="abyss" name="board-i" open="no"/>
  <wire when="trod-i and not on-i and not crossed"><open ref="board-i"/></wire>
  <region name="on-j" x="30" y="12" if="not trod-j"><count ref="trod-j"/></region>
  <counter name="trod-j" to="1"/>
  <pit x="30" y="12" to="yard" look="abyss" name="board-j" open="no"/>
  <wire when="trod-j and not on-j and not crossed"><open ref="board-j"/></wire>
  <region name="on-k" x="27" y="13" if="not trod-k"><count ref="trod-k"/></region>
  <counter name="trod-k" to="1"/>
  <pit x="27" y="13" to="yard" look="abyss" name="board-k" open="no"/>
  <wire when="trod-k and not on-k and not crossed"><open ref="board-k"/></wire>
  <region name="on-l" x="28" y="13" if="not trod-l"><count ref="trod-l"/></region>
  <counter name="trod-l" to="1"/>
  <pit x="28" y="13" to="yard" look="abyss" name="board-l" open="no"/>
  <wire when="trod-l and not on-l and not crossed"><open ref="board-l"/></wire>
  <region name="on-m" x="29" y="13" if="not trod-m"><count ref="trod-m"/></region>
  <counter name="trod-m" to="1"/>
  <pit x="29" y="13" to="yard" look="abyss" name="board-m" open="no"/>
  <wire when="trod-m and not on-m and not crossed"><open ref="board-m"/></wire>
  <region name="on-n" x="30" y="13" if="not trod-n"><count ref="trod-n"/></region>
  <counter name="trod-n" to="1"/>
  <pit x="30" y="13" to="yard" look="abyss" name="board-n" open="no"/>
  <wire when="trod-n and not on-n and not crossed"><open ref="board-n"/></wire>
  <counter name="crossed" to="1" when="trod-a and trod-b and trod-c and trod-d and trod-e and trod-f and trod-g and
                                       trod-h and trod-i and trod-j and trod-k and trod-l and trod-m and trod-n">
    <close ref="board-a board-b board-c board-d board-e board-f board-g
                board-h board-i board-j board-k board-l board-m board-n"/>
    <goal>Find a way through the Sign-Cutters’ Shop to the East Winch.</goal>
    <say>The gate lifts, and the boards swing up behind you and are bolted fast.</say>
    <reward experience="40"/>
  </counter>
  <button name="rehang" x="28" y="9" side="east"/>
  <region name="fallen" x="24" y="28" width="8" height="6"/>
  <wire when="rehang or fallen" if="not crossed">
    <close ref="board-a board-b board-c board-d board-e board-f board-g
                board-h board-i board-j board-k board-l board-m board-n"/>
    <reset ref="trod-a trod-b trod-c trod-d trod-e trod-f trod-g trod-h trod-i trod-j trod-k trod-l trod-m trod-n"/>
  </wire>
  <portcullis x="28" y="13" side="south" when="crossed"/>
  <solution x="28" y="9" facing="south" when="dead(pack)" until="crossed">
    face:east use wait:30 face:south
    forward left left forward forward forward right back right back right forward forward left
  </solution>
  <floor x="27" y="10" width="4" height="4" look="void"/>
  <floor x="29" y="11" look="mossy"/>
  <prop ref="stanchion" x="29" y="11"/>
  <light x="28" y="12" colour="#ffb060" radius="4" strength="1.6" height="0.7"/>
  <cresset x="28" y="8" side="east" lit="yes"/>

  <!-- Puzzle (teleporters): a sign in the passage throws all comers onto a plate, which darkens the shop’s signs
       while it is down. Send a thing through to get by; then fetch it off again, since the last leap needs a lit
       sign. -->
  <place name="The Sign-Cutters’ Shop" x="29" y="16" facing="east"><area x="28" y="15" width="7" height="3"/></place>
  <inscription x="31" y="17" side="south">
    While the plate is down, the signs of this shop are dark. A sign will throw a stone as gladly as a man.
  </inscription>
  <teleporter x="32" y="19" to="32,22" when="not damper"/>
  <teleporter x="26" y="20" to="23,20" when="not damper"/>
  <plate name="damper" x="32" y="22" monsters="no"/>
  <button name="shop-button" x="34" y="18" side="east" seconds="5"/>
  <portcullis x="34" y="18" side="north" when="shop-button or plate-gate"/>
  <button x="30" y="22" side="south"><open ref="plate-gate"/></button>
  <portcullis name="plate-gate" x="30" y="22" side="east"/>
  <prize name="offcut" ref="rock" x="33" y="17" count="3" after="10" if="not east-span"><appear ref="offcut"/></prize>
  <group monster="acolyte" x="33" y="15" nbMonsters="3" Dir="Left"><item ref="circlet"/></group>
  <region x="23" y="20" once="yes"><count ref="leapt"/></region>
  <counter name="leapt" to="1"/>
  <solution x="32" y="18" facing="south" when="crossed" until="leapt">
    hold:any throw await:damper goto:30,22 face:south use wait:60
    goto:32,22 face:south take take wait:30 goto:27,20 face:west forward
  </solution>
  <inscription x="27" y="19" side="west">
    A dark sign throws nobody. Clear the plate when you have done with it.
  </inscription>
  <prop ref="crystal" x="30" y="15"/>
  <prop ref="crystal" x="34" y="15"/>
  <prop ref="crystal" x="28" y="21"/>
  <prop ref="rubble" x="33" y="17" slot="SE"/>
  <prop ref="rubble" x="29" y="17" slot="SW"/>
  <prop ref="anvil" x="31" y="16"/>
  <wall x="32" y="15" side="north" look="crystals"/>
  <wall x="29" y="17" side="south" look="crystals"/>
  <wall x="29" y="21" side="south" look="crystals"/>
  <wall x="32" y="22" side="south" look="crystals"/>
  <wall x="31" y="15" side="north" look="veined"/>
  <wall x="34" y="16" side="east" look="veined"/>
  <wall x="29" y="19" side="north" look="veined"/>
  <floor x="29" y="15" look="crystals"/>
  <floor x="33" y="16" look="crystals"/>
  <floor x="28" y="20" look="crystals"/>
  <wall x="32" y="17" side="south" stops="nothing" look="arch"/>
  <light x="32" y="22" colour="#ffb060" radius="2.5" strength="2" height="0.5"/>
  <light x="24" y="20" colour="#ff7830" radius="3" strength="1.6" height="0.05" flicker="0.15"/>

  <!-- The second winch opens two short ways back: a gate to the Sieve, and three signs in a line to the Brink. -->
  <place name="The East Winch" x="23" y="20" facing="west"><area x="20" y="18" width="4" height="4"/></place>
  <lever x="21" y="21" side="south" once="yes"><count ref="east-span"/></lever>
  <portcullis x="19" y="20" side="east" when="east-span"/>
  <group monster="tomb_knight" x="20" y="19" life="225" Dir="Right"><item ref="greater_healing_potion"/></group>
  <group monster="acolyte" x="21" y="18" nbMonsters="2" Dir="Down"/>
  <group monster="bone_guard" x="22" y="21" nbMonsters="4" life="120" Dir="Up"/>
  <wall x="22" y="21" side="south" image="../themes/forge/wall_gears.jpg"/>
  <teleporter x="22" y="17" to="22,14" when="east-span"/>
  <teleporter x="22" y="14" to="22,11" when="east-span"/>
  <teleporter x="22" y="11" to="22,8" when="east-span"/>
  <prop ref="stanchion" x="20" y="18"/>
  <prop ref="stanchion" x="20" y="21"/>
  <prop ref="chains" x="21" y="20" slot="NW"/>
  <prop ref="chains" x="21" y="20" slot="NE"/>
  <prop ref="cage_lamp" x="21" y="18" side="north"/>
  <prop ref="barrel" x="23" y="18" slot="NE"/>
  <floor x="21" y="19" width="2" height="3" look="boards"/>
  <wall x="23" y="18" side="north" look="shoring"/>
  <wall x="20" y="19" side="west" look="shoring"/>

  <!-- The fire takes only from the stack, so a bolt from the Brink is no short cut. Lighting it brings the bridge
       down. -->
  <place name="The Third Fire" x="18" y="13" facing="south"><area x="17" y="13" width="3" height="3"/></place>
  <cresset name="great" x="18" y="14" side="south" look="stack_cresset"/>
  <wall x="18" y="14" side="south" image="../themes/forge/wall_seamed.jpg"/>
  <floor x="18" y="13" image="../themes/forge/floor_seal.jpg"/>
  <region name="on-stack" x="17" y="13" width="3" height="3"/>
  <wire when="great and not woken" after="0.5" if="not woken">
    <off ref="great"/>
    <say>The wind from below tears the flame away. This fire must be lit from close by.</say>
  </wire>
  <counter name="woken" when="great and on-stack" to="1">
    <say>The third fire leaps up. Far below, a slow breathing that you took for the wind stops short.</say>
    <goal>The Sleeper is awake. Jump, and take the stair in the foot of the stack.</goal>
    <reward experience="80"/>
  </counter>
  <wire when="woken" after="4">
    <say>Something turns over, and the rock shakes. The bridge is gone, and there is no way now but down.</say>
  </wire>
  <ceiling x="18" y="30" height="2" look="roots"/>
  <group monster="weeper" x="17" y="15" Dir="Up"/>
  <lair when="woken" total="1"><group monster="hound" x="21" y="32" nbMonsters="3" Dir="Up"/></lair>
  <portcullis x="18" y="29" side="south" when="woken"/>
  <place name="from_below" x="18" y="30" facing="north"/>
  <stairs x="18" y="31" level="foundry" to="from_above"/>
  <inscription x="19" y="15" side="west">
    The third fire. Two will let it doze, and four will hold it. Three will only wake it.
  </inscription>
  <light x="18" y="13" colour="#ffd8a8" radius="4" strength="3.6" height="0.6"/>
  <light x="18" y="30" colour="#ff7830" radius="2.5" strength="2" height="0.2" flicker="0.2"/>
  <prop ref="stanchion" x="17" y="13"/>
  <prop ref="stanchion" x="19" y="13"/>
  <prop ref="bones" x="17" y="14" slot="SW"/>
  <prop ref="urn" x="19" y="14" slot="NE"/>
  <prop ref="urn" x="19" y="14" slot="SE"/>
  <prop ref="urn" x="19" y="15" slot="SE"/>

  <!-- The foundry’s glow, on the walls of the gulf. -->
  <light x="4" y="13" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="6" y="9" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="10" y="16" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="15" y="15" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="21" y="15" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="24" y="14" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>
  <light x="31" y="12" colour="#ff7830" radius="5" strength="2.2" height="0.05" flicker="0.12"/>

  <!-- The drop itself, row by row. Its sides slope, and bring a faller to one of three heaps. -->
  <pit x="8" y="1" to="scree" look="abyss"/> <pit x="9" y="1" to="scree" look="abyss"/>
  <pit x="8" y="2" to="scree" look="abyss"/> <pit x="9" y="2" to="scree" look="abyss"/>
  <pit x="8" y="3" to="scree" look="abyss"/> <pit x="9" y="3" to="scree" look="abyss"/>
  <pit x="8" y="4" to="scree" look="abyss"/> <pit x="9" y="4" to="scree" look="abyss"/>
  <pit x="8" y="5" to="scree" look="abyss"/> <pit x="9" y="5" to="scree" look="abyss"/>
  <pit x="7" y="8" to="scree" look="abyss"/> <pit x="9" y="8" to="scree" look="abyss"/>
  <pit x="10" y="8" to="scree" look="abyss"/> <pit x="11" y="8" to="scree" look="abyss"/>
  <pit x="6" y="9" to="scree" look="abyss"/> <pit x="7" y="9" to="scree" look="abyss"/>
  <pit x="8" y="9" to="scree" look="abyss"/> <pit x="9" y="9" to="scree" look="abyss"/>
  <pit x="10" y="9" to="scree" look="abyss"/> <pit x="11" y="9" to="scree" look="abyss"/>
  <pit x="12" y="9" to="scree" look="abyss"/> <pit x="13" y="9" to="scree" look="abyss"/>
  <pit x="14" y="9" to="foot" look="abyss"/> <pit x="15" y="9" to="foot" look="abyss"/>
  <pit x="16" y="9" to="foot" look="abyss"/> <pit x="17" y="9" to="foot" look="abyss"/>
  <pit x="19" y="9" to="foot" look="abyss"/> <pit x="20" y="9" to="foot" look="abyss"/>
  <pit x="21" y="9" to="foot" look="abyss"/> <pit x="22" y="9" to="foot" look="abyss"/>
  <pit x="4" y="10" to="scree" look="abyss"/> <pit x="5" y="10" to="scree" look="abyss"/>
  <pit x="6" y="10" to="scree" look="abyss"/> <pit x="7" y="10" to="scree" look="abyss"/>
  <pit x="8" y="10" to="scree" look="abyss"/> <pit x="9" y="10" to="scree" look="abyss"/>
  <pit x="10" y="10" to="scree" look="abyss"/> <pit x="11" y="10" to="scree" look="abyss"/>
  <pit x="12" y="10" to="scree" look="abyss"/> <pit x="13" y="10" to="scree" look="abyss"/>
  <pit x="14" y="10" to="foot" look="abyss"/> <pit x="15" y="10" to="foot" look="abyss"/>
  <pit x="16" y="10" to="foot" look="abyss"/> <pit x="17" y="10" to="foot" look="abyss"/>
  <pit x="19" y="10" to="foot" look="abyss"/> <pit x="20" y="10" to="foot" look="abyss"/>
  <pit x="21" y="10" to="foot" look="abyss"/> <pit x="22" y="10" to="foot" look="abyss"/>
  <pit x="23" y="10" to="foot" look="abyss"/> <pit x="24" y="10" to="yard" look="abyss"/>
  <pit x="26" y="10" to="yard" look="abyss"/> <pit x="27" y="10" to="yard" look="abyss"/>
  <pit x="31" y="10" to="yard" look="abyss"/>
  <pit x="3" y="11" to="scree" look="abyss"/> <pit x="5" y="11" to="scree" look="abyss"/>
  <pit x="6" y="11" to="scree" look="abyss"/> <pit x="9" y="11" to="scree" look="abyss"/>
  <pit x="10" y="11" to="scree" look="abyss"/> <pit x="13" y="11" to="scree" look="abyss"/>
  <pit x="14" y="11" to="foot" look="abyss"/> <pit x="15" y="11" to="foot" look="abyss"/>
  <pit x="16" y="11" to="foot" look="abyss"/> <pit x="17" y="11" to="foot" look="abyss"/>
  <pit x="19" y="11" to="foot" look="abyss"/> <pit x="20" y="11" to="foot" look="abyss"/>
  <pit x="21" y="11" to="foot" look="abyss"/> <pit x="23" y="11" to="foot" look="abyss"/>
  <pit x="24" y="11" to="yard" look="abyss"/> <pit x="26" y="11" to="yard" look="abyss"/>
  <pit x="31" y="11" to="yard" look="abyss"/>
  <pit x="3" y="12" to="scree" look="abyss"/> <pit x="5" y="12" to="scree" look="abyss"/>
  <pit x="6" y="12" to="scree" look="abyss"/> <pit x="7" y="12" to="scree" look="abyss"/>
  <pit x="8" y="12" to="scree" look="abyss"/> <pit x="9" y="12" to="scree" look="abyss"/>
  <pit x="10" y="12" to="scree" look="abyss"/> <pit x="11" y="12" to="scree" look="abyss"/>
  <pit x="13" y="12" to="scree" look="abyss"/> <pit x="14" y="12" to="foot" look="abyss"/>
  <pit x="15" y="12" to="foot" look="abyss"/> <pit x="16" y="12" to="foot" look="abyss"/>
  <pit x="17" y="12" to="foot" look="abyss"/> <pit x="19" y="12" to="foot" look="abyss"/>
  <pit x="20" y="12" to="foot" look="abyss"/> <pit x="21" y="12" to="foot" look="abyss"/>
  <pit x="22" y="12" to="foot" look="abyss"/> <pit x="23" y="12" to="foot" look="abyss"/>
  <pit x="24" y="12" to="yard" look="abyss"/> <pit x="26" y="12" to="yard" look="abyss"/>
  <pit x="31" y="12" to="yard" look="abyss"/>
  <pit x="3" y="13" to="scree" look="abyss"/> <pit x="4" y="13" to="scree" look="abyss"/>
  <pit x="5" y="13" to="scree" look="abyss"/> <pit x="6" y="13" to="scree" look="abyss"/>
  <pit x="7" y="13" to="scree" look="abyss"/> <pit x="8" y="13" to="scree" look="abyss"/>
  <pit x="9" y="13" to="scree" look="abyss"/> <pit x="10" y="13" to="scree" look="abyss"/>
  <pit x="11" y="13" to="scree" look="abyss"/> <pit x="12" y="13" to="scree" look="abyss"/>
  <pit x="13" y="13" to="scree" look="abyss"/> <pit x="14" y="13" to="foot" look="abyss"/>
  <pit x="15" y="13" to="foot" look="abyss"/> <pit x="16" y="13" to="foot" look="abyss"/>
  <pit x="20" y="13" to="foot" look="abyss"/> <pit x="21" y="13" to="foot" look="abyss"/>
  <pit x="22" y="13" to="foot" look="abyss"/> <pit x="23" y="13" to="foot" look="abyss"/>
  <pit x="24" y="13" to="yard" look="abyss"/> <pit x="26" y="13" to="yard" look="abyss"/>
  <pit x="31" y="13" to="yard" look="abyss"/>
  <pit x="3" y="14" to="scree" look="abyss"/> <pit x="4" y="14" to="scree" look="abyss"/>
  <pit x="5" y="14" to="scree" look="abyss"/> <pit x="6" y="14" to="scree" look="abyss"/>
  <pit x="7" y="14" to="scree" look="abyss"/> <pit x="8" y="14" to="scree" look="abyss"/>
  <pit x="9" y="14" to="scree" look="abyss"/> <pit x="10" y="14" to="scree" look="abyss"/>
  <pit x="11" y="14" to="scree" look="abyss"/> <pit x="13" y="14" to="scree" look="abyss"/>
  <pit x="14" y="14" to="foot" look="abyss"/> <pit x="15" y="14" to="foot" look="abyss"/>
  <pit x="16" y="14" to="foot" look="abyss"/> <pit x="20" y="14" to="foot" look="abyss"/>
  <pit x="21" y="14" to="foot" look="abyss"/> <pit x="23" y="14" to="foot" look="abyss"/>
  <pit x="24" y="14" to="yard" look="abyss"/> <pit x="25" y="14" to="yard" look="abyss"/>
  <pit x="26" y="14" to="yard" look="abyss"/>
  <pit x="3" y="15" to="scree" look="abyss"/> <pit x="5" y="15" to="scree" look="abyss"/>
  <pit x="6" y="15" to="scree" look="abyss"/> <pit x="7" y="15" to="scree" look="abyss"/>
  <pit x="10" y="15" to="scree" look="abyss"/> <pit x="14" y="15" to="foot" look="abyss"/>
  <pit x="15" y="15" to="foot" look="abyss"/> <pit x="16" y="15" to="foot" look="abyss"/>
  <pit x="20" y="15" to="foot" look="abyss"/> <pit x="21" y="15" to="foot" look="abyss"/>
  <pit x="22" y="15" to="foot" look="abyss"/> <pit x="23" y="15" to="foot" look="abyss"/>
  <pit x="3" y="16" to="scree" look="abyss"/> <pit x="4" y="16" to="scree" look="abyss"/>
  <pit x="5" y="16" to="scree" look="abyss"/> <pit x="6" y="16" to="scree" look="abyss"/>
  <pit x="7" y="16" to="scree" look="abyss"/> <pit x="9" y="16" to="scree" look="abyss"/>
  <pit x="10" y="16" to="scree" look="abyss"/> <pit x="11" y="16" to="scree" look="abyss"/>
  <pit x="12" y="16" to="scree" look="abyss"/> <pit x="13" y="16" to="scree" look="abyss"/>
  <pit x="15" y="16" to="foot" look="abyss"/> <pit x="16" y="16" to="foot" look="abyss"/>
  <pit x="17" y="16" to="foot" look="abyss"/> <pit x="18" y="16" to="foot" look="abyss"/>
  <pit x="19" y="16" to="foot" look="abyss"/> <pit x="20" y="16" to="foot" look="abyss"/>
  <pit x="21" y="16" to="foot" look="abyss"/> <pit x="22" y="16" to="foot" look="abyss"/>
  <pit x="3" y="17" to="scree" look="abyss"/> <pit x="4" y="17" to="scree" look="abyss"/>
  <pit x="5" y="17" to="scree" look="abyss"/>
  <pit x="24" y="19" to="yard" look="abyss"/> <pit x="25" y="19" to="yard" look="abyss"/>
  <pit x="24" y="20" to="yard" look="abyss"/> <pit x="25" y="20" to="yard" look="abyss"/>
  <pit x="32" y="20" to="yard" look="abyss"/>
  <pit x="24" y="21" to="yard" look="abyss"/> <pit x="25" y="21" to="yard" look="abyss"/>
  <pit x="32" y="21" to="yard" look="abyss"/>
</level>
