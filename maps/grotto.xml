<!-- Darkness and watching. A wall that opens only in the dark leads to the mere. Its west wing is about weepers and its
     east wing about snuffers, in either order, and the last hall has both. Most statues are only statues: a live one
     starts in a pool. An obstacle is a statue that leaves unseen. Every pit drops to the Roots. -->
<level format="1" name="The Grotto" theme="grotto" goal="Find a way down through the caves to the third Great Cresset.">
  <grid>
    ########################################
    ###.####################################
    ###.############...#####################
    ##....#########.....####################
    #.....##.#.#.#.......###################
    #....................###########....####
    ##...###.#.#.#.......##########......###
    ################...############......###
    #################.##############....####
    #################....############.######
    ######....##########.#####.....##.######
    ####.............###.###...###....######
    #.##........####.#.....#.####......#####
    #...........####.........###........####
    ####................................####
    #####.....#####...........###......###.#
    ######.######.............######.#####.#
    ######.######.##.........#######.#####.#
    #####...#####.##.#.....#.####..........#
    ###.......#....###.#.###.###..........##
    ##........#....#...#.##...#.....########
    ###.......#....#####.##...#.....########
    ###.......##.#######.##..##.....########
    ####......##.#####....##.#......########
    #####........####.....##.####.##########
    #################.....##.......#########
    #################.....#####....#########
    #################.....##################
    #################.....##################
    ######...#########...###################
    ####......#########.####################
    ###........########.####################
    ####.......######.....##################
    #####....######.........####..##########
    ######.######...................########
    #####...#######.........###...##########
    ################.......#################
    ##################...###################
    ########################################
  </grid>
  <start x="3" y="2" facing="south"/>

  <!-- A place to rest, and the first of the runaway's pages. -->
  <place name="from_above" x="3" y="2" facing="south"/>
  <stairs x="3" y="1" look="stairs_up" level="sluices" to="from_below"/>
  <place name="The Runaways’ Camp" x="4" y="4" facing="west"><area x="1" y="3" width="5" height="4"/></place>
  <cresset x="1" y="4" side="west" lit="yes"/>
  <inscription x="3" y="6" side="south">
    If they drew your name and you ran, you are welcome here. Eat. Sleep. Do not ask who was drawn instead.
  </inscription>
  <item ref="runaways_first_page" x="3" y="4" slot="SE"/>
  <chest x="1" y="5" side="west">
    <item ref="torch"/>
    <item ref="lamp_oil"/>
    <item ref="bread"/>
  </chest>
  <floor x="1" y="4" width="2" height="2" look="boards"/>
  <wall x="2" y="3" side="north" look="shoring"/>
  <wall x="1" y="4" side="north" look="shoring"/>
  <wall x="1" y="5" side="south" look="shoring"/>
  <wall x="4" y="6" side="south" look="shoring"/>
  <wall x="5" y="3" side="east" look="flowstone"/>
  <prop ref="barrel" x="2" y="6" slot="SW"/>
  <prop ref="urn" x="4" y="6" slot="SE"/>
  <prop ref="stalactites" x="5" y="3" slot="NE"/>
  <prop ref="stalactites" x="4" y="5" slot="SE"/>
  <prop ref="glowcaps" x="5" y="3" slot="SE"/>
  <prop ref="barrel" x="1" y="4" slot="NE"/>
  <prop ref="barrel" x="2" y="6" slot="NW"/>
  <prop ref="rubble" x="3" y="5" slot="SW"/>
  <prop ref="roots" x="2" y="5" slot="NE"/>
  <prop ref="mourner" x="2" y="3" facing="south"/>
  <wall x="3" y="2" side="south" stops="nothing" look="arch"/>
  <wall x="6" y="5" side="east" stops="nothing" look="arch"/>

  <!-- Six statues. The one in a pool is a weeper, which comes after the party once the lamps are out. -->
  <place name="The Welcome" x="7" y="5" facing="east"><area x="7" y="4" width="7" height="3"/></place>
  <inscription x="7" y="5" side="north">
    Those on dry ground are finished. Those that stand in pools still walk, but never while you look. Use a hammer.
  </inscription>
  <prop ref="mourner" x="8" y="4" dy="0.42" facing="west"/>
  <prop ref="mourner" x="10" y="4" dy="0.42" facing="west"/>
  <prop ref="mourner" x="12" y="4" dy="0.42" facing="west"/>
  <prop ref="mourner" x="8" y="6" dy="-0.42" facing="west"/>
  <prop ref="mourner" x="10" y="6" dy="-0.42" facing="west"/>
  <floor x="12" y="6" look="pool"/>
  <group monster="weeper" x="12" y="6" Dir="north" when="benighted"><waypoint x="17" y="6"/></group>
  <light x="9" y="5" colour="#90a8e0" radius="3" strength="1.1" height="0.6"/>
  <light x="11" y="5" colour="#90a8e0" radius="3" strength="1.1" height="0.6"/>
  <ceiling x="7" y="5" width="7" look="glowworms"/>
  <wall x="13" y="5" side="east" stops="nothing" look="arch"/>

  <!-- Puzzle (light): the way on is there only while all three lamps are out. With each, a statue goes. -->
  <place name="The Painted Cave" x="17" y="6" facing="north"><area x="14" y="2" width="7" height="6"/></place>
  <region x="14" y="4" height="3" once="yes"><goal>Find the runaways’ way out of the Painted Cave.</goal></region>
  <inscription x="16" y="7" side="south">
    We have had enough of fire. Our door will not show itself to any lamp. Hood your torch, and pinch them out.
  </inscription>
  <cresset name="west-lamp" x="16" y="2" side="west" lit="yes"/>
  <cresset name="east-lamp" x="18" y="2" side="east" lit="yes"/>
  <cresset name="last-lamp" x="20" y="5" side="east" lit="yes"/>
  <wire name="dark" when="not west-lamp and not east-lamp and not last-lamp"/>
  <counter name="benighted" when="dark" to="1">
    <say>Part of the south wall was only a shadow. Back the way you came, stone drags on stone.</say>
    <goal>Follow the runaways down. Look behind you.</goal>
  </counter>
  <region name="shy-passage" x="17" y="8" height="2"/>
  <door x="17" y="7" side="south" secret="yes" when="dark or shy-passage"/>
  <obstacle x="19" y="3" look="watcher" life="400" when="not west-lamp"/>
  <obstacle x="15" y="3" look="watcher" life="400" when="not east-lamp"/>
  <obstacle x="14" y="6" look="watcher" life="400" when="not last-lamp"/>
  <wall x="17" y="2" side="north" look="painting"/>
  <wall x="20" y="6" side="east" look="painting"/>
  <wall x="16" y="2" side="north" look="flowstone"/>
  <wall x="18" y="2" side="north" look="flowstone"/>
  <wall x="14" y="4" side="north" look="fossil"/>
  <wall x="19" y="6" side="south" look="fossil"/>
  <floor x="17" y="7" look="ring"/>
  <prop ref="stalactites" x="15" y="5" slot="NW"/>
  <prop ref="stalactites" x="19" y="5" slot="SE"/>
  <prop ref="stalactites" x="18" y="7" slot="SE"/>
  <prop ref="stalagmite" x="20" y="4"/>
  <prop ref="column" x="16" y="4"/>
  <prop ref="column" x="18" y="4"/>
  <floor x="17" y="3" look="ring"/>
  <prop ref="rubble" x="15" y="6" slot="SE"/>
  <wall x="17" y="9" side="south" look="fungus"/>
  <wall x="20" y="9" side="east" look="fungus"/>
  <prop ref="glowcaps" x="17" y="9" slot="SW"/>
  <prop ref="glowcaps" x="20" y="9" slot="NE"/>
  <prop ref="roots" x="19" y="9" slot="NW"/>
  <prop ref="roots" x="20" y="10" slot="SE"/>
  <wall x="20" y="11" side="south" stops="nothing" look="arch"/>

  <!-- The middle cave, with a crystal to steer by. One of its statues is never twice in the same place. -->
  <place name="The Still Mere" x="20" y="12" facing="south"><area x="15" y="12" width="11" height="7"/></place>
  <region x="18" y="12" width="5" once="yes">
    <goal>Raise the two gates south of the mere. One winch is west, past the garden, and one east, past the rift.</goal>
  </region>
  <floor x="19" y="14" width="3" height="3" look="pool"/>
  <floor x="18" y="15" look="pool"/>
  <floor x="22" y="15" look="pool"/>
  <floor x="23" y="13" look="pool"/>
  <floor x="20" y="15" look="crystals"/>
  <ceiling x="17" y="13" width="7" height="5" look="glowworms"/>
  <prop ref="crystal" x="20" y="15"/>
  <prop ref="mourner" x="18" y="14" facing="east"/>
  <prop ref="mourner" x="22" y="14" facing="west"/>
  <prop ref="mourner" x="18" y="16" facing="east"/>
  <prop ref="mourner" x="22" y="16" facing="west"/>
  <prop ref="column" x="17" y="13"/>
  <prop ref="column" x="23" y="17"/>
  <prop ref="column" x="15" y="15"/>
  <prop ref="column" x="25" y="15"/>
  <prop ref="column" x="19" y="13"/>
  <prop ref="column" x="21" y="13"/>
  <prop ref="stalactites" x="21" y="16" slot="NE"/>
  <prop ref="stalactites" x="24" y="14" slot="SE"/>
  <prop ref="stalactites" x="16" y="16" slot="NW"/>
  <prop ref="stalactites" x="22" y="12" slot="NE"/>
  <prop ref="glowcaps" x="15" y="14" slot="NW"/>
  <prop ref="glowcaps" x="16" y="17" slot="SW"/>
  <wall x="18" y="12" side="north" look="flowstone"/>
  <wall x="22" y="12" side="north" look="flowstone"/>
  <wall x="22" y="18" side="south" look="flowstone"/>
  <wall x="17" y="17" side="south" look="flowstone"/>
  <wall x="15" y="14" side="north" look="fungus"/>
  <wall x="16" y="13" side="west" look="fungus"/>
  <wall x="25" y="14" side="north" look="crystals"/>
  <wall x="24" y="13" side="east" look="crystals"/>
  <wall x="25" y="16" side="east" look="crystals"/>
  <light x="20" y="13" colour="#58b8d8" radius="4" strength="1" height="0.65"/>
  <light x="20" y="17" colour="#58b8d8" radius="4" strength="1" height="0.65"/>
  <group monster="weeper" x="23" y="13" Dir="west" orders="wander"/>
  <cresset name="mere-fire" x="19" y="18" side="south" lit="yes"/>
  <inscription x="21" y="18" side="south">
    Two gates, and a winch for each, so that none of us can go down to the others alone, on a bad night.
  </inscription>
  <portcullis x="20" y="18" side="south" when="west-winch"/>
  <portcullis x="20" y="19" side="south" when="east-winch"/>
  <wire when="west-winch and east-winch" once="yes">
    <say>Far off, the second gate rattles up. Something below it stops crying, to listen.</say>
    <goal>Go south from the mere, and find the way down.</goal>
  </wire>
  <group monster="acolyte" x="20" y="22" nbMonsters="4" Dir="north" when="west-winch and east-winch">
    <waypoint x="20" y="17"/>
    <item ref="mana_potion"/>
  </group>

  <!-- Secret: clue is the lamplighter's note. The fire by the mere hides a door. -->
  <region name="hoard" x="16" y="19" width="3" height="2"/>
  <door x="18" y="18" side="south" secret="yes" when="not mere-fire or hoard"/>
  <region x="18" y="20"><secret/></region>
  <chest x="16" y="20" side="west">
    <item ref="moth_amulet"/>
    <item ref="scroll_of_flare"/>
    <item ref="mana_potion"/>
  </chest>
  <wall x="17" y="20" side="south" look="crystals"/>
  <prop ref="glowcaps" x="17" y="20" slot="NW"/>

  <!-- West. The second way in is blocked by a stalagmite that breaks, and comes out behind the scorpions. -->
  <wall x="14" y="14" side="east" stops="nothing" look="arch"/>
  <wall x="11" y="14" side="east" stops="nothing" look="arch"/>
  <wall x="16" y="12" side="south" stops="nothing" look="arch"/>
  <prop ref="roots" x="15" y="11" slot="NE"/>
  <prop ref="roots" x="14" y="11" slot="SW"/>
  <prop ref="roots" x="13" y="14" slot="NW"/>
  <obstacle x="12" y="11" look="brittle_stalagmite" life="20"/>
  <rock x="12" y="11" width="5" look="roots"/>
  <place name="The Pale Garden" x="10" y="13" facing="west"><area x="3" y="10" width="9" height="6"/></place>
  <floor x="4" y="10" width="8" height="6" look="mossy"/>
  <prop ref="giant_fungus" x="8" y="12"/>
  <prop ref="giant_fungus" x="5" y="11"/>
  <prop ref="giant_fungus" x="7" y="15"/>
  <prop ref="giant_fungus" x="9" y="10"/>
  <prop ref="glowcaps" x="10" y="14" slot="SW"/>
  <prop ref="glowcaps" x="4" y="14" slot="SW"/>
  <prop ref="glowcaps" x="6" y="10" slot="NW"/>
  <prop ref="glowcaps" x="6" y="13" slot="NE"/>
  <prop ref="glowcaps" x="11" y="12" slot="NE"/>
  <prop ref="mourner" x="5" y="15" facing="north"/>
  <prop ref="glowcaps" x="9" y="12" slot="SW"/>
  <prop ref="glowcaps" x="8" y="14" slot="NW"/>
  <prop ref="glowcaps" x="7" y="13" slot="SW"/>
  <prop ref="roots" x="7" y="11" slot="NE"/>
  <prop ref="roots" x="9" y="13" slot="SW"/>
  <wall x="7" y="10" side="north" look="fungus"/>
  <wall x="8" y="10" side="north" look="fungus"/>
  <wall x="4" y="11" side="west" look="fungus"/>
  <wall x="4" y="14" side="south" look="fungus"/>
  <wall x="9" y="15" side="south" look="fungus"/>
  <wall x="10" y="14" side="south" look="fungus"/>
  <wall x="4" y="12" side="west" look="fungus"/>
  <group monster="MONSTER01" x="9" y="14" nbMonsters="2" life="145" Dir="east"><item ref="antidote"/></group>
  <group monster="MONSTER02" x="6" y="11" nbMonsters="4" life="70" Dir="south"/>
  <item ref="glowcap" x="7" y="10" slot="NE"/>
  <item ref="glowcap" x="4" y="11" slot="SW"/>
  <item ref="glowcap" x="8" y="15" slot="SW"/>

  <!-- Secret: clue is the inscription by the ring. The party must stand in it for five seconds. -->
  <inscription x="3" y="13" side="north">Stand in the ring as we stand, and count five.</inscription>
  <floor x="4" y="13" look="ring"/>
  <region name="ring" x="4" y="13" after="5" if="ring" once="yes">
    <open ref="ring-wall"/>
    <say>For a moment you can’t feel your feet. The west wall takes you for one of its own.</say>
  </region>
  <door name="ring-wall" x="3" y="13" side="west" secret="yes"/>
  <region x="1" y="13"><secret/></region>
  <chest x="1" y="12" side="north">
    <item ref="shadow_cloak"/>
    <item ref="healing_potion"/>
  </chest>
  <wall x="1" y="13" side="west" look="fungus"/>
  <prop ref="glowcaps" x="1" y="13" slot="SW"/>

  <!-- Puzzle (luring): a weeper is let on to the plate by looking away, and held there by watching it while the party
       backs through the gate. Another steps out if it is broken. -->
  <inscription x="6" y="16" side="east">
    Only stone is heavy enough for the plate. Look away, and she comes. Look, and she stays. Do not turn to find the
    gate.
  </inscription>
  <door x="6" y="17" side="south"/>
  <place name="The Long Watch" x="7" y="20" facing="west"><area x="3" y="18" width="7" height="6"/></place>
  <region name="vigil" x="2" y="19" width="8" height="5"/>
  <plate name="kneeler" x="5" y="20" party="no" items="no"/>
  <portcullis x="8" y="23" side="south" when="kneeler or vigil-lever"/>
  <lever name="vigil-lever" x="9" y="24" side="south"/>
  <region name="past-gate" x="5" y="24" width="5"/>
  <counter name="outstared" when="past-gate" to="1"><reward experience="40"/></counter>
  <group name="sister" monster="weeper" x="2" y="20" Dir="east" when="vigil or past-gate"/>
  <lair when="dead(sister) and not west-return" total="1000" every="12">
    <group monster="weeper" x="2" y="20" Dir="east"/>
  </lair>
  <solution x="6" y="18" facing="south" until="outstared" spare="2,20">
    forward forward face:west back back wait:120 face:south await:kneeler face:west wait:60 left left left left
  </solution>
  <inscription x="9" y="20" side="east">She is behind you.</inscription>
  <wall x="5" y="23" side="south" stops="movement"/>
  <wall x="6" y="23" side="south" stops="movement"/>
  <wall x="7" y="23" side="south" stops="movement"/>
  <wall x="9" y="23" side="south" stops="movement"/>
  <floor x="2" y="20" look="pool"/>
  <prop ref="column" x="4" y="23"/>
  <prop ref="column" x="7" y="18"/>
  <prop ref="mourner" x="3" y="19" facing="east"/>
  <prop ref="mourner" x="3" y="21" facing="east"/>
  <prop ref="mourner" x="3" y="22" facing="east"/>
  <prop ref="mourner" x="5" y="18" facing="south"/>
  <prop ref="glowcaps" x="4" y="19" slot="NW"/>
  <prop ref="glowcaps" x="4" y="22" slot="SW"/>
  <prop ref="glowcaps" x="7" y="19" slot="NE"/>
  <prop ref="glowcaps" x="6" y="22" slot="SW"/>
  <floor x="3" y="20" width="2" look="mossy"/>
  <floor x="6" y="20" width="2" look="mossy"/>
  <prop ref="stalactites" x="6" y="19" slot="SW"/>
  <prop ref="stalactites" x="4" y="21" slot="SE"/>
  <prop ref="stalactites" x="7" y="21" slot="SE"/>
  <wall x="2" y="20" side="west" look="crystals"/>
  <wall x="3" y="21" side="west" look="flowstone"/>
  <wall x="9" y="22" side="east" look="flowstone"/>
  <wall x="4" y="19" side="north" look="flowstone"/>
  <wall x="6" y="24" side="south" look="painting"/>
  <light x="5" y="20" colour="#b8d0ff" radius="4" strength="2" height="0.65"/>
  <light x="3" y="20" colour="#b8d0ff" radius="2.5" strength="1.6" height="0.3"/>
  <light x="8" y="24" colour="#80f0a8" radius="3" strength="1.2" height="0.3"/>
  <prop ref="glowcaps" x="5" y="24" slot="SW"/>
  <prop ref="glowcaps" x="12" y="24" slot="SE"/>
  <item ref="runaways_second_page" x="7" y="24" slot="SE"/>

  <!-- Those who were sent to fetch the runaways back. Their gate is the short way home. -->
  <door x="12" y="22" side="north" look="wooden_door"/>
  <place name="The Searchers’ Post" x="12" y="21" facing="north"><area x="11" y="19" width="4" height="3"/></place>
  <group monster="bone_guard" x="12" y="19" nbMonsters="4" life="105" Dir="south"><item ref="searchers_report"/></group>
  <group monster="bone_archer" x="14" y="20" nbMonsters="3" life="70" Dir="west"><item ref="arrow" count="10"/></group>
  <lever name="west-winch" x="11" y="19" side="north" once="yes">
    <open ref="west-return"/>
    <say>A chain runs away through the rock, towards the mere.</say>
  </lever>
  <portcullis name="west-return" x="14" y="16" side="east"/>
  <chest x="14" y="21" side="south">
    <item ref="scale_coat"/>
    <item ref="bolt" count="10"/>
    <item ref="healing_potion"/>
  </chest>
  <cresset x="11" y="20" side="west" lit="yes"/>
  <floor x="11" y="19" width="4" height="3" look="boards"/>
  <floor x="13" y="16" height="3" look="boards"/>
  <wall x="12" y="19" side="north" look="shoring"/>
  <wall x="14" y="19" side="east" look="shoring"/>
  <wall x="14" y="20" side="east" look="shoring"/>
  <wall x="11" y="21" side="west" look="shoring"/>
  <wall x="13" y="16" side="north" look="shoring"/>
  <prop ref="barrel" x="14" y="19" slot="NE"/>
  <prop ref="barrel" x="11" y="21" slot="SW"/>
  <prop ref="chains" x="13" y="19" slot="NW"/>
  <prop ref="chains" x="14" y="20" side="east"/>

  <!-- East. Snuffers put out the acolytes' lamp as the party comes in. A crawl to the north leads round behind. -->
  <wall x="25" y="14" side="east" stops="nothing" look="arch"/>
  <wall x="27" y="14" side="east" stops="nothing" look="arch"/>
  <wall x="24" y="12" side="south" stops="nothing" look="arch"/>
  <wall x="30" y="10" side="south" stops="nothing" look="arch"/>
  <region name="geode-mouth" x="26" y="10" height="5"/>
  <counter name="stirred" when="geode-mouth" to="1"/>
  <inscription x="26" y="14" side="north">
    The moths are its breath. They go to a fire before anything, even you. With no fire left, they come for your torch.
  </inscription>
  <place name="The Geode" x="28" y="14" facing="east"><area x="28" y="11" width="8" height="5"/></place>
  <cresset x="29" y="15" side="south" lit="yes"/>
  <group monster="snuffer" x="34" y="12" nbMonsters="3" Dir="west" when="stirred"/>
  <group monster="acolyte" x="32" y="14" nbMonsters="2" Dir="west"><item ref="eye_salve"/></group>
  <prop ref="crystal" x="31" y="13"/>
  <prop ref="crystal" x="35" y="14"/>
  <prop ref="crystal" x="29" y="12"/>
  <floor x="30" y="14" look="crystals"/>
  <floor x="32" y="12" look="crystals"/>
  <floor x="33" y="14" look="crystals"/>
  <floor x="34" y="13" look="crystals"/>
  <floor x="31" y="15" look="crystals"/>
  <floor x="28" y="10" look="crystals"/>
  <floor x="25" y="11" look="crystals"/>
  <wall x="31" y="11" side="north" look="crystals"/>
  <wall x="32" y="11" side="north" look="crystals"/>
  <wall x="35" y="13" side="east" look="crystals"/>
  <wall x="34" y="15" side="south" look="crystals"/>
  <wall x="28" y="13" side="north" look="crystals"/>
  <wall x="30" y="15" side="south" look="crystals"/>
  <wall x="34" y="12" side="east" look="crystals"/>
  <wall x="26" y="10" side="north" look="crystals"/>
  <rock x="28" y="11" width="8" height="5" look="veined"/>
  <prop ref="stalactites" x="33" y="13" slot="NW"/>
  <prop ref="stalactites" x="30" y="12" slot="SE"/>
  <item ref="throwing_axe" x="35" y="13" slot="NE" count="3"/>

  <!-- Too many to fight at once. Fire in the far cresset draws them off the chest, and a hooded party is not seen. -->
  <inscription x="33" y="10" side="east">
    The roost. Go hooded, and keep to the east wall. If they stir, throw fire at the lamp, and be quick.
  </inscription>
  <wall x="33" y="9" side="north" stops="nothing" look="arch"/>
  <place name="The Roost" x="33" y="8" facing="north"><area x="31" y="5" width="6" height="4"/></place>
  <cresset x="31" y="7" side="west"/>
  <group monster="snuffer" x="32" y="5" nbMonsters="4" Dir="west"/>
  <group monster="snuffer" x="33" y="6" nbMonsters="3" Dir="west"/>
  <chest x="35" y="5" side="north">
    <item ref="scroll_of_veil"/>
    <item ref="fire_flask"/>
    <item ref="fire_flask"/>
  </chest>
  <ceiling x="31" y="5" width="6" height="4" look="roots"/>
  <prop ref="roots" x="32" y="7" slot="NW"/>
  <prop ref="roots" x="34" y="6" slot="NE"/>
  <prop ref="roots" x="35" y="7" slot="SE"/>
  <prop ref="roots" x="34" y="5" slot="NW"/>
  <prop ref="roots" x="31" y="6" slot="NE"/>
  <prop ref="bones" x="34" y="7" slot="SW"/>
  <prop ref="bones" x="32" y="8" slot="SW"/>
  <prop ref="bones" x="36" y="6" slot="NE"/>
  <rock x="31" y="5" width="6" height="4" look="roots"/>
  <light x="34" y="6" colour="#c86088" radius="4" strength="1.1" height="0.15"/>

  <!-- Puzzle (light): the bridge comes when a lamp that no spell can reach goes out. A snuffer seeks a fire within ten
       steps, so two more fires lead it there. Another hatches if it is killed. -->
  <door x="32" y="16" side="south"/>
  <place name="The Lamplighter’s Walk" x="36" y="18" facing="west"><area x="28" y="18" width="10" height="2"/></place>
  <inscription x="32" y="19" side="south">
    The bridge is shy of the far lamp, and no hand can reach it. Wings can. Spare the moth, and lay it a trail of fires.
  </inscription>
  <cresset name="first-bait" x="36" y="19" side="south"/>
  <cresset name="second-bait" x="30" y="18" side="north"/>
  <cresset name="far-lamp" x="26" y="23" side="west" lit="yes"/>
  <counter name="bridged" when="not far-lamp" to="1">
    <say>The far lamp dies under its wings. There are planks across the rift, and perhaps there always were.</say>
    <reward experience="40"/>
  </counter>
  <group name="moth" monster="snuffer" x="38" y="15" Dir="south"/>
  <lair when="dead(moth) and not bridged" total="1000" every="10">
    <group monster="snuffer" x="38" y="15" Dir="south"/>
  </lair>
  <solution x="30" y="18" facing="north" until="bridged" spare="38,15">
    use goto:36,19 face:south use hood left await:bridged
  </solution>
  <prop ref="column" x="34" y="19"/>
  <prop ref="column" x="28" y="19"/>
  <prop ref="stalactites" x="35" y="18" slot="NW"/>
  <prop ref="stalactites" x="32" y="18" slot="SW"/>
  <prop ref="stalactites" x="30" y="19" slot="SE"/>
  <prop ref="mushrooms" x="33" y="19" slot="SE"/>
  <prop ref="mushrooms" x="31" y="18" slot="NE"/>
  <prop ref="mushrooms" x="29" y="18" slot="NW"/>
  <prop ref="mushrooms" x="35" y="19" slot="SW"/>
  <floor x="36" y="19" look="ring"/>
  <floor x="30" y="18" look="ring"/>
  <prop ref="roots" x="38" y="17" slot="NW"/>
  <prop ref="roots" x="38" y="16" slot="NE"/>
  <prop ref="roots" x="37" y="18" slot="NE"/>
  <prop ref="bones" x="38" y="18" slot="SE"/>
  <wall x="33" y="18" side="north" look="fossil"/>
  <wall x="35" y="18" side="north" look="fossil"/>
  <wall x="31" y="18" side="north" look="fossil"/>
  <wall x="29" y="18" side="west" look="flowstone"/>
  <wall x="37" y="19" side="east" look="flowstone"/>
  <ceiling x="29" y="18" width="9" height="2" look="glowworms"/>
  <light x="38" y="17" colour="#c86088" radius="3" strength="1.4" height="0.3"/>
  <place name="The Rift" x="31" y="20" facing="west"><area x="27" y="20" width="5" height="4"/></place>
  <pit x="27" y="21" look="rift" to="roots"/>
  <pit x="28" y="21" look="rift" to="roots"/>
  <pit x="30" y="21" look="rift" to="roots"/>
  <pit x="31" y="21" look="rift" to="roots"/>
  <pit x="27" y="22" look="rift" to="roots"/>
  <pit x="28" y="22" look="rift" to="roots"/>
  <pit x="30" y="22" look="rift" to="roots"/>
  <pit x="31" y="22" look="rift" to="roots"/>
  <pit x="29" y="21" look="rift" to="roots" when="not bridged"/>
  <pit x="29" y="22" look="rift" to="roots" when="not bridged"/>
  <prop ref="stalactites" x="28" y="21" slot="NW"/>
  <prop ref="stalactites" x="30" y="22" slot="SE"/>
  <prop ref="stalactites" x="31" y="21" slot="NE"/>
  <prop ref="mourner" x="31" y="23" facing="north"/>
  <wall x="28" y="23" side="south" look="flowstone"/>
  <wall x="30" y="23" side="south" look="flowstone"/>
  <wall x="29" y="23" side="south" stops="nothing" look="arch"/>
  <light x="29" y="22" colour="#58b8d8" radius="4" strength="1.6" height="0.6"/>
  <light x="31" y="23" colour="#80f0a8" radius="2" strength="1.2" height="0.2"/>

  <place name="The Oil Store" x="29" y="25" facing="south"><area x="27" y="25" width="4" height="2"/></place>
  <lever name="east-winch" x="29" y="26" side="south" once="yes">
    <open ref="east-return"/>
    <say>A chain runs away through the rock, towards the mere.</say>
  </lever>
  <portcullis name="east-return" x="24" y="18" side="north"/>
  <item ref="lamplighters_note" x="28" y="26" slot="SE"/>
  <alcove x="30" y="25" side="east">
    <item ref="lamp_oil"/>
    <item ref="eye_salve"/>
    <item ref="torch"/>
  </alcove>
  <group monster="filcher" x="27" y="26" nbMonsters="2" life="65" Dir="east" orders="ambush"/>
  <floor x="27" y="25" width="4" height="2" look="boards"/>
  <wall x="28" y="26" side="south" look="shoring"/>
  <wall x="30" y="26" side="south" look="shoring"/>
  <wall x="27" y="26" side="west" look="shoring"/>
  <prop ref="urn" x="30" y="26" slot="SE"/>
  <prop ref="urn" x="30" y="26" slot="NE"/>
  <prop ref="urn" x="27" y="26" slot="SW"/>
  <prop ref="barrel" x="28" y="25" slot="NW"/>
  <prop ref="glowcaps" x="30" y="26" slot="SW"/>
  <prop ref="glowcaps" x="24" y="25" slot="SW"/>
  <place name="The Drip" x="24" y="23" facing="north"><area x="23" y="20" width="3" height="3"/></place>
  <group monster="listener" x="25" y="20" nbMonsters="2" life="235" Dir="west"><item ref="healing_potion"/></group>
  <rock x="23" y="20" width="3" height="3" look="flowstone"/>
  <prop ref="stalagmite" x="23" y="21"/>
  <prop ref="stalactites" x="24" y="21" slot="NE"/>
  <prop ref="stalactites" x="24" y="20" slot="NW"/>
  <prop ref="stalactites" x="23" y="22" slot="SW"/>
  <prop ref="mushrooms" x="25" y="21" slot="SE"/>
  <prop ref="mushrooms" x="23" y="20" slot="NW"/>

  <!-- Puzzle (observation): the boards are all alike, and bear weight only under the glow-worms. -->
  <wall x="20" y="22" side="south" stops="nothing" look="arch"/>
  <inscription x="20" y="21" side="east">
    Roots have rotted the boards. The little lights keep to the sound ones. Walk with your head up.
  </inscription>
  <place name="The False Sky" x="20" y="23" facing="south"><area x="17" y="23" width="5" height="7"/></place>
  <floor x="17" y="24" width="5" height="5" look="boards"/>
  <ceiling x="17" y="23" width="5" height="7" look="roots"/>
  <ceiling x="20" y="23" look="glowworms"/>
  <ceiling x="21" y="23" height="3" look="glowworms"/>
  <ceiling x="20" y="25" look="glowworms"/>
  <ceiling x="19" y="25" look="glowworms"/>
  <ceiling x="18" y="25" height="3" look="glowworms"/>
  <ceiling x="19" y="27" look="glowworms"/>
  <ceiling x="20" y="27" height="3" look="glowworms"/>
  <ceiling x="19" y="29" look="glowworms"/>
  <pit x="17" y="24" look="none" to="roots" harm="3"/>
  <pit x="18" y="24" look="none" to="roots" harm="3"/>
  <pit x="19" y="24" look="none" to="roots" harm="3"/>
  <pit x="20" y="24" look="none" to="roots" harm="3"/>
  <pit x="17" y="25" look="none" to="roots" harm="3"/>
  <pit x="17" y="26" look="none" to="roots" harm="3"/>
  <pit x="19" y="26" look="none" to="roots" harm="3"/>
  <pit x="20" y="26" look="none" to="roots" harm="3"/>
  <pit x="21" y="26" look="none" to="roots" harm="3"/>
  <pit x="17" y="27" look="none" to="roots" harm="3"/>
  <pit x="21" y="27" look="none" to="roots" harm="3"/>
  <pit x="17" y="28" look="none" to="roots" harm="3"/>
  <pit x="18" y="28" look="none" to="roots" harm="3"/>
  <pit x="19" y="28" look="none" to="roots" harm="3"/>
  <pit x="21" y="28" look="none" to="roots" harm="3"/>
  <light x="21" y="24" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="21" y="25" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="20" y="25" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="19" y="25" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="18" y="25" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="18" y="26" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="18" y="27" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="19" y="27" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="20" y="27" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <light x="20" y="28" colour="#58e0f0" radius="1.2" strength="1.5" height="0.62"/>
  <prop ref="roots" x="17" y="24" slot="NW"/>
  <prop ref="roots" x="19" y="24" slot="SE"/>
  <prop ref="roots" x="17" y="26" slot="SW"/>
  <prop ref="roots" x="19" y="26" slot="NE"/>
  <prop ref="roots" x="21" y="26" slot="SE"/>
  <prop ref="roots" x="21" y="28" slot="NE"/>
  <prop ref="roots" x="18" y="28" slot="SW"/>
  <prop ref="glowcaps" x="18" y="29" slot="SW"/>
  <wall x="19" y="29" side="south" stops="nothing" look="arch"/>
  <cresset x="19" y="30" side="west" lit="yes"/>

  <!-- Under every pit, with stairs back to the mere. -->
  <place name="The Roots" x="4" y="31" facing="east"><area x="4" y="29" width="7" height="5"/></place>
  <place name="roots" x="7" y="31"/>
  <place name="roots head" x="16" y="17"/>
  <stairs x="3" y="31" look="stairs_up" to="roots head" facing="north"/>
  <stairs x="16" y="18" to="The Roots"/>
  <ceiling x="4" y="29" width="7" height="5" look="roots"/>
  <rock x="4" y="29" width="7" height="4" look="roots"/>
  <prop ref="roots" x="5" y="30" slot="NE"/>
  <prop ref="roots" x="6" y="31" slot="SW"/>
  <prop ref="roots" x="8" y="30" slot="NW"/>
  <prop ref="roots" x="9" y="32" slot="NE"/>
  <prop ref="roots" x="7" y="32" slot="SE"/>
  <prop ref="roots" x="8" y="31" slot="NE"/>
  <prop ref="bones" x="7" y="31" slot="SE"/>
  <prop ref="bones" x="9" y="30" slot="NE"/>
  <prop ref="rubble" x="6" y="30" slot="SW"/>
  <prop ref="rubble" x="8" y="32" slot="SW"/>
  <prop ref="mushrooms" x="7" y="29" slot="NW"/>
  <prop ref="mushrooms" x="10" y="31" slot="NE"/>
  <prop ref="mushrooms" x="4" y="32" slot="SW"/>
  <prop ref="mushrooms" x="8" y="33" slot="SE"/>
  <group monster="rat" x="9" y="31" nbMonsters="4" life="50" Dir="west" bold="yes"/>
  <item ref="arrow" x="8" y="29" slot="NE" count="6"/>

  <!-- Secret: clue is the statue that walks at a blank wall, and the words about her. -->
  <inscription x="7" y="33" side="south">
    Ysolde knew a way through the rock. She was two steps from it when I called her name, and looked.
  </inscription>
  <prop ref="mourner" x="6" y="32" facing="south"/>
  <wall x="6" y="33" side="south" stops="sight"/>
  <region x="6" y="34"><secret/></region>
  <chest x="6" y="35" side="south">
    <item ref="war_hammer"/>
    <item ref="fire_flask"/>
  </chest>
  <prop ref="crystal" x="5" y="35"/>
  <wall x="7" y="35" side="east" look="fossil"/>

  <!-- The test. Taking the key wakes the three that stand in pools, and lets in snuffers, to draw the eye.
       A party that has looked at the floor can break them first, and a hooded one can creep out. -->
  <door x="19" y="31" side="south"/>
  <place name="The Unburnt" x="19" y="32" facing="south"><area x="15" y="32" width="9" height="6"/></place>
  <region x="19" y="32" once="yes">
    <say>The crying stops.</say>
    <goal>Take the crystal key, and leave by the east door. Mind those that stand in pools.</goal>
  </region>
  <prize name="key" ref="crystal_key" x="19" y="36">
    <open ref="moth-wall"/>
    <say>Behind you, wet feet on stone. In the west wall, wings.</say>
    <goal>Unlock the east door, and go down to the chasm.</goal>
  </prize>
  <prop ref="mourner" x="19" y="37" facing="north"/>
  <prop ref="mourner" x="18" y="33" facing="east"/>
  <prop ref="mourner" x="20" y="33" facing="west"/>
  <prop ref="mourner" x="18" y="35" facing="north"/>
  <prop ref="mourner" x="20" y="35" facing="north"/>
  <prop ref="mourner" x="17" y="36" facing="north"/>
  <prop ref="mourner" x="21" y="35" facing="north"/>
  <prop ref="mourner" x="16" y="33" facing="south"/>
  <prop ref="mourner" x="22" y="36" facing="west"/>
  <prop ref="mourner" x="17" y="32" facing="south"/>
  <prop ref="mourner" x="21" y="32" facing="south"/>
  <prop ref="mourner" x="15" y="35" facing="east"/>
  <prop ref="mourner" x="23" y="35" facing="west"/>
  <floor x="22" y="33" look="pool"/>
  <floor x="16" y="36" look="pool"/>
  <floor x="15" y="33" look="pool"/>
  <floor x="19" y="36" look="ring"/>
  <group monster="weeper" x="22" y="33" Dir="west" when="key"><waypoint x="19" y="35"/></group>
  <group monster="weeper" x="16" y="36" Dir="east" when="key"><waypoint x="19" y="35"/></group>
  <group monster="weeper" x="15" y="33" Dir="south" when="key"><waypoint x="19" y="34"/></group>
  <door name="moth-wall" x="15" y="34" side="west" secret="yes"/>
  <group monster="snuffer" x="13" y="34" nbMonsters="4" Dir="east" when="key"><waypoint x="20" y="34"/></group>
  <item ref="runaways_last_page" x="19" y="36" slot="SE"/>
  <prop ref="crystal" x="18" y="37"/>
  <prop ref="crystal" x="20" y="37"/>
  <ceiling x="15" y="32" width="9" height="6" look="glowworms"/>
  <wall x="19" y="37" side="south" look="painting"/>
  <wall x="17" y="36" side="south" look="flowstone"/>
  <wall x="21" y="36" side="south" look="flowstone"/>
  <wall x="16" y="33" side="north" look="flowstone"/>
  <wall x="22" y="33" side="north" look="flowstone"/>
  <light x="19" y="34" colour="#b8d0ff" radius="5" strength="1.1" height="0.65"/>
  <light x="23" y="34" colour="#80f0a8" radius="2.5" strength="1.2" height="0.4"/>
  <door x="23" y="34" side="east" key="crystal_key"/>

  <place name="The Last Dry Ground" x="27" y="34" facing="east"><area x="27" y="33" width="3" height="3"/></place>
  <wall x="26" y="34" side="east" stops="nothing" look="arch"/>
  <cresset x="28" y="33" side="north" lit="yes"/>
  <inscription x="29" y="33" side="north">
    None of us got further than this. If you are going to end it, we would like to stop.
  </inscription>
  <region x="27" y="34" once="yes"><say>Behind you the crying begins again, more softly.</say></region>
  <prop ref="mourner" x="29" y="35" facing="north"/>
  <prop ref="glowcaps" x="27" y="35" slot="SW"/>
  <wall x="28" y="35" side="south" look="painting"/>
  <wall x="30" y="34" side="north" look="shoring"/>
  <wall x="30" y="34" side="south" look="shoring"/>
  <place name="from_below" x="30" y="34" facing="west"/>
  <stairs x="31" y="34" level="chasm" to="from_above"/>
</level>
