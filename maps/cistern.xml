<!-- Sound. A listener is met behind bars, then drawn from a doorway, then steered round a treadmill, and last crept past
     in its nursery. The Great Cresset is seen through bars from the middle hall. Every pit drops to the sump. -->
<level format="1" name="The Cistern" theme="cistern" goal="Find the second Great Cresset, and light it.">
  <grid>
    ###################################
    ##.########.......#################
    #...#######.......#################
    #.................#########......##
    #...#....##.......#########......##
    #####....##.......#########......##
    #######.####.###.##########......##
    #######......###..##########.###.##
    ############.###.###########.###.##
    #####.###.............####.....#.##
    ###.....###...........##.#.....#.##
    ###.###.###......................##
    ##.......##...........####.....#.##
    ##.......##...........#####.####.##
    ##.......##...........#####.####..#
    #.....................#####.####.##
    ##.......##...................##.##
    #####.#####...........##.........##
    #####.######.###.###..##......#####
    ###.....#....###.###....###########
    ###..........#.....##......########
    ###.....#....#.....##...###########
    ###.###.#....#.....###.############
    ###.###.#######.######.############
    ###.###.######...........##########
    ##############...........##########
    ##############...........##########
    ###........###...........##########
    ##.........###...........##########
    ###..........######################
    ###........########################
    ###################################
  </grid>
  <start x="2" y="2" facing="south"/>

  <!-- A listener behind bars, which turns its head to every step and to no hooded one. -->
  <place name="from_above" x="2" y="2" facing="south"/>
  <stairs x="2" y="1" look="stairs_up" level="galleries" to="from_below" facing="south"/>
  <inscription x="2" y="4" side="south">
    Well-keepers: SILENCE below this stair. They have no eyes. Hood your torch and your feet go softly. Mail jingles: carry it.
  </inscription>
  <cresset x="1" y="3" side="west" lit="yes"/>
  <wall x="1" y="4" side="south" look="gauge"/>
  <wall x="3" y="4" side="south" look="pipes"/>
  <wall x="5" y="3" side="north" look="pipes"/>
  <wall x="6" y="3" side="north" look="pipes"/>
  <wall x="7" y="3" side="north" look="pipes"/>
  <wall x="8" y="3" side="north" look="valve"/>
  <floor x="2" y="3" look="puddle"/>
  <floor x="3" y="4" look="puddle"/>
  <prop ref="barrel" x="1" y="2" slot="NW"/>
  <wall x="3" y="3" side="east" stops="nothing" look="arch"/>
  <wall x="10" y="3" side="east" stops="nothing" look="arch"/>
  <place name="The Keeper’s Pen" x="6" y="3" facing="south"><area x="4" y="3" width="6" height="3"/></place>
  <wall x="5" y="3" side="south" stops="movement"/>
  <wall x="6" y="3" side="south" stops="movement"/>
  <wall x="7" y="3" side="south" stops="movement"/>
  <wall x="8" y="3" side="south" stops="movement"/>
  <floor x="5" y="4" width="4" height="2" look="water"/>
  <wall x="5" y="5" side="south" look="culvert"/>
  <wall x="6" y="5" side="south" look="spout"/>
  <prop ref="reeds" x="5" y="4" slot="SW"/>
  <prop ref="reeds" x="8" y="5" slot="SE"/>
  <prop ref="lantern" x="8" y="4" side="east"/>
  <prop ref="bones" x="6" y="4" slot="SW"/>
  <group monster="listener" x="6" y="5" Dir="Up"/>
  <item ref="ring_of_vigour" x="7" y="4" slot="NW"/>

  <!-- The first use of a stone: a listener lies in the doorway. The second way is blocked by barrels, which break
       loudly. -->
  <place name="The Settling Tank" x="11" y="3" facing="east"><area x="11" y="1" width="7" height="5"/></place>
  <inscription x="9" y="3" side="north">
    One lies in the south door. Throw a stone at the far wall, and creep by while it goes to look.
  </inscription>
  <item ref="rock" x="10" y="3" slot="NE" count="4"/>
  <prop ref="rubble" x="10" y="3" slot="SE"/>
  <floor x="12" y="2" width="5" height="3" look="water"/>
  <floor x="11" y="3" width="7" look="boards"/>
  <prop ref="pier" x="13" y="2"/>
  <prop ref="pier" x="15" y="2"/>
  <prop ref="pier" x="13" y="4"/>
  <prop ref="pier" x="15" y="4"/>
  <prop ref="lantern" x="17" y="1" side="east"/>
  <prop ref="lantern" x="15" y="5" side="south"/>
  <prop ref="reeds" x="12" y="2" slot="NW"/>
  <prop ref="reeds" x="14" y="4" slot="SE"/>
  <prop ref="reeds" x="16" y="2" slot="NE"/>
  <wall x="17" y="2" side="east" look="spout"/>
  <wall x="17" y="4" side="east" look="spout"/>
  <wall x="17" y="3" side="east" look="mosaic"/>
  <wall x="14" y="1" side="north" look="gauge"/>
  <wall x="14" y="5" side="south" look="culvert"/>
  <ceiling x="14" y="3" look="shaft"/>
  <light x="14" y="3" colour="#88d8e8" radius="4" strength="1.2" height="0.7"/>
  <alcove x="11" y="1" side="north"><item ref="healing_potion"/></alcove>
  <wall x="16" y="5" side="south" stops="nothing" look="arch"/>
  <wall x="16" y="8" side="south" stops="nothing" look="arch"/>
  <wall x="12" y="8" side="south" stops="nothing" look="arch"/>
  <group monster="listener" x="16" y="6" Dir="Up"/>
  <obstacle x="12" y="6" life="25"/>
  <cresset x="17" y="7" side="east" lit="yes"/>

  <!-- The first secret: the keeper's way into his pen. -->
  <inscription x="12" y="7" side="east">
    Feeding time: knock on the wall behind you. If your knuckles make no sound, you have the right place.
  </inscription>
  <wall x="12" y="7" side="west" stops="sight"/>
  <region x="7" y="7" width="5"><secret/></region>
  <chest x="9" y="7" side="south">
    <item ref="soft_shoes"/>
    <item ref="throwing_knife" count="3"/>
  </chest>
  <item ref="keepers_note" x="8" y="7" slot="NW"/>
  <wall x="8" y="7" side="north" look="pipes"/>
  <wall x="9" y="7" side="north" look="pipes"/>
  <wall x="10" y="7" side="north" look="pipes"/>
  <prop ref="lantern" x="7" y="7" side="west"/>
  <portcullis x="7" y="6" side="north"/>

  <!-- The middle hall, which is crossed again and again, with a listener on its rounds. -->
  <place name="The Great Cistern" x="16" y="10" facing="south"><area x="11" y="9" width="11" height="9"/></place>
  <region x="11" y="9" width="11" height="9" once="yes">
    <goal>Reach the Great Cresset, through the locked shrine to the south. The pumps are west, and the thieves east.</goal>
  </region>
  <floor x="11" y="9" width="11" height="9" look="water"/>
  <floor x="16" y="9" height="9" look="boards"/>
  <floor x="11" y="11" width="11" look="boards"/>
  <floor x="11" y="15" width="11" look="boards"/>
  <floor x="15" y="12" width="3" height="3" look="mosaic"/>
  <prop ref="fountain" x="16" y="13"/>
  <prop ref="pier" x="13" y="10"/>
  <prop ref="pier" x="15" y="10"/>
  <prop ref="pier" x="17" y="10"/>
  <prop ref="pier" x="19" y="10"/>
  <prop ref="pier" x="13" y="12"/>
  <prop ref="pier" x="19" y="12"/>
  <prop ref="pier" x="13" y="14"/>
  <prop ref="pier" x="19" y="14"/>
  <prop ref="pier" x="13" y="16"/>
  <prop ref="pier" x="15" y="16"/>
  <prop ref="pier" x="17" y="16"/>
  <prop ref="pier" x="19" y="16"/>
  <prop ref="lantern" x="11" y="10" side="west"/>
  <prop ref="lantern" x="21" y="10" side="east"/>
  <prop ref="lantern" x="11" y="16" side="west"/>
  <prop ref="lantern" x="15" y="17" side="south"/>
  <prop ref="lantern" x="17" y="17" side="south"/>
  <prop ref="lantern" x="21" y="14" side="east"/>
  <prop ref="reeds" x="11" y="9" slot="NW"/>
  <prop ref="reeds" x="14" y="13" slot="SW"/>
  <prop ref="reeds" x="18" y="13" slot="NE"/>
  <prop ref="reeds" x="21" y="9" slot="NE"/>
  <prop ref="reeds" x="12" y="17" slot="SW"/>
  <prop ref="reeds" x="18" y="9" slot="NW"/>
  <ceiling x="16" y="13" look="shaft"/>
  <light x="16" y="12" colour="#88d8e8" radius="6" strength="1" height="0.7"/>
  <wall x="14" y="9" side="north" look="spout"/>
  <wall x="18" y="9" side="north" look="spout"/>
  <wall x="14" y="17" side="south" look="spout"/>
  <wall x="18" y="17" side="south" look="spout"/>
  <wall x="11" y="12" side="west" look="gauge"/>
  <wall x="21" y="12" side="east" look="gauge"/>
  <wall x="20" y="9" side="north" look="culvert"/>
  <wall x="13" y="17" side="south" look="culvert"/>
  <group monster="listener" x="13" y="15" Dir="Right"><waypoint x="19" y="15"/></group>
  <group monster="MONSTER02" x="20" y="9" nbMonsters="3" life="45" Dir="Down"><item ref="antidote"/></group>

  <!-- The second secret. The run between the buttons is too far to creep, so it waits on the listener. -->
  <inscription x="11" y="14" side="west">
    Call at this wall, and answer at the far one before the echo dies. Something in the north-west will hear.
  </inscription>
  <button name="call" x="11" y="13" side="west" seconds="6.5"/>
  <button name="answer" x="21" y="13" side="east"/>
  <wire when="call and answer" once="yes">
    <open ref="echo-wall"/>
    <say>The two notes meet. Across the water, a wall slides.</say>
  </wire>
  <door name="echo-wall" x="11" y="9" side="west" secret="yes"/>
  <region x="10" y="9"><secret/></region>
  <chest x="9" y="9" side="west">
    <item ref="amulet"/>
    <item ref="mana_potion"/>
    <item ref="healing_potion"/>
  </chest>

  <!-- West, the treadmill. The spill lies on the short way between the two treads, so the listener must be led round by
       the back, a stone at a time. Another comes if it is shot, and the rubble never runs out. -->
  <place name="The Pump House" x="5" y="15" facing="north"><area x="2" y="14" width="7" height="3"/></place>
  <door x="9" y="15" side="west"/>
  <inscription x="8" y="16" side="east">
    To drain the lamp room: the beast treads WEST, then EAST. The middle tread spills it all. It goes where the stone falls.
  </inscription>
  <inscription x="2" y="14" side="west">
    Pumpman, go hooded, and don’t let it take the short way. Lead it round behind the boiler.
  </inscription>
  <pit x="2" y="13" to="sump" when="not drained"/>
  <pit x="3" y="13" to="sump" when="not drained"/>
  <pit x="4" y="13" to="sump" when="not drained"/>
  <pit x="5" y="13" to="sump" when="not drained"/>
  <pit x="6" y="13" to="sump" when="not drained"/>
  <pit x="7" y="13" to="sump" when="not drained"/>
  <pit x="8" y="13" to="sump" when="not drained"/>
  <plate name="draw" x="2" y="12" items="no" party="no" if="not drained">
    <count ref="drawn"/>
    <say>The west pump draws.</say>
  </plate>
  <plate name="spill" x="5" y="12" items="no" party="no" if="drawn and not drained">
    <reset ref="drawn"/>
    <say>The middle tread sinks, and the water spills back.</say>
  </plate>
  <plate name="force" x="8" y="12" items="no" party="no"/>
  <counter name="drawn" to="1"/>
  <counter name="drained" when="drawn and force" to="1">
    <open ref="lamp-gate"/>
    <say>The east pump thuds. The south gate lifts, and so do the trapdoors between you and the beast.</say>
    <reward experience="30"/>
  </counter>
  <group name="treader" monster="listener" x="3" y="10" Dir="Down"/>
  <lair when="dead(treader) and not drained" total="1000" every="10">
    <group monster="listener" x="5" y="9" Dir="Down"/>
  </lair>
  <prize name="pump-stone" ref="rock" x="6" y="16" count="4" after="10" if="not drained">
    <appear ref="pump-stone"/>
  </prize>
  <prop ref="rubble" x="6" y="16" slot="SE"/>
  <solution x="2" y="15" facing="north" until="drained" spare="3,10">
    hood wait:700 hold:rock throw right hold:rock await:drawn throw wait:60 right right right right hold:rock throw
    right wait:170 hold:rock throw await:force
  </solution>
  <prop ref="pump" x="2" y="16"/>
  <prop ref="pump" x="3" y="16"/>
  <prop ref="pump" x="7" y="16"/>
  <floor x="2" y="12" width="7" look="water"/>
  <floor x="3" y="10" width="5" look="water"/>
  <floor x="3" y="11" look="water"/>
  <floor x="7" y="11" look="water"/>
  <floor x="2" y="14" width="7" look="boards"/>
  <wall x="2" y="12" side="north" look="valve"/>
  <wall x="8" y="12" side="north" look="valve"/>
  <wall x="5" y="12" side="north" look="spout"/>
  <wall x="4" y="12" side="north" look="pipes"/>
  <wall x="6" y="12" side="north" look="pipes"/>
  <wall x="8" y="14" side="east" look="pipes"/>
  <wall x="3" y="10" side="north" look="pipes"/>
  <wall x="7" y="10" side="north" look="pipes"/>
  <wall x="5" y="9" side="north" look="culvert"/>
  <wall x="4" y="16" side="south" look="gauge"/>
  <light x="2" y="12" colour="#58e0d8" radius="3" strength="1.8" height="0.4"/>
  <light x="8" y="12" colour="#58e0d8" radius="3" strength="1.8" height="0.4"/>
  <light x="5" y="12" colour="#ff6040" radius="2" strength="1.5" height="0.3"/>
  <light x="3" y="10" colour="#88d8e8" radius="3" strength="1" height="0.6"/>
  <light x="7" y="10" colour="#88d8e8" radius="3" strength="1" height="0.6"/>
  <cresset x="10" y="15" side="north" lit="yes"/>

  <!-- Two lamps out of reach, for two spells; a winch in the Eel Traps spares a party with none. The key and a short
       way back are the prize. -->
  <portcullis name="lamp-gate" x="5" y="16" side="south"/>
  <place name="The Lamp Room" x="5" y="19" facing="south"><area x="3" y="19" width="5" height="3"/></place>
  <inscription x="5" y="21" side="south">
    The night lamp has burned too long, and the day lamp not at all. Shade and Flight for one. Flame and Flight for the other.
  </inscription>
  <alcove x="3" y="20" side="west"><item ref="scroll_of_smother"/></alcove>
  <alcove x="7" y="19" side="east">
    <item ref="scroll_of_fire_bolt"/>
    <item ref="mana_potion"/>
  </alcove>
  <pit x="3" y="22" to="sump" when="not changed and not lamp-winch"/>
  <pit x="3" y="23" to="sump" when="not changed and not lamp-winch"/>
  <pit x="7" y="22" to="sump" when="not changed and not lamp-winch"/>
  <pit x="7" y="23" to="sump" when="not changed and not lamp-winch"/>
  <cresset name="night-lamp" x="3" y="24" side="south" lit="yes"/>
  <cresset name="day-lamp" x="7" y="24" side="south"/>
  <counter name="changed" when="day-lamp and not night-lamp" to="1">
    <open ref="vestry-gate"/>
    <say>The watch is changed. The east gate opens.</say>
  </counter>
  <solution x="3" y="21" facing="south" until="changed">
    spell:smother wait:200 goto:7,21 face:south spell:fire_bolt wait:120
  </solution>
  <floor x="3" y="19" width="5" height="3" look="puddle"/>
  <floor x="5" y="20" look="drain"/>
  <wall x="4" y="21" side="south" look="mosaic"/>
  <wall x="6" y="21" side="south" look="mosaic"/>
  <wall x="3" y="19" side="west" look="slimy"/>
  <wall x="4" y="19" side="north" look="slimy"/>
  <wall x="6" y="19" side="north" look="slimy"/>
  <prop ref="reeds" x="4" y="21" slot="SW"/>
  <prop ref="reeds" x="6" y="19" slot="NE"/>
  <light x="7" y="24" colour="#88d8e8" radius="2" strength="1.6" height="0.6"/>
  <prop ref="lantern" x="5" y="21" slot="SW"/>
  <prop ref="chains" x="3" y="21" side="west"/>
  <prop ref="chains" x="7" y="21" side="east"/>
  <group monster="MONSTER02" x="6" y="20" nbMonsters="3" life="45" Dir="Up"/>
  <portcullis name="vestry-gate" x="7" y="20" side="east"/>
  <place name="The Well-Keepers’ Mess" x="9" y="20" facing="east"><area x="9" y="19" width="4" height="4"/></place>
  <group monster="bone_guard" x="11" y="21" nbMonsters="4" life="70" Dir="Right"><item ref="shrine_key"/></group>
  <group monster="bone_archer" x="12" y="22" nbMonsters="3" life="40" Dir="Up"><item ref="arrow" count="8"/></group>
  <prop ref="barrel" x="9" y="22" slot="SW"/>
  <prop ref="barrel" x="9" y="22" slot="NW"/>
  <prop ref="barrel" x="10" y="22" slot="SW"/>
  <prop ref="lantern" x="12" y="21" side="east"/>
  <prop ref="pier" x="10" y="21"/>
  <floor x="9" y="19" width="4" height="4" look="boards"/>
  <wall x="10" y="19" side="north" look="pipes"/>
  <wall x="11" y="19" side="north" look="pipes"/>
  <wall x="12" y="20" side="east" look="valve"/>
  <chest x="11" y="22" side="south">
    <item ref="iron_helm"/>
    <item ref="cheese"/>
    <item ref="torch"/>
  </chest>
  <lever name="mess-lever" x="12" y="18" side="east"/>
  <portcullis x="12" y="18" side="north" when="mess-lever"/>

  <!-- The sump, and the third secret. -->
  <place name="The Dregs" x="4" y="28" facing="east"><area x="3" y="27" width="8" height="4"/></place>
  <place name="sump" x="6" y="29"/>
  <place name="sump foot" x="3" y="28"/>
  <place name="sump head" x="2" y="15"/>
  <stairs x="2" y="28" look="stairs_up" to="sump head" facing="east"/>
  <stairs x="1" y="15" to="sump foot" facing="east"/>
  <floor x="3" y="27" width="8" height="4" look="water"/>
  <prop ref="pier" x="5" y="27"/>
  <prop ref="pier" x="8" y="27"/>
  <prop ref="pier" x="5" y="30"/>
  <prop ref="pier" x="8" y="30"/>
  <prop ref="reeds" x="4" y="30" slot="SW"/>
  <prop ref="reeds" x="7" y="28" slot="NE"/>
  <prop ref="reeds" x="9" y="30" slot="SE"/>
  <prop ref="mushrooms" x="10" y="27" slot="NE"/>
  <prop ref="mushrooms" x="6" y="30" slot="SW"/>
  <prop ref="bones" x="7" y="29" slot="SE"/>
  <prop ref="lantern" x="3" y="27" side="west"/>
  <wall x="6" y="27" side="north" look="culvert"/>
  <wall x="7" y="30" side="south" look="culvert"/>
  <wall x="10" y="28" side="east" look="culvert"/>
  <wall x="9" y="27" side="north" look="spout"/>
  <group monster="rat" x="9" y="28" nbMonsters="4" life="18" Dir="Left" bold="yes"/>
  <inscription x="10" y="27" side="north">
    I kept my savings dry. Stand at the flood gauge, take one step away from the stair, and feel the wall ahead.
  </inscription>
  <wall x="9" y="30" side="south" look="gauge"/>
  <button x="10" y="30" side="east" look="hidden_button"><open ref="savings-wall"/></button>
  <door name="savings-wall" x="10" y="29" side="east" secret="yes"/>
  <region x="11" y="29"><secret/></region>
  <chest x="12" y="29" side="east">
    <item ref="ring_of_embers"/>
    <item ref="scroll_of_frost_shard"/>
  </chest>

  <!-- East, a warren of loops for thieves to run in. The lever in their den shuts both of its ways out. -->
  <wall x="21" y="11" side="east" stops="nothing" look="arch"/>
  <wall x="21" y="16" side="east" stops="nothing" look="arch"/>
  <wall x="25" y="11" side="east" stops="nothing" look="arch"/>
  <wall x="27" y="15" side="south" stops="nothing" look="arch"/>
  <inscription x="23" y="11" side="north">
    Mind your pockets. They scratch once, and run, and all that they take stays in the sack.
  </inscription>
  <cresset x="24" y="10" side="north" lit="yes"/>
  <place name="The Rag Market" x="26" y="11" facing="east"><area x="26" y="9" width="5" height="4"/></place>
  <group monster="filcher" x="29" y="10" nbMonsters="2" Dir="Left" orders="wander"/>
  <group monster="filcher" x="30" y="12" Dir="Up" orders="ambush"/>
  <floor x="26" y="9" width="5" height="4" look="boards"/>
  <prop ref="pump" x="28" y="11"/>
  <prop ref="barrel" x="26" y="9" slot="NW"/>
  <prop ref="barrel" x="26" y="9" slot="NE"/>
  <prop ref="barrel" x="30" y="9" slot="NE"/>
  <prop ref="barrel" x="29" y="12" slot="SE"/>
  <prop ref="urn" x="26" y="12" slot="SW"/>
  <prop ref="urn" x="30" y="10" slot="SE"/>
  <prop ref="lantern" x="27" y="9" side="north"/>
  <prop ref="lantern" x="30" y="12" side="south"/>
  <wall x="29" y="9" side="north" look="pipes"/>
  <wall x="28" y="12" side="south" look="pipes"/>
  <wall x="30" y="10" side="east" look="crumbled"/>
  <item ref="bread" x="26" y="9" slot="SE"/>
  <place name="The Filchers’ Den" x="28" y="6" facing="north"><area x="27" y="3" width="6" height="4"/></place>
  <inscription x="28" y="8" side="east">
    Storeman: if a thief gets in, pull the lever by the door. It drops both gates, and then he has nowhere to run.
  </inscription>
  <lever name="den-lever" x="27" y="6" side="west"/>
  <portcullis x="28" y="6" side="south" when="not den-lever"/>
  <portcullis x="32" y="6" side="south" when="not den-lever"/>
  <group monster="filcher" x="30" y="3" Dir="Down" life="60"><item ref="wardens_coal"/></group>
  <group monster="filcher" x="31" y="5" nbMonsters="2" Dir="Left"/>
  <floor x="29" y="3" width="3" height="2" look="mosaic"/>
  <prop ref="pier" x="29" y="5"/>
  <prop ref="barrel" x="27" y="3" slot="NW"/>
  <prop ref="barrel" x="27" y="4" slot="SW"/>
  <prop ref="barrel" x="32" y="3" slot="NE"/>
  <prop ref="urn" x="28" y="3" slot="NW"/>
  <prop ref="urn" x="31" y="3" slot="NE"/>
  <prop ref="urn" x="32" y="4" slot="NE"/>
  <prop ref="bell" x="30" y="4"/>
  <prop ref="lantern" x="27" y="5" side="west"/>
  <prop ref="bones" x="28" y="4" slot="NE"/>
  <prop ref="rubble" x="28" y="5" slot="SW"/>
  <wall x="30" y="3" side="north" look="mosaic"/>
  <wall x="32" y="5" side="east" look="valve"/>
  <light x="30" y="3" colour="#ff9040" radius="4" strength="1.4" height="0.3"/>
  <chest x="29" y="3" side="north">
    <item ref="arrow" count="12"/>
    <item ref="healing_potion"/>
    <item ref="dagger"/>
  </chest>
  <floor x="32" y="8" height="10" look="water"/>
  <wall x="32" y="9" side="east" look="culvert"/>
  <wall x="32" y="17" side="south" look="culvert"/>
  <wall x="33" y="14" side="east" look="culvert"/>
  <wall x="32" y="12" side="west" look="pipes"/>
  <wall x="32" y="13" side="west" look="pipes"/>
  <wall x="32" y="9" side="north" stops="nothing" look="arch"/>
  <wall x="32" y="15" side="south" stops="nothing" look="arch"/>
  <prop ref="lantern" x="32" y="11" side="east"/>
  <group monster="listener" x="33" y="14" Dir="Left" orders="ambush"><item ref="cheese"/></group>
  <prop ref="bones" x="32" y="12" slot="SW"/>
  <prop ref="bones" x="32" y="16" slot="NE"/>
  <place name="The Eel Traps" x="24" y="17" facing="east"><area x="24" y="16" width="6" height="3"/></place>
  <group monster="MONSTER01" x="27" y="17" nbMonsters="2" Dir="Left" life="100"><item ref="antidote"/></group>
  <floor x="25" y="17" width="4" height="2" look="water"/>
  <prop ref="reeds" x="25" y="18" slot="SW"/>
  <prop ref="reeds" x="26" y="17" slot="NE"/>
  <prop ref="reeds" x="28" y="18" slot="SE"/>
  <prop ref="reeds" x="29" y="16" slot="NE"/>
  <prop ref="chains" x="25" y="17"/>
  <prop ref="chains" x="28" y="17"/>
  <prop ref="lantern" x="27" y="18" side="south"/>
  <wall x="25" y="16" side="north" look="spout"/>
  <wall x="26" y="18" side="south" look="spout"/>
  <wall x="28" y="16" side="north" look="culvert"/>
  <item ref="spear" x="29" y="18" slot="SE"/>
  <inscription x="24" y="18" side="south">
    For a lamp-trimmer with no runes: this winch shuts the trapdoors in the Lamp Room.
  </inscription>
  <lever name="lamp-winch" x="24" y="18" side="west"/>

  <!-- The offerings. One is in the thieves' den, and the other is as common as can be. -->
  <door x="16" y="18" side="south" key="shrine_key"/>
  <wall x="16" y="17" side="south" stops="nothing" look="arch"/>
  <place name="The Shrine of the Bell" x="16" y="20" facing="south"><area x="14" y="20" width="5" height="3"/></place>
  <inscription x="16" y="22" side="south">Two gifts, and the bell will let you by.</inscription>
  <inscription x="14" y="20" side="west">
    Give me the fire that water cannot drown. Small hands took it east.
  </inscription>
  <alcove name="fire-gift" x="14" y="21" side="west" wants="wardens_coal"/>
  <inscription x="18" y="20" side="east">
    Give me what is dumb in the hand, and speaks once where it falls, and the blind all run to hear.
  </inscription>
  <alcove name="voice-gift" x="18" y="21" side="east" wants="rock"/>
  <counter name="rung" when="fire-gift and voice-gift" to="1">
    <open ref="nursery-gate"/>
    <say>The bell swings, and makes no sound: its tongue is wrapped in rags. The gate rises.</say>
    <goal>Creep through the nursery to the Great Cresset, and light it.</goal>
  </counter>
  <item ref="rock" x="17" y="22" slot="NW" count="3"/>
  <prop ref="rubble" x="17" y="22" slot="SE"/>
  <prop ref="bell" x="16" y="21"/>
  <group monster="tomb_knight" x="16" y="22" nbMonsters="2" Dir="Up" life="120"><item ref="healing_potion"/></group>
  <floor x="14" y="20" width="5" height="3" look="mosaic"/>
  <wall x="17" y="22" side="south" look="mosaic"/>
  <wall x="14" y="22" side="south" look="mosaic"/>
  <wall x="15" y="20" side="north" look="mosaic"/>
  <ceiling x="16" y="21" look="shaft"/>
  <light x="16" y="21" colour="#88d8e8" radius="4" strength="1.3" height="0.7"/>
  <cresset x="17" y="20" side="north" lit="yes"/>
  <door name="nursery-gate" x="15" y="22" side="south"/>

  <!-- The test. Three listeners are too many to fight, and one lies in the way out. The fire's roar drives off those
       that are left. -->
  <place name="The Nursery" x="15" y="24" facing="east"><area x="14" y="24" width="11" height="5"/></place>
  <inscription x="15" y="23" side="west">
    The mothers lie beyond, and one cry brings them all. The fire is north-east. Hood, and keep a stone in your hand.
  </inscription>
  <item ref="rock" x="15" y="23" slot="SE" count="2"/>
  <group name="mothers" monster="listener" x="22" y="23" Dir="Down"/>
  <group name="mothers" monster="listener" x="17" y="28" Dir="Up"/>
  <group name="mothers" monster="listener" x="24" y="28" Dir="Left"/>
  <solution x="15" y="22" facing="south" when="rung" until="great" spare="22,23 17,28 24,28">
    hood wait:600 forward forward face:east forward forward forward forward face:south hold:any throw wait:330 face:east
    forward forward forward face:north forward forward forward forward forward face:west forward forward hood wait:90
    use
  </solution>
  <floor x="14" y="25" width="11" height="4" look="water"/>
  <floor x="14" y="24" width="9" look="boards"/>
  <prop ref="pier" x="16" y="25"/>
  <prop ref="pier" x="18" y="25"/>
  <prop ref="pier" x="20" y="25"/>
  <prop ref="pier" x="16" y="27"/>
  <prop ref="pier" x="21" y="27"/>
  <prop ref="pier" x="23" y="26"/>
  <prop ref="reeds" x="14" y="26" slot="NW"/>
  <prop ref="reeds" x="17" y="26" slot="SE"/>
  <prop ref="reeds" x="18" y="28" slot="SW"/>
  <prop ref="reeds" x="20" y="28" slot="SE"/>
  <prop ref="reeds" x="22" y="27" slot="NE"/>
  <prop ref="reeds" x="24" y="25" slot="NE"/>
  <prop ref="bones" x="17" y="24" slot="NE"/>
  <prop ref="bones" x="19" y="26" slot="SW"/>
  <prop ref="bones" x="22" y="25" slot="SE"/>
  <prop ref="bones" x="23" y="28" slot="NW"/>
  <prop ref="mushrooms" x="14" y="28" slot="SW"/>
  <prop ref="mushrooms" x="19" y="28" slot="SE"/>
  <prop ref="mushrooms" x="24" y="27" slot="NE"/>
  <prop ref="mushrooms" x="18" y="24" slot="NW"/>
  <prop ref="lantern" x="23" y="24" side="north"/>
  <light x="17" y="27" colour="#40c890" radius="5" strength="1.1" height="0.15"/>
  <light x="22" y="27" colour="#40c890" radius="5" strength="1.1" height="0.15"/>
  <wall x="15" y="28" side="south" look="culvert"/>
  <wall x="19" y="28" side="south" look="culvert"/>
  <wall x="22" y="28" side="south" look="culvert"/>
  <wall x="24" y="26" side="east" look="culvert"/>
  <wall x="14" y="25" side="west" look="spout"/>
  <wall x="24" y="24" side="east" look="spout"/>
  <wall x="22" y="24" side="north" stops="nothing" look="arch"/>
  <wall x="22" y="22" side="north" stops="nothing" look="arch"/>
  <place name="The Second Fire" x="22" y="19" facing="west"><area x="20" y="19" width="4" height="3"/></place>
  <wall x="20" y="19" side="north" stops="movement"/>
  <cresset name="great" x="20" y="19" side="west" look="great_cresset" once="yes">
    <open ref="way-down way-back"/>
    <vanish ref="mothers"/>
    <say>The second fire roars like a weir. Behind you the listeners shriek, and pour away down the culverts.</say>
    <goal>Go down to the sluices.</goal>
    <reward experience="60"/>
  </cresset>
  <inscription x="22" y="19" side="north">
    The second fire. It was not drowned: the bowl is dry, and its ash was raked out with care.
  </inscription>
  <item ref="tally_of_years" x="21" y="21" slot="SW"/>
  <floor x="20" y="19" width="4" look="mosaic"/>
  <floor x="21" y="20" width="3" height="2" look="mosaic"/>
  <wall x="21" y="20" side="west" look="mosaic"/>
  <wall x="23" y="19" side="north" look="mosaic"/>
  <wall x="23" y="21" side="south" look="mosaic"/>
  <light x="20" y="19" colour="#ff7040" radius="4" strength="1.8" height="0.5"/>
  <portcullis name="way-back" x="21" y="19" side="north"/>
  <portcullis name="way-down" x="23" y="20" side="east"/>
  <place name="from_below" x="25" y="20"/>
  <wall x="24" y="20" side="north" look="pipes"/>
  <prop ref="lantern" x="25" y="20" side="south"/>
  <stairs x="26" y="20" level="sluices" to="from_above"/>
</level>
