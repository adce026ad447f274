<!-- Carrying fire. The Sleeper sits in the middle, seen through bars from the aisles round it. Each of four wings twists
     an earlier lesson and gives a coal, and each coal lights one fire beside it. Every pit drops to the Ash Heap. -->
<level format="1" name="The Sleeper’s Vault" theme="vault" goal="Find the fourth Great Cresset.">
  <grid>
    ########################################
    ########################################
    ########################################
    ########################################
    ####################.###################
    ###################...##################
    ###################...##################
    ###.###############...##########.....###
    ###.######...######...######.........###
    ###......#...######...######...#.....###
    ##.............####.#.####.....#.....###
    ##.......#####.####...####.#####.....###
    ##.......#...#.##.......##.#####.....###
    ##.............#.........#....##.....###
    ##.......#...#.#.........#.#..#......###
    ###.....######.............#.........###
    ##############.#.........#.####.....####
    ##########...#.............#...#.#######
    ##########...#.#.........#.#...#########
    ##########.....#.........#.....#########
    ##########.###.##.......##.###.###.#####
    ####.......###.####...####.###.###.#####
    ####.......###.............##.......####
    ####.......###.............#........####
    ####................................####
    ####.......#.######...###.###.......####
    ####.......########...###.###.......####
    ####.......########...###.######.#######
    ###################...###.###.....######
    ###################...###.........######
    ####################.########.....######
    ##################.....#################
    ###........#######.....#################
    ##...........#######.###################
    ###.........############################
    ####........################.....#######
    #######.###################.......######
    #######.###################.......######
    #######.###################.......######
    ###########################.......######
    ###########################.......######
    ##############################.#########
    ########################################
  </grid>
  <start x="20" y="32" facing="north"/>

  <!-- One straight line runs from the stair to the vault door, the Sleeper and the Great Cresset. -->
  <place name="from_above" x="20" y="32" facing="north"/>
  <stairs x="20" y="33" look="stairs_up" level="foundry" to="from_below" facing="west"/>
  <place name="The Last Landing" x="20" y="31"><area x="18" y="31" width="5" height="2"/></place>
  <cresset x="18" y="32" side="west" lit="yes"/>
  <inscription x="19" y="31" side="north">
    Warden: leave your shoes and your lamp. It is straight on from here, and not far.
  </inscription>
  <inscription x="21" y="31" side="north">Scratched low down: “Keep the lamp.”</inscription>
  <alcove x="22" y="32" side="east"><item ref="torch"/><item ref="healing_potion"/><item ref="bread"/></alcove>
  <item ref="leather_boots" x="18" y="31" slot="NW"/>
  <item ref="soft_shoes" x="22" y="31" slot="NE"/>
  <wall x="20" y="31" side="north" stops="nothing" look="arch"/>
  <wall x="20" y="30" side="north" stops="nothing" look="arch"/>
  <floor x="20" y="31" height="2" look="pale"/>
  <light x="20" y="31" colour="#9484e8" radius="3" strength="2" height="0.6"/>
  <place name="The Avenue" x="20" y="29" facing="north"><area x="19" y="25" width="3" height="5"/></place>
  <floor x="20" y="22" height="9" look="pale"/>
  <prop ref="statue" x="19" y="28" facing="east"/>
  <prop ref="statue" x="19" y="26" facing="east"/>
  <prop ref="statue" x="21" y="28" facing="west"/>
  <prop ref="statue" x="21" y="26" facing="west"/>
  <wall x="19" y="27" side="west" look="plated"/>
  <wall x="21" y="27" side="east" look="plated"/>
  <wall x="19" y="25" side="west" look="plated"/>
  <wall x="21" y="25" side="east" look="plated"/>
  <prop ref="urn" x="19" y="27" side="west"/>
  <prop ref="urn" x="21" y="27" side="east"/>
  <light x="20" y="27" colour="#a8a0f0" radius="4" strength="1.8" height="0.65"/>

  <!-- The porch and the two aisles. No window is in line with the Sleeper, so that nothing can be shot at it. -->
  <place name="The Porch of Ash" x="20" y="23" facing="north"><area x="14" y="21" width="13" height="4"/></place>
  <region x="19" y="22" width="3" height="3" once="yes">
    <say>Behind the bars, a hill of ash is breathing.</say>
    <goal>Bring a coal from each of the four wings to its shelf in the vault wall.</goal>
  </region>
  <inscription x="18" y="22" side="north">
    To lull it, one fire and one warden. To bind it, four coals, one from each wing, each on its shelf. Then this door opens.
  </inscription>
  <inscription x="22" y="22" side="north">
    In the dark it is ash, and nothing harms ash. Within three steps of a fire it is flesh. Make it come to you.
  </inscription>
  <wall x="19" y="21" side="north" stops="movement"/>
  <wall x="21" y="21" side="north" stops="movement"/>
  <wall x="15" y="15" side="east" stops="movement"/>
  <wall x="15" y="17" side="east" stops="movement"/>
  <wall x="25" y="15" side="west" stops="movement"/>
  <wall x="25" y="17" side="west" stops="movement"/>
  <wall x="16" y="22" side="north" look="sleeper"/>
  <wall x="24" y="22" side="north" look="sleeper"/>
  <wall x="14" y="16" side="east" look="sleeper"/>
  <wall x="26" y="16" side="west" look="sleeper"/>
  <wall x="14" y="22" side="north" stops="nothing" look="arch"/>
  <wall x="26" y="22" side="north" stops="nothing" look="arch"/>
  <wall x="14" y="16" side="west" look="plated"/>
  <wall x="26" y="16" side="east" look="plated"/>
  <wall x="14" y="15" side="west" look="plated"/>
  <wall x="26" y="15" side="east" look="plated"/>
  <wall x="14" y="17" side="west" look="plated"/>
  <wall x="26" y="17" side="east" look="plated"/>
  <prop ref="pillar" x="16" y="23"/>
  <prop ref="pillar" x="19" y="23"/>
  <prop ref="pillar" x="21" y="23"/>
  <prop ref="pillar" x="24" y="23"/>
  <prop ref="chains" x="17" y="22"/>
  <prop ref="chains" x="23" y="22"/>
  <prop ref="chains" x="14" y="20" side="west"/>
  <prop ref="chains" x="26" y="20" side="east"/>
  <prop ref="rubble" x="15" y="24" slot="SW"/>
  <prop ref="rubble" x="24" y="24" slot="SE"/>
  <floor x="14" y="24" width="13" look="pale"/>
  <floor x="14" y="13" height="11" look="pale"/>
  <floor x="26" y="13" height="11" look="pale"/>
  <light x="15" y="23" colour="#9484e8" radius="4" strength="2" height="0.6"/>
  <light x="25" y="23" colour="#9484e8" radius="4" strength="2" height="0.6"/>
  <light x="20" y="22" colour="#a8a0f0" radius="3" strength="1.5" height="0.6"/>
  <light x="14" y="16" colour="#9484e8" radius="4" strength="1.6" height="0.6"/>
  <light x="26" y="16" colour="#9484e8" radius="4" strength="1.6" height="0.6"/>
  <cresset x="17" y="24" side="south" lit="yes"/>
  <cresset x="23" y="24" side="south" lit="yes"/>
  <group monster="tomb_knight" x="14" y="14" Dir="Down" life="255">
    <waypoint x="14" y="21"/>
    <item ref="healing_potion"/>
  </group>
  <group monster="bone_guard" x="26" y="14" nbMonsters="4" Dir="Down" life="120"><waypoint x="26" y="21"/></group>

  <!-- Puzzle (offering): four coals for four shelves. A hearth gives another coal to a party that has lost its own. -->
  <inscription x="14" y="18" side="west">
    The shelf behind you is for the Wardens’ coal. Their wing is west of the porch.
  </inscription>
  <inscription x="14" y="14" side="west">
    The shelf behind you is for the Ringers’ coal. Their wing is the next door north.
  </inscription>
  <inscription x="26" y="14" side="east">
    The shelf behind you is for the Lamplighters’ coal. Their wing is the next door north.
  </inscription>
  <inscription x="26" y="18" side="east">
    The shelf behind you is for the Makers’ coal. Their wing is east of the porch.
  </inscription>
  <alcove name="wardens-shelf" x="14" y="18" side="east" wants="wardens_last_coal"/>
  <alcove name="ringers-shelf" x="14" y="14" side="east" wants="ringers_coal"/>
  <alcove name="lamplighters-shelf" x="26" y="14" side="west" wants="lamplighters_coal"/>
  <alcove name="makers-shelf" x="26" y="18" side="west" wants="makers_coal"/>
  <floor x="14" y="14" look="seal"/>
  <floor x="14" y="18" look="seal"/>
  <floor x="26" y="14" look="seal"/>
  <floor x="26" y="18" look="seal"/>
  <note x="14" y="18">Shelf for the Wardens’ coal</note>
  <note x="14" y="14">Shelf for the Ringers’ coal</note>
  <note x="26" y="14">Shelf for the Lamplighters’ coal</note>
  <note x="26" y="18">Shelf for the Makers’ coal</note>
  <counter name="wardens-laid" when="wardens-shelf" to="1">
    <on ref="south-west-fire"/>
    <count ref="one two three four"/>
  </counter>
  <counter name="ringers-laid" when="ringers-shelf" to="1">
    <on ref="north-west-fire"/>
    <count ref="one two three four"/>
  </counter>
  <counter name="lamplighters-laid" when="lamplighters-shelf" to="1">
    <on ref="north-east-fire"/>
    <count ref="one two three four"/>
  </counter>
  <counter name="makers-laid" when="makers-shelf" to="1">
    <on ref="south-east-fire"/>
    <count ref="one two three four"/>
  </counter>
  <counter name="one" to="1">
    <say>Behind the wall a fire leaps up. The ash speaks: “Is it spring already?”</say>
    <goal>Bring the other three coals to their shelves in the vault wall.</goal>
  </counter>
  <counter name="two" to="2">
    <say>A second fire. “Four of you. They only ever sent one.” Claws click in the porch.</say>
    <goal>Bring the last two coals to their shelves in the vault wall.</goal>
  </counter>
  <counter name="three" to="3">
    <say>A third fire. “Leave me one a year, and go home. It was not much. Nobody came to complain.”</say>
    <goal>Bring the last coal to its shelf in the vault wall.</goal>
  </counter>
  <counter name="four" to="4">
    <say>The last coal catches. The ash has nothing more to say. In the porch, the vault door rises.</say>
    <goal>Rest. Then go round the Sleeper, well clear of its claws, and light the fourth Great Cresset.</goal>
    <reward experience="100"/>
  </counter>
  <lair when="two" total="1"><group monster="hound" x="20" y="25" nbMonsters="4" Dir="Up" orders="wander"/></lair>

  <!-- South-west, in the stone of the Undercroft. -->
  <place name="The Wardens’ Wing" x="11" y="24" facing="west"><area x="4" y="21" width="8" height="7"/></place>
  <rock x="3" y="20" width="10" height="9" look="pale"/>
  <floor x="4" y="20" width="10" height="8" look="pale"/>
  <ceiling x="4" y="20" width="9" height="8" look="pale"/>
  <wall x="14" y="24" side="west" stops="nothing" look="arch"/>
  <wall x="11" y="24" side="west" stops="nothing" look="pale_arch"/>
  <wall x="4" y="21" side="north" look="tomb"/>
  <wall x="6" y="21" side="north" look="tomb"/>
  <wall x="8" y="21" side="north" look="tomb"/>
  <wall x="4" y="23" side="west" look="tomb"/>
  <wall x="4" y="25" side="west" look="tomb"/>
  <wall x="4" y="27" side="west" look="tomb"/>
  <wall x="10" y="22" side="east" look="tomb"/>
  <wall x="6" y="27" side="south" look="niche"/>
  <wall x="8" y="27" side="south" look="niche"/>
  <wall x="10" y="27" side="south" look="niche"/>
  <wall x="4" y="21" side="west" look="niche"/>
  <wall x="4" y="24" side="west" look="banner"/>
  <wall x="7" y="21" side="north" look="banner"/>
  <prop ref="urn" x="4" y="21" slot="NW"/>
  <prop ref="urn" x="4" y="27" slot="SW"/>
  <prop ref="urn" x="10" y="27" slot="SE"/>
  <prop ref="urn" x="8" y="21" slot="NE"/>
  <prop ref="bones" x="6" y="25" slot="SW"/>
  <prop ref="bones" x="8" y="23" slot="NE"/>
  <light x="6" y="23" colour="#b0a0ff" radius="4" strength="1.1" height="0.55"/>
  <light x="8" y="25" colour="#b0a0ff" radius="4" strength="1.1" height="0.55"/>
  <light x="8" y="23" colour="#b0a0ff" radius="4" strength="1.1" height="0.55"/>
  <light x="6" y="25" colour="#b0a0ff" radius="4" strength="1.1" height="0.55"/>
  <light x="4" y="21" colour="#9484e8" radius="3" strength="1.4" height="0.55"/>
  <light x="4" y="27" colour="#9484e8" radius="3" strength="1.4" height="0.55"/>
  <light x="10" y="27" colour="#9484e8" radius="3" strength="1.4" height="0.55"/>
  <light x="10" y="24" colour="#c8d0ff" radius="2" strength="1.5" height="0.65"/>
  <!-- Puzzle (observation): follow the statues' gaze from the one on the seal. Three stand outside the chain, and stare at
       the buttons over trapdoors that open. -->
  <inscription x="12" y="24" side="north">
    The first warden stands on the seal. Each looked to the one who came after her. The last had nobody, and looked for a way out.
  </inscription>
  <floor x="9" y="24" look="pale_seal"/>
  <prop ref="statue" x="9" y="24" facing="north"/>
  <prop ref="statue" x="9" y="22" facing="west"/>
  <prop ref="statue" x="7" y="22" facing="south"/>
  <prop ref="statue" x="7" y="24" facing="west"/>
  <prop ref="statue" x="5" y="24" facing="south"/>
  <prop ref="statue" x="5" y="26" facing="south"/>
  <prop ref="statue" x="5" y="22" facing="west"/>
  <prop ref="statue" x="7" y="26" facing="south"/>
  <prop ref="statue" x="9" y="26" facing="east"/>
  <button x="5" y="27" side="south" once="yes">
    <open ref="wardens-gate"/>
    <say>Somebody has come after her at last. The north gate lifts.</say>
    <reward experience="40"/>
  </button>
  <button name="false-west" x="4" y="22" side="west" seconds="2"/>
  <button name="false-south" x="7" y="27" side="south" seconds="2"/>
  <button name="false-east" x="10" y="26" side="east" seconds="2"/>
  <pit x="5" y="27" to="ash west" open="no"/>
  <pit x="4" y="22" to="ash west" when="false-west"/>
  <pit x="7" y="27" to="ash west" when="false-south"/>
  <pit x="10" y="26" to="ash west" when="false-east"/>
  <group monster="weeper" x="5" y="21" Dir="Down" orders="ambush"/>
  <group monster="weeper" x="9" y="27" Dir="Left" orders="ambush"/>
  <portcullis name="wardens-gate" x="10" y="21" side="north"/>
  <place name="The Wardens’ Hearth" x="10" y="19"><area x="10" y="17" width="3" height="3"/></place>
  <rock x="9" y="16" width="5" height="4" look="pale"/>
  <floor x="10" y="17" width="3" height="3" look="pale"/>
  <ceiling x="10" y="17" width="3" height="3" look="pale"/>
  <floor x="11" y="18" look="pale_seal"/>
  <wall x="11" y="17" side="north" look="tomb"/>
  <wall x="10" y="17" side="north" look="banner"/>
  <wall x="12" y="17" side="north" look="banner"/>
  <prop ref="brazier" x="11" y="17"/>
  <chest x="10" y="18" side="west"><item ref="healing_potion"/><item ref="arrow" count="15"/></chest>
  <group monster="bone_guard" x="12" y="18" nbMonsters="4" Dir="Left" life="120" when="wardens-gate"/>
  <prize name="wardens-coal" ref="wardens_last_coal" x="11" y="18"><open ref="wardens-way"/></prize>
  <region x="10" y="17" width="3" height="3" if="not wardens-laid"><appear ref="wardens-coal"/></region>
  <portcullis name="wardens-way" x="13" y="19" side="east"/>

  <!-- North-west, in the brick of the Cistern. Two listeners walk between the bells, and never hear a hooded party. -->
  <place name="The Ringers’ Wing" x="8" y="12" facing="west"><area x="2" y="9" width="7" height="7"/></place>
  <rock x="1" y="6" width="13" height="10" look="glazed"/>
  <rock x="1" y="16" width="8" look="glazed"/>
  <floor x="2" y="7" width="12" height="9" look="glazed"/>
  <ceiling x="2" y="7" width="12" height="9" look="glazed"/>
  <floor x="3" y="10" width="5" height="5" look="water"/>
  <floor x="5" y="12" look="mosaic"/>
  <floor x="2" y="12" look="mosaic"/>
  <floor x="5" y="9" look="mosaic"/>
  <floor x="5" y="15" look="mosaic"/>
  <floor x="8" y="12" look="mosaic"/>
  <floor x="11" y="13" look="mosaic"/>
  <wall x="14" y="13" side="west" stops="nothing" look="arch"/>
  <wall x="10" y="13" side="west" stops="nothing" look="glazed_arch"/>
  <wall x="9" y="13" side="west" stops="nothing" look="glazed_arch"/>
  <prop ref="pier" x="4" y="11"/>
  <prop ref="pier" x="6" y="11"/>
  <prop ref="pier" x="4" y="13"/>
  <prop ref="pier" x="6" y="13"/>
  <prop ref="bell" x="2" y="12" slot="NW"/>
  <prop ref="bell" x="5" y="9" slot="NE"/>
  <prop ref="bell" x="5" y="15" slot="SW"/>
  <prop ref="bell" x="8" y="12" slot="NE"/>
  <prop ref="cold_lantern" x="2" y="10" side="west"/>
  <prop ref="cold_lantern" x="2" y="14" side="west"/>
  <prop ref="cold_lantern" x="7" y="9" side="north"/>
  <prop ref="cold_lantern" x="7" y="15" side="south"/>
  <prop ref="cold_lantern" x="10" y="12" slot="NW"/>
  <prop ref="reeds" x="3" y="14" slot="SW"/>
  <prop ref="reeds" x="7" y="10" slot="NE"/>
  <prop ref="reeds" x="3" y="10" slot="NW"/>
  <wall x="2" y="13" side="west" look="mosaic"/>
  <wall x="4" y="9" side="north" look="mosaic"/>
  <wall x="6" y="15" side="south" look="mosaic"/>
  <wall x="8" y="11" side="east" look="mosaic"/>
  <wall x="8" y="9" side="north" look="culvert"/>
  <wall x="7" y="9" side="north" look="basalt"/>
  <wall x="3" y="15" side="south" look="basalt"/>
  <wall x="7" y="15" side="south" look="basalt"/>
  <wall x="2" y="10" side="west" look="basalt"/>
  <wall x="2" y="14" side="west" look="basalt"/>
  <light x="5" y="12" colour="#9480ff" radius="4" strength="2" height="0.65"/>
  <cresset x="11" y="14" side="south" lit="yes"/>
  <item ref="rock" x="10" y="14" slot="SW" count="3"/>
  <item ref="ringers_account" x="12" y="12" slot="NE"/>
  <group monster="listener" x="3" y="10" Dir="Down" life="325"><waypoint x="3" y="14"/></group>
  <group monster="listener" x="5" y="12" Dir="Right" life="325"/>
  <!-- Puzzle (order of acts): ring the funeral backwards. Each bell moves the peal on a stage if it is due, and a moment
       later forgets every stage but its own. -->
  <inscription x="11" y="12" side="north">
    Four bells for each warden. LOT when she was drawn, GATE as she left home, STAIR as she went down, and ASH.
  </inscription>
  <inscription x="10" y="14" side="west">
    We have rung so many down. The coal is for whoever rings one home again, the way she came. Go hooded: the bells have ears.
  </inscription>
  <inscription x="2" y="11" side="west">The west bell is LOT.</inscription>
  <inscription x="8" y="14" side="east">The east bell is GATE.</inscription>
  <inscription x="6" y="9" side="north">The north bell is STAIR.</inscription>
  <inscription x="4" y="15" side="south">The south bell is ASH.</inscription>
  <button name="lot" x="2" y="12" side="west" look="bell_pull"><count ref="down-1"/><say>LOT tolls.</say></button>
  <button name="gate" x="8" y="12" side="east" look="bell_pull"><say>GATE tolls.</say></button>
  <button name="stair" x="5" y="9" side="north" look="bell_pull"><say>STAIR tolls.</say></button>
  <button name="ash" x="5" y="15" side="south" look="bell_pull"><count ref="home-1"/><say>ASH tolls.</say></button>
  <counter name="home-1" to="1"/>
  <counter name="home-2" when="home-1 and stair" to="1"/>
  <counter name="home-3" when="home-2 and gate" to="1"/>
  <counter name="rung-home" when="home-3 and lot" to="1">
    <open ref="ringers-gate"/>
    <say>Ash, stair, gate, lot. Backwards, it is a wedding peal. The east gate lifts.</say>
    <reward experience="40"/>
  </counter>
  <wire when="lot" after="0.1"><reset ref="home-1 home-2 home-3 down-2 down-3"/></wire>
  <wire when="gate" after="0.1"><reset ref="home-1 home-2 down-1 down-3"/></wire>
  <wire when="stair" after="0.1"><reset ref="home-1 home-3 down-1 down-2"/></wire>
  <wire when="ash" after="0.1"><reset ref="home-2 home-3 down-1 down-2 down-3"/></wire>
  <portcullis name="ringers-gate" x="8" y="10" side="east"/>
  <!-- Secret: clue is the ringer's account. The funeral, rung forwards, pays his fee. -->
  <counter name="down-1" to="1"/>
  <counter name="down-2" when="down-1 and gate" to="1"/>
  <counter name="down-3" when="down-2 and stair" to="1"/>
  <counter name="rung-down" when="down-3 and ash" to="1">
    <open ref="fee-wall"/>
    <say>That is how they were rung down. The north wall pays the ringer, but the gate stays shut.</say>
  </counter>
  <door name="fee-wall" x="3" y="9" side="north" secret="yes"/>
  <region x="3" y="8"><secret/></region>
  <chest x="3" y="7" side="north"><item ref="tower_shield"/><item ref="mana_potion"/></chest>
  <place name="The Ringers’ Hearth" x="10" y="10"><area x="10" y="8" width="3" height="3"/></place>
  <floor x="11" y="9" look="mosaic"/>
  <wall x="11" y="8" side="north" look="mosaic"/>
  <prop ref="brazier" x="11" y="8"/>
  <prop ref="bell" x="10" y="8"/>
  <prop ref="bell" x="12" y="8"/>
  <alcove x="12" y="9" side="east"><item ref="healing_potion"/><item ref="torch"/></alcove>
  <group monster="snuffer" x="12" y="10" nbMonsters="3" Dir="Left" when="rung-home"/>
  <prize name="ringers-coal" ref="ringers_coal" x="11" y="9"><open ref="ringers-way"/></prize>
  <region x="10" y="8" width="3" height="3" if="not ringers-laid"><appear ref="ringers-coal"/></region>
  <portcullis name="ringers-way" x="14" y="13" side="north"/>

  <!-- North-east, in the rock of the Chasm. -->
  <place name="The Lamplighters’ Wing" x="34" y="15" facing="north"><area x="31" y="9" width="6" height="8"/></place>
  <rock x="28" y="6" width="10" height="10" look="raw"/>
  <rock x="31" y="16" width="7" height="3" look="raw"/>
  <rock x="28" y="16" width="3" look="raw"/>
  <floor x="28" y="7" width="9" height="10" look="raw"/>
  <ceiling x="28" y="7" width="9" height="10" look="raw"/>
  <ceiling x="32" y="9" width="5" height="5" look="glowworms"/>
  <wall x="26" y="13" side="east" stops="nothing" look="arch"/>
  <wall x="29" y="15" side="east" stops="nothing" look="raw_arch"/>
  <wall x="29" y="13" side="east" look="crystals"/>
  <wall x="33" y="7" side="north" look="crystals"/>
  <wall x="35" y="7" side="north" look="crystals"/>
  <wall x="36" y="11" side="east" look="crystals"/>
  <wall x="32" y="11" side="west" look="crystals"/>
  <wall x="34" y="16" side="south" look="painting"/>
  <wall x="28" y="15" side="south" look="fossil"/>
  <wall x="36" y="14" side="east" look="fossil"/>
  <prop ref="crystal" x="32" y="7"/>
  <prop ref="crystal" x="36" y="7"/>
  <prop ref="crystal" x="36" y="15"/>
  <prop ref="stalactites" x="33" y="12"/>
  <prop ref="stalactites" x="35" y="10"/>
  <prop ref="stalactites" x="32" y="9"/>
  <prop ref="stalactites" x="36" y="13"/>
  <prop ref="stalactites" x="29" y="14"/>
  <prop ref="glowcaps" x="28" y="15" slot="SW"/>
  <light x="34" y="11" colour="#b8b0ff" radius="3" strength="2.2" height="0.55"/>
  <light x="34" y="8" colour="#b8b0ff" radius="3" strength="2.2" height="0.55"/>
  <cresset x="31" y="14" side="west" lit="yes"/>
  <group monster="puffball" x="29" y="14" life="260" Dir="Up"/>
  <group monster="hound" x="35" y="15" nbMonsters="3" Dir="Left"/>
  <!-- Puzzle (spell): one lamp works two spans, so it must be lit from the shore and put out from the island.
       A winch in the Ash Heap spares a party with no runes. -->
  <inscription x="31" y="14" side="north">
    One lamp, two spans. The near span bears you while it burns, and the far span while it is out. Change it from the island.
  </inscription>
  <alcove x="33" y="16" side="south"><item ref="scroll_of_fire_bolt"/><item ref="mana_potion"/></alcove>
  <alcove x="35" y="16" side="south"><item ref="scroll_of_smother"/></alcove>
  <cresset name="lamp" x="34" y="7" side="north" look="binding_fire"/>
  <pit x="34" y="13" to="ash east" look="span" when="not lamp and not bridged"/>
  <pit x="34" y="12" to="ash east" look="span" when="not lamp and not bridged"/>
  <pit x="34" y="10" to="ash east" look="span" when="lamp and not bridged"/>
  <pit x="34" y="9" to="ash east" look="span" when="lamp and not bridged"/>
  <floor x="34" y="11" look="pale_seal"/>
  <pit x="32" y="9" look="vault_gulf" to="ash east"/>
  <pit x="33" y="9" look="vault_gulf" to="ash east"/>
  <pit x="35" y="9" look="vault_gulf" to="ash east"/>
  <pit x="36" y="9" look="vault_gulf" to="ash east"/>
  <pit x="32" y="10" look="vault_gulf" to="ash east"/>
  <pit x="33" y="10" look="vault_gulf" to="ash east"/>
  <pit x="35" y="10" look="vault_gulf" to="ash east"/>
  <pit x="36" y="10" look="vault_gulf" to="ash east"/>
  <pit x="32" y="11" look="vault_gulf" to="ash east"/>
  <pit x="33" y="11" look="vault_gulf" to="ash east"/>
  <pit x="35" y="11" look="vault_gulf" to="ash east"/>
  <pit x="36" y="11" look="vault_gulf" to="ash east"/>
  <pit x="32" y="12" look="vault_gulf" to="ash east"/>
  <pit x="33" y="12" look="vault_gulf" to="ash east"/>
  <pit x="35" y="12" look="vault_gulf" to="ash east"/>
  <pit x="36" y="12" look="vault_gulf" to="ash east"/>
  <pit x="32" y="13" look="vault_gulf" to="ash east"/>
  <pit x="33" y="13" look="vault_gulf" to="ash east"/>
  <pit x="35" y="13" look="vault_gulf" to="ash east"/>
  <pit x="36" y="13" look="vault_gulf" to="ash east"/>
  <region name="far-ledge" x="32" y="7" width="5" height="2"/>
  <counter name="bridged" when="far-ledge or winch" to="1">
    <say>Both spans lock fast.</say>
    <reward experience="40"/>
  </counter>
  <region name="cavern" x="31" y="9" width="6" height="8"/>
  <solution x="34" y="14" facing="north" when="cavern" until="bridged">
    spell:fire_bolt await:lamp forward forward forward spell:smother await-off:lamp forward forward forward
  </solution>
  <group monster="snuffer" x="35" y="7" nbMonsters="3" Dir="Down" when="bridged"/>
  <wall x="32" y="8" side="west" stops="nothing" look="raw_arch"/>
  <place name="The Lamplighters’ Hearth" x="30" y="8"><area x="28" y="8" width="3" height="3"/></place>
  <floor x="29" y="9" look="pale_seal"/>
  <prop ref="brazier" x="28" y="9"/>
  <wall x="28" y="9" side="west" look="painting"/>
  <prop ref="stalactites" x="28" y="8"/>
  <prop ref="stalactites" x="30" y="10"/>
  <chest x="29" y="10" side="south"><item ref="mana_potion"/><item ref="bolt" count="12"/><item ref="lamp_oil"/></chest>
  <group monster="weeper" x="28" y="8" Dir="Right" orders="ambush"/>
  <prize name="lamplighters-coal" ref="lamplighters_coal" x="29" y="9"><open ref="lamplighters-way"/></prize>
  <region x="28" y="8" width="3" height="3" if="not lamplighters-laid"><appear ref="lamplighters-coal"/></region>
  <portcullis name="lamplighters-way" x="26" y="13" side="north"/>

  <!-- South-east, the makers' smithy. The quench shoots down the lane that the golem takes to the door, and the back
       passage from the porch goes round it. -->
  <place name="The Makers’ Wing" x="29" y="24" facing="east"><area x="29" y="22" width="7" height="5"/></place>
  <wall x="26" y="24" side="east" stops="nothing" look="arch"/>
  <wall x="28" y="24" side="east" stops="nothing" look="arch"/>
  <wall x="25" y="24" side="south" stops="nothing" look="arch"/>
  <wall x="32" y="26" side="south" stops="nothing" look="arch"/>
  <inscription x="27" y="24" side="north">
    If the old pour gets up again, let it come down the grating, and press the quench.
  </inscription>
  <button name="quench" x="28" y="23" side="north" seconds="1.5"/>
  <launcher x="35" y="24" side="east" missile="quench" when="quench"/>
  <floor x="29" y="22" width="7" height="5" look="plates"/>
  <floor x="29" y="24" width="7" look="grating"/>
  <prop ref="anvil" x="31" y="23"/>
  <prop ref="anvil" x="33" y="25"/>
  <prop ref="stanchion" x="31" y="25"/>
  <prop ref="stanchion" x="33" y="23"/>
  <light x="31" y="22" colour="#a898f0" radius="3" strength="1.8" height="0.6"/>
  <prop ref="ingots" x="35" y="26" slot="SE"/>
  <prop ref="ingots" x="29" y="26" slot="SW"/>
  <prop ref="ingots" x="35" y="22" slot="NE"/>
  <prop ref="chains" x="32" y="23"/>
  <prop ref="chains" x="34" y="25"/>
  <prop ref="chains" x="25" y="27" side="west"/>
  <wall x="32" y="22" side="north" look="tools"/>
  <wall x="30" y="26" side="south" look="tools"/>
  <wall x="35" y="26" side="east" look="tools"/>
  <wall x="35" y="23" side="east" look="gears"/>
  <wall x="35" y="25" side="east" look="gears"/>
  <wall x="34" y="26" side="south" look="gears"/>
  <wall x="25" y="29" side="south" look="gears"/>
  <light x="35" y="24" colour="#70c0ff" radius="4" strength="2" height="0.4"/>
  <light x="30" y="24" colour="#9484e8" radius="4" strength="1.8" height="0.6"/>
  <light x="25" y="28" colour="#9484e8" radius="4" strength="1.8" height="0.6"/>
  <group monster="slag_golem" x="34" y="24" Dir="Left"><item ref="frost_flask"/></group>
  <!-- Puzzle (riddle): a name. The slips are in the next room, among a blade, a bow and a cup. -->
  <inscription x="29" y="22" side="north">
    I am drawn, but I am no blade, nor bow, nor draught. A mother gave me, and the fire has had me. Lay me on the shelf.
  </inscription>
  <alcove x="31" y="22" side="north" wants="name_slip" once="yes" name="answer">
    <open ref="makers-gate"/>
    <say>A name. Aldith, who went down in spring, aged nineteen. The gate lifts.</say>
    <reward experience="40"/>
  </alcove>
  <portcullis name="makers-gate" x="30" y="22" side="north"/>
  <place name="The Drawing Room" x="29" y="29" facing="east"><area x="29" y="28" width="5" height="3"/></place>
  <wall x="28" y="29" side="east" stops="nothing" look="arch"/>
  <floor x="30" y="29" width="4" look="pale"/>
  <floor x="33" y="29" look="pale_seal"/>
  <wall x="33" y="29" side="east" look="sleeper"/>
  <prop ref="urn" x="33" y="29" side="east"/>
  <prop ref="urn" x="33" y="28" slot="NE"/>
  <prop ref="urn" x="33" y="30" slot="SE"/>
  <prop ref="urn" x="29" y="30" slot="SW"/>
  <prop ref="urn" x="29" y="28" slot="NW"/>
  <light x="32" y="29" colour="#a898f0" radius="4" strength="2.2" height="0.6"/>
  <prize name="slip" ref="name_slip" x="33" y="29"/>
  <region x="29" y="28" width="5" height="3" if="not makers-gate"><appear ref="slip"/></region>
  <alcove x="30" y="30" side="south"><item ref="short_sword"/></alcove>
  <alcove x="31" y="30" side="south"><item ref="bow"/><item ref="arrow" count="12"/></alcove>
  <alcove x="32" y="30" side="south"><item ref="healing_potion"/></alcove>
  <group monster="tomb_knight" x="32" y="28" Dir="Up" life="255"><item ref="smiths_last_note"/></group>
  <group monster="bone_archer" x="31" y="29" nbMonsters="3" Dir="Right" life="75">
    <item ref="arrow" count="8"/>
  </group>
  <!-- Secret: clue is the smith's note. The only furnace on the level is not there. -->
  <wall x="34" y="22" side="north" stops="sight" look="furnace"/>
  <region x="34" y="21"><secret/></region>
  <alcove x="34" y="20" side="north"><item ref="ember_sword"/></alcove>
  <light x="34" y="20" colour="#ff8040" radius="2" strength="2" flicker="0.2"/>
  <place name="The Makers’ Hearth" x="30" y="19"><area x="28" y="17" width="3" height="3"/></place>
  <floor x="29" y="18" look="seal"/>
  <prop ref="crucible" x="29" y="17"/>
  <wall x="29" y="17" side="north" look="gears"/>
  <prop ref="ingots" x="28" y="17" slot="NW"/>
  <chest x="30" y="18" side="east"><item ref="greater_healing_potion"/><item ref="stamina_tonic"/></chest>
  <prize name="makers-coal" ref="makers_coal" x="29" y="18"><open ref="makers-way"/></prize>
  <region x="28" y="17" width="3" height="3" if="not makers-laid"><appear ref="makers-coal"/></region>
  <portcullis name="makers-way" x="27" y="19" side="west"/>

  <!-- Under the wings. Its two stairs make it a short cut between opposite corners. -->
  <place name="The Ash Heap" x="3" y="33" facing="east"><area x="3" y="32" width="9" height="4"/></place>
  <place name="ash west" x="4" y="33"/>
  <place name="ash east" x="10" y="33"/>
  <stairs x="2" y="33" look="stairs_up" to="12,24" facing="north"/>
  <stairs x="12" y="25" to="3,33" facing="east"/>
  <stairs x="12" y="33" look="stairs_up" to="32,16" facing="north"/>
  <stairs x="32" y="17" to="11,33" facing="west"/>
  <floor x="3" y="32" width="9" height="4" look="cracked"/>
  <rock x="2" y="31" width="11" height="9" look="raw"/>
  <ceiling x="3" y="32" width="9" height="7" look="raw"/>
  <floor x="7" y="36" height="3" look="cracked"/>
  <prop ref="column" x="6" y="34"/>
  <prop ref="column" x="8" y="34"/>
  <prop ref="stalactites" x="5" y="32"/>
  <prop ref="stalactites" x="9" y="33"/>
  <prop ref="bones" x="4" y="32" slot="NW"/>
  <prop ref="bones" x="5" y="35" slot="SE"/>
  <prop ref="bones" x="9" y="32" slot="NE"/>
  <prop ref="bones" x="10" y="35" slot="SW"/>
  <prop ref="bones" x="7" y="33" slot="NE"/>
  <prop ref="rubble" x="3" y="34" slot="SW"/>
  <prop ref="rubble" x="11" y="34" slot="SE"/>
  <prop ref="rubble" x="6" y="32" slot="NW"/>
  <prop ref="urn" x="4" y="35" slot="SW"/>
  <prop ref="urn" x="8" y="32" slot="NE"/>
  <light x="4" y="33" colour="#c0c0e0" radius="4" strength="1.2" height="0.6"/>
  <light x="7" y="33" colour="#c0c0e0" radius="4" strength="1.2" height="0.6"/>
  <light x="10" y="33" colour="#c0c0e0" radius="4" strength="1.2" height="0.6"/>
  <inscription x="10" y="35" side="south">For a lamplighter with no runes: this winch locks both spans over the gulf.</inscription>
  <lever name="winch" x="11" y="35" side="east"/>
  <group monster="MONSTER01" x="10" y="35" nbMonsters="2" Dir="Left" life="220"><item ref="antidote"/></group>
  <group monster="hound" x="7" y="32" nbMonsters="4" Dir="Down"/>
  <!-- Secret: clue is the sweeper's complaint, and the motes that hang at one wall. -->
  <inscription x="7" y="32" side="north">
    Sweeper’s complaint: however I rake it, the ash drifts to one wall, and goes through.
  </inscription>
  <prop ref="ash_motes" x="7" y="35"/>
  <prop ref="ash_motes" x="7" y="37"/>
  <wall x="7" y="35" side="south" stops="sight" look="raw"/>
  <region x="7" y="36"><secret/></region>
  <chest x="7" y="38" side="south"><item ref="phoenix_draught"/><item ref="fire_flask"/></chest>

  <!-- The arena. Each fire's reach of three steps covers one quarter, and leaves the seal dark. Any fire can be lit again
       by hand, even with a dead torch, so the fight can always be won. -->
  <door name="vault-door" x="20" y="21" side="north" when="four and not shut-in"/>
  <place name="The Sleeper’s Vault" x="20" y="20" facing="north"><area x="16" y="11" width="9" height="10"/></place>
  <region name="inside" x="16" y="11" width="9" height="10"/>
  <floor x="20" y="11" height="11" look="pale"/>
  <floor x="16" y="16" width="9" look="pale"/>
  <floor x="19" y="15" width="3" height="3" look="cracked"/>
  <floor x="20" y="16" look="seal"/>
  <floor x="16" y="14" look="seal"/>
  <floor x="16" y="18" look="seal"/>
  <floor x="24" y="14" look="seal"/>
  <floor x="24" y="18" look="seal"/>
  <floor x="20" y="11" look="seal"/>
  <ceiling x="20" y="16" look="vent"/>
  <ceiling x="20" y="11" look="vent"/>
  <wall x="16" y="16" side="west" look="sleeper"/>
  <wall x="24" y="16" side="east" look="sleeper"/>
  <wall x="20" y="11" side="north" look="sleeper"/>
  <wall x="16" y="13" side="west" look="seamed"/>
  <wall x="24" y="13" side="east" look="seamed"/>
  <wall x="16" y="19" side="west" look="seamed"/>
  <wall x="24" y="19" side="east" look="seamed"/>
  <wall x="17" y="12" side="north" look="seamed"/>
  <wall x="23" y="12" side="north" look="seamed"/>
  <wall x="18" y="20" side="south" look="seamed"/>
  <wall x="22" y="20" side="south" look="seamed"/>
  <prop ref="pillar" x="18" y="14"/>
  <prop ref="pillar" x="22" y="14"/>
  <prop ref="pillar" x="18" y="18"/>
  <prop ref="pillar" x="22" y="18"/>
  <prop ref="chains" x="19" y="16" slot="NE"/>
  <prop ref="chains" x="21" y="16" slot="NW"/>
  <prop ref="chains" x="19" y="17" slot="NE"/>
  <prop ref="chains" x="21" y="17" slot="NW"/>
  <!-- In the corners, so that they make no dead end in which the Sleeper could pen a party away from the fires. -->
  <prop ref="statue" x="17" y="12" side="north"/>
  <prop ref="statue" x="23" y="12" side="north"/>
  <prop ref="bones" x="19" y="18" slot="SW"/>
  <prop ref="bones" x="22" y="16" slot="NE"/>
  <prop ref="bones" x="18" y="15" slot="NW"/>
  <prop ref="urn" x="18" y="12" slot="NW"/>
  <prop ref="urn" x="22" y="12" slot="NE"/>
  <prop ref="urn" x="17" y="20" slot="SW"/>
  <prop ref="urn" x="23" y="20" slot="SE"/>
  <plate x="20" y="16" look="sleepers_seal" party="no" items="no"/>
  <cresset name="north-west-fire" x="16" y="14" side="west" look="binding_fire"/>
  <cresset name="south-west-fire" x="16" y="18" side="west" look="binding_fire"/>
  <cresset name="north-east-fire" x="24" y="14" side="east" look="binding_fire"/>
  <cresset name="south-east-fire" x="24" y="18" side="east" look="binding_fire"/>
  <cresset name="great" x="20" y="11" side="north" look="last_great_cresset"/>
  <inscription x="19" y="11" side="west">The fourth fire. Here the warden climbed in.</inscription>
  <inscription x="21" y="11" side="east">
    It will send moths. What they put out, light again. Whoever falls, bring to a fire.
  </inscription>
  <place name="seal" x="20" y="16"/>
  <!-- The seated Sleeper lies in wait, so that no noise sets it hunting and spoils the party's rest. As the Great Cresset
       is lit, a wakeful one takes its place, with its face to the fire. -->
  <group name="seated" monster="sleeper" x="20" y="16" Dir="Down" orders="ambush" when="bound"/>
  <lair when="bound" total="1" every="0.1"><group name="sleeper" monster="sleeper" x="20" y="16" Dir="Up"/></lair>
  <counter name="bound" when="great and four" to="1">
    <vanish ref="seated"/>
    <on ref="north-west-fire south-west-fire north-east-fire south-east-fire"/>
    <say>The fourth fire roars, and three answer from far above. Behind you, chains drag over stone.</say>
    <goal>Kill the Sleeper. Only near a burning fire can it be hurt: draw it to one, and keep them lit.</goal>
  </counter>
  <solution x="20" y="21" facing="north" when="four" until="bound" spare="20,16">
    goto:19,19 goto:19,13 goto:20,11 face:north use await:great
  </solution>
  <!-- The door shuts only on a party that is inside, and never with the Sleeper on the other side of it. -->
  <wire name="shut-in" when="bound and inside and not dead(sleeper)"><move group="sleeper" to="seal"/></wire>
  <wire when="bound" after="15" if="not dead(sleeper)">
    <on ref="kennel"/>
    <say>“I have kept some of you.” The ash on the seal gets up on four legs.</say>
  </wire>
  <lair name="kennel" on="no" total="2" every="18">
    <group name="ash-hounds" monster="hound" x="20" y="17" nbMonsters="2" Dir="Up" orders="wander"/>
  </lair>
  <wire when="dead(sleeper)"><off ref="kennel"/><vanish ref="ash-hounds"/></wire>
  <wire when="bound and not (great or north-west-fire or south-west-fire or north-east-fire or south-east-fire or dead(sleeper))">
    <say>The last fire is out, and the Sleeper is only ash again. Light one: with no torch, blow on its embers.</say>
  </wire>

  <!-- The way out: nothing to fight, and nothing to solve. -->
  <wire when="bound and dead(sleeper)" after="3" once="yes">
    <on ref="great north-west-fire south-west-fire north-east-fire south-east-fire"/>
    <open ref="last-door"/>
    <say>The breathing has stopped. Beside the Great Cresset two doors open, and the draught smells of rain.</say>
    <goal>Go up.</goal>
  </wire>
  <door name="last-door" x="19" y="11" side="north">
    <leaf x="21" y="11" side="north"/>
  </door>
  <place name="The Hall of Names" x="20" y="9" facing="north"><area x="19" y="5" width="3" height="5"/></place>
  <rock x="18" y="3" width="5" height="7" look="pale"/>
  <floor x="19" y="5" width="3" height="6" look="pale"/>
  <floor x="20" y="5" height="2" look="mossy"/>
  <ceiling x="19" y="4" width="3" height="6" look="pale"/>
  <ceiling x="20" y="5" height="2" look="roots"/>
  <wall x="19" y="8" side="west" look="tomb"/>
  <wall x="21" y="8" side="east" look="tomb"/>
  <wall x="19" y="6" side="west" look="tomb"/>
  <wall x="21" y="6" side="east" look="tomb"/>
  <wall x="19" y="5" side="north" look="mossy"/>
  <wall x="21" y="5" side="north" look="mossy"/>
  <prop ref="urn" x="19" y="8" slot="SW"/>
  <prop ref="urn" x="19" y="8" slot="NW"/>
  <prop ref="urn" x="21" y="8" slot="SE"/>
  <prop ref="urn" x="21" y="8" slot="NE"/>
  <prop ref="urn" x="19" y="6" slot="SW"/>
  <prop ref="urn" x="19" y="6" slot="NW"/>
  <prop ref="urn" x="21" y="6" slot="SE"/>
  <prop ref="urn" x="21" y="6" slot="NE"/>
  <prop ref="urn" x="19" y="5" slot="NW"/>
  <prop ref="urn" x="21" y="5" slot="NE"/>
  <inscription x="19" y="7" side="west">
    Aldith. Hew. Wystan. The names go on, floor to roof, each in a different hand.
  </inscription>
  <inscription x="21" y="7" side="east">
    The makers cut this stair for whoever should kill it. We hope that it is not long.
  </inscription>
  <region x="19" y="7" width="3" once="yes">
    <say>Jars of ash line the walls, one for each spring. The steps ahead have never been trodden.</say>
  </region>
  <light x="20" y="4" colour="#fff8e0" radius="6" strength="4" height="0.6"/>
  <light x="20" y="6" colour="#fff0d0" radius="4" strength="1.5" height="0.6"/>
  <stairs x="20" y="4" look="pale_stairs_up" to="30,40" facing="north"/>
  <stairs x="30" y="41" to="20,5" facing="south"/>
  <place name="The Yard of Harrow Keep" x="30" y="40" facing="north"><area x="27" y="35" width="7" height="6"/></place>
  <sky x="27" y="35" width="7" height="6"/>
  <rock x="26" y="34" width="9" height="9" look="mossy"/>
  <wall x="29" y="35" side="north" look="banner"/>
  <wall x="31" y="35" side="north" look="banner"/>
  <wall x="30" y="35" side="north" look="pale"/>
  <wall x="27" y="37" side="west" look="pale"/>
  <wall x="33" y="37" side="east" look="pale"/>
  <wall x="27" y="40" side="west" look="pale"/>
  <wall x="33" y="40" side="east" look="pale"/>
  <floor x="27" y="35" width="7" height="6" look="grass"/>
  <floor x="30" y="37" height="4" look="worn"/>
  <floor x="29" y="36" look="flowers"/>
  <floor x="31" y="35" look="flowers"/>
  <floor x="28" y="38" look="flowers"/>
  <floor x="31" y="38" look="flowers"/>
  <floor x="32" y="37" look="flowers"/>
  <floor x="29" y="39" look="flowers"/>
  <floor x="29" y="35" look="flowers"/>
  <floor x="31" y="36" look="flowers"/>
  <floor x="30" y="36" look="pale_seal"/>
  <prop ref="yard_tree" x="28" y="36"/>
  <prop ref="yard_tree" x="32" y="36"/>
  <prop ref="yard_tree" x="27" y="38"/>
  <prop ref="yard_tree" x="33" y="38"/>
  <prop ref="tree" x="29" y="35" slot="NW"/>
  <prop ref="tree" x="31" y="35" slot="NE"/>
  <prop ref="bush" x="28" y="35" slot="NW"/>
  <prop ref="bush" x="32" y="35" slot="NE"/>
  <prop ref="bush" x="27" y="37" slot="SW"/>
  <prop ref="bush" x="33" y="37" slot="NE"/>
  <prop ref="bush" x="29" y="38" slot="NW"/>
  <prop ref="bush" x="31" y="38" slot="NE"/>
  <prop ref="bush" x="27" y="40" slot="SW"/>
  <prop ref="bush" x="33" y="40" slot="SE"/>
  <prop ref="urn_of_lots" x="30" y="36"/>
  <light x="30" y="38" colour="#fff4dc" radius="16" strength="1.1" height="0.7"/>
  <light x="29" y="36" colour="#fff0d0" radius="7" strength="0.85" height="0.7"/>
  <light x="31" y="36" colour="#fff0d0" radius="7" strength="0.85" height="0.7"/>
  <light x="28" y="39" colour="#fff0d0" radius="7" strength="0.85" height="0.7"/>
  <light x="32" y="39" colour="#fff0d0" radius="7" strength="0.85" height="0.7"/>
  <region x="27" y="35" width="7" height="6" once="yes">
    <say>It is morning, and spring. The urn has been set out on the grass for the drawing. Nobody has come yet.</say>
    <goal>Go to the urn.</goal>
  </region>
  <region name="urn" x="29" y="35" width="3" height="3" once="yes">
    <say>One slip lies on top, in a child’s round letters. You put it to the torch, and then the rest.</say>
    <goal>Nothing more.</goal>
  </region>
  <counter name="burnt" when="urn" to="1"/>
  <wire when="burnt" after="5"><say>No name is drawn this year, or any year after.</say></wire>
  <wire when="burnt" after="10"><win/></wire>
</level>
