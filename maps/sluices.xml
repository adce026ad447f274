<!-- Linked gates: what opens one shuts another. A single lock teaches it. West of the Great Race it is a flight of
     six chambers, and east of it a weapon and then water. Both wings lead to draining the Race, whose bed is the road to
     the Warden. Deep water is a pit, and each has a short way back. -->
<level format="1" name="The Sluices" theme="sluices" goal="Find who put the fires out, and the way down.">
  <grid>
    #####################################
    ###########....######################
    ##########..........#################
    ###########....##...#################
    #################...########......###
    ##...#...#...####...########......###
    ##....................#...........###
    ##...#...#...##...................###
    ###.###.###.###.......#...........###
    ##...#...#...##.......##.###......###
    ##...........##.......##.....####.###
    ##...#...#...##.......###########.###
    ###.#######.###.......###..###..#..##
    ###.##########.....................##
    ##....#.......#.......###..........##
    ##............#.......###.#.........#
    ##....#.......#.......###.#........##
    ###.###.......#.......###.##..###..##
    ##....#...............###.###########
    ##............#.......###.###########
    ##....###########...#.###.###########
    ####.#########......#.........#######
    ###...########..#...###.......#######
    ###...###########...###.......#######
    #################...###.......#######
    ##################.##################
    ##############.........##############
    ##############.........##############
    ##############.........####........##
    #########....#.........###.........##
    #########....#.........####........##
    ######.................####........##
    #########....#.........##############
    ##################.##################
    #####################################
  </grid>
  <start x="11" y="2" facing="east"/>

  <place name="from_above" x="11" y="2" facing="east"/>
  <stairs x="10" y="2" look="stairs_up" level="cistern" to="from_below"/>
  <place name="The Lock-Keeper’s Lodge" x="12" y="2" facing="east"><area x="11" y="1" width="4" height="3"/></place>
  <cresset x="13" y="1" side="north" lit="yes"/>
  <alcove x="13" y="3" side="south">
    <item ref="lock_keepers_log"/>
    <item ref="torch"/>
  </alcove>
  <inscription x="14" y="1" side="east">The rule of the works: no gate rises but another falls.</inscription>
  <item ref="dried_fish" x="14" y="3" slot="NE"/>
  <floor x="11" y="1" width="4" height="3" look="boards"/>
  <wall x="14" y="3" side="east" look="gauge"/>
  <wall x="12" y="1" side="north" look="pipes"/>
  <wall x="15" y="2" side="north" look="pipes"/>
  <wall x="16" y="2" side="north" look="pipes"/>
  <wall x="14" y="2" side="east" stops="nothing" look="beam"/>
  <wall x="12" y="1" side="east" stops="nothing" look="beam"/>
  <wall x="12" y="2" side="east" stops="nothing" look="beam"/>
  <wall x="12" y="3" side="east" stops="nothing" look="beam"/>
  <prop ref="barrel" x="14" y="3" slot="SE"/>
  <prop ref="barrel" x="11" y="1" slot="NW"/>
  <prop ref="barrel" x="11" y="3" slot="SW"/>

  <!-- The lesson: one lever, with both of its gates in sight. -->
  <portcullis x="16" y="2" side="east" when="not top-lock"/>
  <place name="The Top Lock" x="18" y="2" facing="south"><area x="17" y="2" width="3" height="3"/></place>
  <lever name="top-lock" x="19" y="2" side="east"/>
  <portcullis x="18" y="4" side="south" when="top-lock">
    <leaf x="17" y="4" side="south"/>
    <leaf x="19" y="4" side="south"/>
  </portcullis>
  <wire when="top-lock" after="1.5" once="yes">
    <say>A woman’s voice, in the pipes: “I heard you light them. That is two. Go home, and I will not follow.”</say>
  </wire>
  <floor x="17" y="2" width="3" height="4" look="plates"/>
  <wall x="19" y="3" side="east" look="gears"/>
  <wall x="17" y="3" side="west" look="gears"/>
  <wall x="17" y="2" side="north" look="pipes"/>
  <wall x="18" y="2" side="north" look="pipes"/>
  <wall x="19" y="2" side="north" look="pipes"/>
  <prop ref="chains" x="17" y="4" side="west"/>
  <prop ref="chains" x="19" y="4" side="east"/>
  <prop ref="amber_lamp" x="17" y="3" slot="SW"/>
  <prop ref="amber_lamp" x="19" y="3" slot="SE"/>

  <!-- The middle of the level, under the open sky. The first acolyte is met across the water. -->
  <place name="The Great Race" x="18" y="6" facing="south"><area x="15" y="6" width="7" height="14"/></place>
  <region x="15" y="6" width="7" height="2" once="yes">
    <goal>Drain the Great Race. The Wheel House is beyond the east wing, and its key beyond the west.</goal>
  </region>
  <inscription x="16" y="6" side="north">
    All water here is DEEP, and runs to the Tailrace. The road down is the bed of the Race, when it is dry.
  </inscription>
  <inscription x="20" y="6" side="north">West: the Flight, and the chapel. East: the Pound, the basins and the Wheel House.</inscription>
  <note x="18" y="19">The road down, under water</note>
  <sky x="16" y="7" width="5" height="13"/>
  <floor x="15" y="6" width="7" height="14" look="flags"/>
  <floor x="15" y="13" width="7" look="boards"/>
  <pit x="17" y="8" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="8" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="8" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="9" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="9" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="9" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="10" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="10" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="10" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="11" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="11" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="11" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="12" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="12" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="12" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="14" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="14" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="14" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="15" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="15" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="15" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="16" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="16" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="16" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="17" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="17" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="17" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="18" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="18" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="18" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="19" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="19" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="19" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="20" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="20" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="20" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="17" y="21" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="18" y="21" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <pit x="19" y="21" look="race_water" to="tailrace" harm="2" when="not drained"/>
  <prop ref="pier" x="15" y="9"/>
  <prop ref="pier" x="21" y="9"/>
  <prop ref="pier" x="15" y="11"/>
  <prop ref="pier" x="21" y="11"/>
  <prop ref="pier" x="15" y="15"/>
  <prop ref="pier" x="21" y="15"/>
  <prop ref="pier" x="15" y="17"/>
  <prop ref="pier" x="21" y="17"/>
  <prop ref="amber_lamp" x="15" y="8"/>
  <prop ref="amber_lamp" x="21" y="8"/>
  <prop ref="amber_lamp" x="15" y="12"/>
  <prop ref="amber_lamp" x="21" y="12"/>
  <prop ref="amber_lamp" x="15" y="16"/>
  <prop ref="amber_lamp" x="21" y="16"/>
  <prop ref="amber_lamp" x="17" y="20" slot="NW"/>
  <prop ref="amber_lamp" x="19" y="20" slot="NE"/>
  <prop ref="reeds" x="16" y="10" slot="NE"/>
  <prop ref="reeds" x="20" y="9" slot="SW"/>
  <prop ref="reeds" x="20" y="15" slot="NW"/>
  <prop ref="reeds" x="16" y="18" slot="SE"/>
  <prop ref="barrel" x="21" y="6" slot="NE"/>
  <prop ref="barrel" x="15" y="19" slot="SW"/>
  <wall x="15" y="10" side="west" look="spout"/>
  <wall x="21" y="10" side="east" look="spout"/>
  <wall x="15" y="16" side="west" look="spout"/>
  <wall x="21" y="16" side="east" look="spout"/>
  <wall x="16" y="19" side="south" look="spout"/>
  <wall x="20" y="19" side="south" look="spout"/>
  <wall x="15" y="14" side="west" look="gauge"/>
  <wall x="21" y="14" side="east" look="gauge"/>
  <wall x="15" y="8" side="west" look="culvert"/>
  <wall x="21" y="8" side="east" look="culvert"/>
  <wall x="21" y="18" side="east" look="culvert"/>
  <wall x="17" y="19" side="south" stops="nothing" look="arch"/>
  <wall x="18" y="19" side="south" stops="nothing" look="arch"/>
  <wall x="19" y="19" side="south" stops="nothing" look="arch"/>
  <wall x="17" y="5" side="south" stops="nothing" look="arch"/>
  <wall x="18" y="5" side="south" stops="nothing" look="arch"/>
  <wall x="19" y="5" side="south" stops="nothing" look="arch"/>
  <wall x="15" y="6" side="west" stops="nothing" look="arch"/>
  <wall x="21" y="7" side="east" stops="nothing" look="arch"/>
  <wall x="17" y="13" side="north" stops="nothing" look="arch"/>
  <wall x="18" y="13" side="north" stops="nothing" look="arch"/>
  <wall x="19" y="13" side="north" stops="nothing" look="arch"/>
  <wall x="17" y="13" side="south" stops="nothing" look="arch"/>
  <wall x="18" y="13" side="south" stops="nothing" look="arch"/>
  <wall x="19" y="13" side="south" stops="nothing" look="arch"/>
  <ceiling x="17" y="13" width="3" look="slabs"/>
  <prop ref="amber_lamp" x="17" y="13" slot="NE"/>
  <prop ref="amber_lamp" x="19" y="13" slot="SW"/>
  <light x="18" y="12" colour="#ff9838" radius="3" strength="2" height="0.4"/>
  <light x="18" y="10" colour="#7890ff" radius="6" strength="1.2" height="0.7"/>
  <light x="18" y="16" colour="#7890ff" radius="6" strength="1.2" height="0.7"/>
  <cresset x="21" y="19" side="east" lit="yes"/>
  <group name="spared" monster="acolyte" x="20" y="12" Dir="Up"/>
  <group monster="bone_guard" x="16" y="18" nbMonsters="2" life="65" Dir="Up"><waypoint x="16" y="14"/></group>

  <!-- Where the water leaves whatever it takes. -->
  <place name="The Tailrace" x="28" y="29" facing="east"><area x="27" y="28" width="8" height="4"/></place>
  <place name="tailrace" x="30" y="29" facing="west"/>
  <place name="tailrace foot" x="27" y="29" facing="east"/>
  <place name="tailrace head" x="15" y="13" facing="east"/>
  <stairs x="26" y="29" look="stairs_up" to="tailrace head"/>
  <stairs x="14" y="13" to="tailrace foot"/>
  <floor x="27" y="28" width="8" height="4" look="puddle"/>
  <ceiling x="30" y="29" look="shaft"/>
  <light x="30" y="29" colour="#7890ff" radius="4" strength="1.8" height="0.7"/>
  <wall x="29" y="28" side="north" look="culvert"/>
  <wall x="31" y="28" side="north" look="culvert"/>
  <wall x="33" y="28" side="north" look="culvert"/>
  <wall x="34" y="29" side="east" look="culvert"/>
  <wall x="34" y="30" side="east" look="culvert"/>
  <wall x="28" y="31" side="south" look="slimy"/>
  <wall x="30" y="31" side="south" look="slimy"/>
  <wall x="32" y="31" side="south" look="slimy"/>
  <wall x="30" y="28" side="north" look="slimy"/>
  <wall x="32" y="28" side="north" look="slimy"/>
  <prop ref="pier" x="29" y="30"/>
  <prop ref="pier" x="32" y="30"/>
  <prop ref="reeds" x="28" y="31" slot="SW"/>
  <prop ref="reeds" x="31" y="28" slot="NE"/>
  <prop ref="reeds" x="31" y="31" slot="SE"/>
  <prop ref="reeds" x="33" y="29" slot="NE"/>
  <prop ref="reeds" x="34" y="28" slot="NW"/>
  <prop ref="reeds" x="30" y="30" slot="SW"/>
  <prop ref="bones" x="31" y="29" slot="SE"/>
  <prop ref="bones" x="33" y="31" slot="NW"/>
  <prop ref="mushrooms" x="34" y="30" slot="SE"/>
  <prop ref="mushrooms" x="30" y="31" slot="SW"/>
  <prop ref="amber_lamp" x="28" y="28" slot="SW"/>
  <group monster="filcher" x="34" y="28" nbMonsters="2" Dir="Left"/>
  <group monster="MONSTER02" x="33" y="31" nbMonsters="3" life="55" Dir="Left"/>
  <chest x="34" y="31" side="east">
    <item ref="scroll_of_echo"/>
    <item ref="arrow" count="10"/>
  </chest>
  <inscription x="27" y="28" side="north">
    Lost in the Race, one halberd. It went in under the south arches, at the one culvert that has no twin.
  </inscription>

  <!-- Puzzle (gate logic): three winches, each with gates of its own metal. The last gate is iron, so the iron winch must
       be put back, and the way to do that is round the ring: iron, copper, brass, iron, brass. Every pull can be undone. -->
  <place name="The Flight" x="12" y="6" facing="west"><area x="2" y="5" width="11" height="7"/></place>
  <inscription x="13" y="6" side="north">
    Iron, copper and brass: each winch works every gate of its own metal. The way out is south-west.
  </inscription>
  <lever name="iron" x="11" y="5" side="north" look="iron_winch"/>
  <lever name="copper" x="12" y="10" side="east" look="copper_winch"/>
  <lever name="brass" x="7" y="5" side="north" look="brass_winch"/>
  <portcullis x="11" y="7" side="south" look="iron_gate" when="iron"/>
  <portcullis x="6" y="10" side="west" look="iron_gate" when="not iron"/>
  <portcullis x="10" y="10" side="west" look="copper_gate" when="copper"/>
  <portcullis x="6" y="6" side="west" look="copper_gate" when="not copper"/>
  <portcullis x="10" y="6" side="west" look="brass_gate" when="brass"/>
  <portcullis x="7" y="7" side="south" look="brass_gate" when="not brass"/>
  <portcullis x="3" y="7" side="south" look="brass_gate" when="not brass"/>
  <note x="11" y="5">Iron winch</note>
  <note x="12" y="10">Copper winch</note>
  <note x="7" y="5">Brass winch</note>
  <inscription x="12" y="5" side="north">IRON. Bargeman, leave it as you found it, or you will not get out at the bottom.</inscription>
  <inscription x="12" y="9" side="east">COPPER.</inscription>
  <inscription x="8" y="5" side="north">BRASS.</inscription>
  <floor x="10" y="5" width="3" height="3" look="plates"/>
  <floor x="6" y="5" width="3" height="3" look="boards"/>
  <floor x="2" y="5" width="3" height="3" look="puddle"/>
  <floor x="7" y="10" look="drain"/>
  <floor x="2" y="9" width="3" height="3" look="flags"/>
  <wall x="10" y="5" side="north" look="plated"/>
  <wall x="10" y="5" side="west" look="plated"/>
  <wall x="10" y="7" side="south" look="plated"/>
  <wall x="12" y="7" side="south" look="plated"/>
  <wall x="12" y="11" side="east" look="pipes"/>
  <wall x="10" y="11" side="south" look="pipes"/>
  <wall x="12" y="11" side="south" look="pipes"/>
  <wall x="10" y="9" side="north" look="pipes"/>
  <wall x="12" y="9" side="north" look="pipes"/>
  <wall x="6" y="5" side="north" look="gears"/>
  <wall x="6" y="5" side="west" look="gears"/>
  <wall x="8" y="7" side="east" look="gears"/>
  <wall x="2" y="5" side="west" look="slimy"/>
  <wall x="2" y="7" side="west" look="slimy"/>
  <wall x="4" y="5" side="north" look="slimy"/>
  <wall x="2" y="6" side="west" look="spout"/>
  <wall x="7" y="11" side="south" look="spout"/>
  <wall x="2" y="10" side="west" look="gauge"/>
  <wall x="6" y="11" side="south" look="gauge"/>
  <wall x="3" y="11" side="south" stops="nothing" look="beam"/>
  <wall x="3" y="13" side="south" stops="nothing" look="beam"/>
  <wall x="12" y="6" side="east" stops="nothing" look="beam"/>
  <prop ref="amber_lamp" x="6" y="7" slot="NE"/>
  <prop ref="amber_lamp" x="8" y="5" slot="SW"/>
  <prop ref="amber_lamp" x="4" y="11" slot="NW"/>
  <prop ref="lantern" x="12" y="11" slot="SE"/>
  <prop ref="chains" x="10" y="5" slot="NW"/>
  <prop ref="chains" x="12" y="7" slot="SE"/>
  <prop ref="chains" x="8" y="9" slot="NE"/>
  <prop ref="reeds" x="2" y="5" slot="NW"/>
  <prop ref="reeds" x="4" y="7" slot="SE"/>
  <prop ref="reeds" x="2" y="7" slot="SW"/>
  <prop ref="reeds" x="8" y="11" slot="SE"/>
  <prop ref="pump" x="2" y="11"/>
  <light x="11" y="6" colour="#b8c0ff" radius="3" strength="1.5" height="0.6"/>
  <ceiling x="7" y="10" look="shaft"/>
  <light x="7" y="10" colour="#7890ff" radius="3" strength="1.6" height="0.7"/>
  <prop ref="mushrooms" x="2" y="5" slot="SW"/>
  <group monster="MONSTER01" x="3" y="6" nbMonsters="2" life="115" Dir="Right"><item ref="antidote"/></group>
  <group name="spared" monster="acolyte" x="2" y="9" nbMonsters="2" Dir="Right"/>
  <group monster="bone_guard" x="7" y="10" nbMonsters="3" life="65" Dir="Right"/>
  <chest x="3" y="5" side="north">
    <item ref="kite_shield"/>
    <item ref="stamina_tonic"/>
  </chest>

  <!-- Secret: clue is the chalk by the copper winch. The way through passes this setting once, a room away. -->
  <inscription x="10" y="11" side="west">In chalk: “My cupboard is in this room, and opens when all three winches are thrown.”</inscription>
  <door x="11" y="11" side="south" secret="yes" when="iron and copper and brass"/>
  <region x="11" y="12"><secret/></region>
  <chest x="11" y="12" side="south">
    <item ref="crossbow"/>
    <item ref="bolt" count="14"/>
  </chest>

  <!-- Where the Spared live, in dry stone and with no fire. -->
  <place name="The Cold Kitchen" x="3" y="14" facing="south"><area x="2" y="14" width="4" height="3"/></place>
  <region x="3" y="13" once="yes">
    <say>The voice again: “Those are my novices. Each had a year to burn in. Cover your torch, and let them be.”</say>
    <goal>Take the Sluice Key from the chapel. Go hooded, and keep behind the acolytes.</goal>
  </region>
  <cresset x="3" y="12" side="west" lit="yes"/>
  <rock x="1" y="13" width="13" height="9" look="ashlar"/>
  <floor x="2" y="14" width="12" height="7" look="flags"/>
  <ceiling x="2" y="14" width="12" height="7" look="slabs"/>
  <inscription x="5" y="14" side="east">They face the altar, and turn for any flame. The way by the cots comes out behind them.</inscription>
  <wall x="2" y="15" side="west" look="soot"/>
  <prop ref="barrel" x="2" y="14" slot="NW"/>
  <prop ref="barrel" x="2" y="16" slot="SW"/>
  <prop ref="barrel" x="5" y="16" slot="SE"/>
  <prop ref="urn" x="5" y="14" slot="NW"/>
  <prop ref="urn" x="2" y="16" slot="NW"/>
  <prop ref="chains" x="4" y="15" slot="SE"/>
  <prop ref="chains" x="2" y="15" slot="SE"/>
  <prop ref="chains" x="2" y="15" side="west"/>
  <prop ref="barrel" x="4" y="16" slot="SW"/>
  <prop ref="barrel" x="2" y="16" slot="SE"/>
  <prop ref="bones" x="2" y="15" slot="NW"/>
  <floor x="3" y="15" look="drain"/>
  <ceiling x="3" y="15" look="shaft"/>
  <light x="3" y="15" colour="#90a0ff" radius="3" strength="2" height="0.7"/>
  <prop ref="mushrooms" x="4" y="16" slot="SE"/>
  <item ref="dried_fish" x="2" y="14" slot="SE"/>
  <item ref="spared_letter" x="4" y="14" slot="NE"/>
  <place name="The Cots" x="3" y="18" facing="south"><area x="2" y="18" width="4" height="3"/></place>
  <floor x="2" y="18" height="3" look="boards"/>
  <floor x="5" y="20" look="boards"/>
  <wall x="3" y="16" side="south" stops="nothing" look="beam"/>
  <wall x="3" y="17" side="south" stops="nothing" look="beam"/>
  <wall x="5" y="19" side="east" stops="nothing" look="beam"/>
  <wall x="5" y="15" side="east" stops="nothing" look="beam"/>
  <prop ref="urn" x="2" y="18" slot="NW"/>
  <prop ref="urn" x="2" y="19" slot="SW"/>
  <prop ref="urn" x="3" y="20" slot="SW"/>
  <prop ref="barrel" x="2" y="20" slot="SW"/>
  <prop ref="barrel" x="5" y="18" slot="NE"/>
  <wall x="2" y="18" side="east" stops="nothing" look="beam"/>
  <wall x="2" y="19" side="east" stops="nothing" look="beam"/>
  <wall x="2" y="20" side="east" stops="nothing" look="beam"/>
  <wall x="3" y="20" side="south" look="banner"/>
  <prop ref="mushrooms" x="2" y="19" slot="NW"/>
  <prop ref="mushrooms" x="5" y="20" slot="SE"/>
  <item ref="childs_drawing" x="3" y="19" slot="SW"/>

  <!-- Secret: clue is the child's drawing. The fish hang where there is no wall. -->
  <wall x="4" y="20" side="south" stops="sight" look="mosaic"/>
  <region x="4" y="21"><secret/></region>
  <place name="Wren’s Hiding Place" x="4" y="22" facing="south"><area x="3" y="22" width="3" height="2"/></place>
  <floor x="3" y="22" width="3" height="2" look="boards"/>
  <inscription x="3" y="23" side="south">Low down, in charcoal, a row of notches and: “I am nine and a HALF now.”</inscription>
  <chest x="4" y="23" side="south">
    <item ref="ring_of_wits"/>
    <item ref="childs_lot"/>
  </chest>
  <prop ref="lantern" x="5" y="23" slot="SE"/>
  <prop ref="urn" x="3" y="22" slot="NW"/>

  <!-- Stealth: the key is at the acolytes' backs. The north door opens in their sight, and the south one out of it. -->
  <place name="The Chapel of the Spared" x="10" y="18" facing="north"><area x="7" y="14" width="7" height="6"/></place>
  <group name="spared" monster="acolyte" x="9" y="15" nbMonsters="2" Dir="Up"/>
  <group name="spared" monster="acolyte" x="11" y="15" nbMonsters="2" Dir="Up"><item ref="mana_potion"/></group>
  <prop ref="cold_great_cresset" x="10" y="14" blocks="yes"/>
  <floor x="10" y="15" look="seal"/>
  <sky x="9" y="14" width="3" height="3"/>
  <light x="10" y="14" colour="#90a0ff" radius="4" strength="2.6" height="0.7"/>
  <wall x="9" y="14" side="north" look="banner"/>
  <wall x="11" y="14" side="north" look="banner"/>
  <wall x="13" y="16" side="east" look="banner"/>
  <wall x="9" y="19" side="south" look="banner"/>
  <wall x="11" y="19" side="south" look="banner"/>
  <wall x="10" y="14" side="north" look="soot"/>
  <prop ref="pillar" x="9" y="17"/>
  <prop ref="pillar" x="11" y="17"/>
  <prop ref="pillar" x="8" y="16"/>
  <prop ref="pillar" x="12" y="16"/>
  <floor x="10" y="16" height="4" look="boards"/>
  <light x="10" y="15" colour="#90a0ff" radius="2.5" strength="2" height="0.7"/>
  <prop ref="statue" x="8" y="14" side="north"/>
  <prop ref="statue" x="12" y="14" side="north"/>
  <prop ref="urn" x="9" y="14" slot="NW"/>
  <prop ref="urn" x="11" y="14" slot="NE"/>
  <prop ref="urn" x="13" y="14" slot="NE"/>
  <prop ref="urn" x="13" y="15" slot="SE"/>
  <prop ref="urn" x="7" y="14" slot="NW"/>
  <inscription x="13" y="15" side="east">We were drawn, and we are not ash. Blessed be the cold bowl.</inscription>
  <alcove name="key-shelf" x="10" y="19" side="south" wants="sluice_key"><item ref="sluice_key"/></alcove>
  <wire when="not key-shelf" if="not wheel-door" once="yes">
    <goal>Take the Sluice Key to the Wheel House, south of the basins in the east wing.</goal>
  </wire>
  <lever name="chapel-lever" x="14" y="18" side="north"><open ref="chapel-gate"/></lever>
  <portcullis name="chapel-gate" x="14" y="18" side="east"/>

  <!-- Puzzle (gate logic): a lock for men. The way on opens only with the pound, so scour away those who are caged
       first. Whoever charges through later can be shut in too, and the rest must come round by the side. -->
  <place name="The Pound" x="23" y="7" facing="east"><area x="23" y="6" width="5" height="3"/></place>
  <inscription x="23" y="6" side="north">
    The buttons swap the side gate for the pound’s gates and the yard’s. The lever floods the pound, if it is shut.
  </inscription>
  <button x="25" y="6" side="north"><toggle ref="near-gate far-gate yard-gate side-gate"/></button>
  <button x="27" y="6" side="north"><toggle ref="near-gate far-gate yard-gate side-gate"/></button>
  <button x="28" y="5" side="west"><toggle ref="near-gate far-gate yard-gate side-gate"/></button>
  <portcullis name="near-gate" x="25" y="7" side="east"/>
  <portcullis name="far-gate" x="27" y="7" side="east"/>
  <portcullis name="yard-gate" x="33" y="9" side="south"/>
  <portcullis name="side-gate" x="28" y="10" side="north" open="yes"/>
  <lever name="scour-lever" x="25" y="8" side="south" after="1"><off ref="scour-lever"/></lever>
  <inscription x="24" y="6" side="north">Look who is in there first. The last man to forget was fished out of the Tailrace.</inscription>
  <pit x="26" y="6" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <pit x="27" y="6" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <pit x="26" y="7" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <pit x="27" y="7" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <pit x="26" y="8" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <pit x="27" y="8" look="deep_water" to="tailrace" harm="60" when="scour-lever and not near-gate"/>
  <wall x="25" y="6" side="east" stops="movement"/>
  <wall x="25" y="8" side="east" stops="movement"/>
  <wall x="27" y="6" side="east" stops="movement"/>
  <wall x="27" y="8" side="east" stops="movement"/>
  <wall x="26" y="6" side="north" look="culvert"/>
  <wall x="26" y="8" side="south" look="culvert"/>
  <wall x="27" y="8" side="south" look="culvert"/>
  <wall x="23" y="8" side="south" look="valve"/>
  <floor x="23" y="6" width="3" height="3" look="plates"/>
  <prop ref="amber_lamp" x="25" y="6" slot="NW"/>
  <prop ref="amber_lamp" x="25" y="8" slot="SW"/>
  <light x="26" y="7" dx="0.5" colour="#7890ff" radius="3" strength="1.6" height="0.7"/>
  <cresset x="24" y="10" side="south" lit="yes"/>
  <wall x="24" y="8" side="south" stops="nothing" look="arch"/>
  <wall x="25" y="10" side="south" look="pipes"/>
  <wall x="26" y="10" side="south" look="pipes"/>
  <wall x="27" y="10" side="south" look="pipes"/>
  <wall x="28" y="10" side="east" look="valve"/>
  <place name="The Muster Yard" x="28" y="7" facing="east"><area x="28" y="4" width="6" height="6"/></place>
  <group monster="bone_guard" x="26" y="7" nbMonsters="4" life="65" Dir="Left"/>
  <group monster="bone_guard" x="31" y="8" nbMonsters="2" life="65" Dir="Right"/>
  <group monster="tomb_knight" x="30" y="5" life="140" Dir="Up"><item ref="healing_potion"/></group>
  <group monster="bone_archer" x="32" y="5" nbMonsters="2" life="40" Dir="Down"><item ref="arrow" count="8"/></group>
  <floor x="28" y="4" width="6" height="6" look="flags"/>
  <floor x="28" y="7" width="5" look="plates"/>
  <sky x="29" y="5" width="4" height="4"/>
  <prop ref="pier" x="29" y="4"/>
  <prop ref="pier" x="32" y="4"/>
  <prop ref="pier" x="29" y="9"/>
  <prop ref="pier" x="32" y="9"/>
  <prop ref="brazier" x="33" y="7"/>
  <prop ref="amber_lamp" x="28" y="6" slot="NE"/>
  <prop ref="amber_lamp" x="28" y="8" slot="SE"/>
  <prop ref="bones" x="30" y="7" slot="SE"/>
  <prop ref="bones" x="32" y="6" slot="NW"/>
  <prop ref="barrel" x="28" y="9" slot="SW"/>
  <prop ref="barrel" x="28" y="4" slot="NW"/>
  <prop ref="barrel" x="33" y="4" slot="NE"/>
  <wall x="33" y="6" side="east" look="banner"/>
  <wall x="33" y="8" side="east" look="banner"/>
  <wall x="30" y="9" side="south" look="banner"/>
  <wall x="31" y="9" side="south" look="banner"/>
  <light x="30" y="6" colour="#7890ff" radius="4" strength="1.2" height="0.7"/>
  <alcove x="30" y="4" side="north"><item ref="rapier"/></alcove>
  <chest x="31" y="4" side="north">
    <item ref="bolt" count="8"/>
    <item ref="healing_potion"/>
    <item ref="torch"/>
  </chest>

  <!-- Puzzle (gate logic): six basins in three pairs, and water for one of each pair. Pull east, north, east, south,
       east, north. The water carries a party to the slipway, whose plate puts all three back. -->
  <wall x="33" y="11" side="south" stops="nothing" look="beam"/>
  <place name="The Six Basins" x="34" y="14" facing="west"><area x="27" y="12" width="8" height="6"/></place>
  <inscription x="34" y="13" side="east">
    Six basins, and water for three. Each lever works the two that are paved like its own step. Cross dry, to the west.
  </inscription>
  <lever name="fish" x="34" y="14" side="east"/>
  <lever name="grille" x="30" y="12" side="north"/>
  <lever name="sheet" x="29" y="17" side="south"/>
  <pit x="31" y="13" look="fish_basin" to="slipway" harm="2" when="not fish"/>
  <pit x="32" y="13" look="fish_basin" to="slipway" harm="2" when="not fish"/>
  <pit x="31" y="14" look="fish_basin" to="slipway" harm="2" when="not fish"/>
  <pit x="32" y="14" look="fish_basin" to="slipway" harm="2" when="not fish"/>
  <pit x="29" y="15" look="fish_basin" to="slipway" harm="2" when="fish"/>
  <pit x="30" y="15" look="fish_basin" to="slipway" harm="2" when="fish"/>
  <pit x="29" y="16" look="fish_basin" to="slipway" harm="2" when="fish"/>
  <pit x="30" y="16" look="fish_basin" to="slipway" harm="2" when="fish"/>
  <pit x="29" y="13" look="deep_water" to="slipway" harm="2" when="grille"/>
  <pit x="30" y="13" look="deep_water" to="slipway" harm="2" when="grille"/>
  <pit x="29" y="14" look="deep_water" to="slipway" harm="2" when="grille"/>
  <pit x="30" y="14" look="deep_water" to="slipway" harm="2" when="grille"/>
  <pit x="31" y="15" look="deep_water" to="slipway" harm="2" when="not grille"/>
  <pit x="32" y="15" look="deep_water" to="slipway" harm="2" when="not grille"/>
  <pit x="31" y="16" look="deep_water" to="slipway" harm="2" when="not grille"/>
  <pit x="32" y="16" look="deep_water" to="slipway" harm="2" when="not grille"/>
  <pit x="27" y="13" look="sheet_basin" to="slipway" harm="2" when="not sheet"/>
  <pit x="28" y="13" look="sheet_basin" to="slipway" harm="2" when="not sheet"/>
  <pit x="27" y="14" look="sheet_basin" to="slipway" harm="2" when="not sheet"/>
  <pit x="28" y="14" look="sheet_basin" to="slipway" harm="2" when="not sheet"/>
  <pit x="27" y="15" look="sheet_basin" to="slipway" harm="2" when="sheet"/>
  <pit x="28" y="15" look="sheet_basin" to="slipway" harm="2" when="sheet"/>
  <pit x="27" y="16" look="sheet_basin" to="slipway" harm="2" when="sheet"/>
  <pit x="28" y="16" look="sheet_basin" to="slipway" harm="2" when="sheet"/>
  <place name="slipway" x="35" y="15" facing="west"/>
  <plate x="35" y="15" items="no" monsters="no" if="fish or grille or sheet">
    <off ref="fish grille sheet"/>
    <say>The slipway sinks under you, and all three levers spring back.</say>
  </plate>
  <floor x="33" y="12" width="2" height="6" look="boards"/>
  <floor x="30" y="12" width="2" look="boards"/>
  <floor x="28" y="17" width="2" look="boards"/>
  <floor x="25" y="12" width="2" height="3" look="boards"/>
  <floor x="34" y="14" look="mosaic"/>
  <floor x="30" y="12" look="drain"/>
  <floor x="29" y="17" look="plates"/>
  <sky x="27" y="13" width="6" height="4"/>
  <prop ref="pier" x="28" y="14" dx="0.5" dy="0.5" blocks="no"/>
  <prop ref="pier" x="30" y="14" dx="0.5" dy="0.5" blocks="no"/>
  <light x="28" y="14" dy="0.5" colour="#b0b8ff" radius="5" strength="1.8" height="0.7"/>
  <light x="31" y="14" dy="0.5" colour="#b0b8ff" radius="5" strength="1.2" height="0.7"/>
  <prop ref="amber_lamp" x="31" y="12" slot="NE"/>
  <prop ref="amber_lamp" x="28" y="17" slot="SW"/>
  <prop ref="amber_lamp" x="34" y="16" slot="SE"/>
  <prop ref="amber_lamp" x="34" y="12" slot="SE"/>
  <wall x="27" y="13" side="north" look="spout"/>
  <wall x="29" y="13" side="north" look="spout"/>
  <wall x="32" y="13" side="north" look="spout"/>
  <wall x="27" y="16" side="south" look="spout"/>
  <wall x="30" y="16" side="south" look="spout"/>
  <wall x="32" y="16" side="south" look="spout"/>
  <wall x="35" y="15" side="east" look="culvert"/>
  <wall x="27" y="15" side="west" look="culvert"/>
  <wall x="27" y="16" side="west" look="culvert"/>
  <wall x="31" y="12" side="north" look="gauge"/>
  <wall x="28" y="17" side="south" look="gauge"/>
  <prop ref="barrel" x="34" y="17" slot="SE"/>
  <prop ref="barrel" x="33" y="17" slot="SW"/>
  <item ref="stamina_tonic" x="28" y="17" slot="SW"/>
  <prop ref="amber_lamp" x="25" y="12" slot="SE"/>
  <group name="spared" monster="acolyte" x="25" y="18" nbMonsters="2" Dir="Up"/>
  <lever x="23" y="13" side="north"><open ref="basin-gate"/></lever>
  <portcullis name="basin-gate" x="22" y="13" side="west"/>

  <!-- Puzzle (order of acts): each lever's plaque gives one rule, and together they allow one order: spill, head, bell,
       scour. A wrong pull throws them all back, and the first lets something in. -->
  <wall x="25" y="14" side="south" stops="nothing" look="beam"/>
  <wall x="25" y="16" side="south" stops="nothing" look="beam"/>
  <wall x="25" y="18" side="south" stops="nothing" look="beam"/>
  <wall x="25" y="16" side="east" look="pipes"/>
  <wall x="25" y="17" side="east" look="pipes"/>
  <wall x="25" y="18" side="east" look="pipes"/>
  <prop ref="chains" x="25" y="17" side="west"/>
  <door name="wheel-door" x="25" y="20" side="south" key="sluice_key" once="yes">
    <say>The voice, close now: “Forty springs I turned those wheels, and walked someone down the dry bed. Leave it wet.”</say>
    <goal>Drain the Great Race: read the four plaques, and pull the four levers in order.</goal>
  </door>
  <inscription x="25" y="20" side="east">Wheel House. The key hangs in the chapel, west of the Race.</inscription>
  <prop ref="amber_lamp" x="25" y="19" slot="NW"/>
  <prop ref="amber_lamp" x="24" y="22" slot="SW"/>
  <prop ref="amber_lamp" x="26" y="23" slot="SE"/>
  <prop ref="amber_lamp" x="28" y="22" slot="NE"/>
  <place name="The Wheel House" x="25" y="21" facing="south"><area x="23" y="21" width="7" height="4"/></place>
  <lever name="bell" x="28" y="21" side="north"/>
  <inscription x="27" y="21" side="north">The BELL. Men work in the scour. Ring just before it opens: any sooner, and they go back in.</inscription>
  <lever name="head" x="29" y="23" side="east"/>
  <inscription x="29" y="22" side="east">The HEAD. It shuts the river out of the Race. The river must have somewhere else to go.</inscription>
  <lever name="scour" x="26" y="24" side="south"/>
  <inscription x="27" y="24" side="south">The SCOUR. It empties the Race, and will not lift while the river runs in.</inscription>
  <lever name="spill" x="23" y="23" side="west"/>
  <inscription x="23" y="22" side="west">The SPILL. It gives the river a way round.</inscription>
  <wire when="head and not spill" if="not drained" after="0.5">
    <off ref="spill head bell scour"/>
    <count ref="blunders"/>
    <say>The river has nowhere to go, and bursts the head open. Every lever flies back.</say>
  </wire>
  <wire when="bell and not head" if="not drained" after="0.5">
    <off ref="spill head bell scour"/>
    <count ref="blunders"/>
    <say>The bell is rung too soon. Every lever flies back.</say>
  </wire>
  <wire when="scour and not bell" if="not drained" after="0.5">
    <off ref="spill head bell scour"/>
    <count ref="blunders"/>
    <say>The scour is chained to the bell, and will not lift. Every lever flies back.</say>
  </wire>
  <counter name="blunders" to="1"><say>Something slides out of the culvert.</say></counter>
  <lair when="blunders" total="1"><group monster="MONSTER02" x="29" y="24" nbMonsters="3" life="50" Dir="Left"/></lair>
  <counter name="drained" when="spill and head and bell and scour" to="1">
    <open ref="wheel-gate race-gate"/>
    <say>The floor shakes, and goes on shaking. Then, for the first time since the stairs, you can hear no water.</say>
    <goal>Walk south down the bed of the Race, and face the Warden.</goal>
    <reward experience="40"/>
  </counter>
  <portcullis name="wheel-gate" x="23" y="21" side="west"/>
  <floor x="23" y="21" width="7" height="4" look="plates"/>
  <wall x="24" y="24" side="south" look="gears"/>
  <wall x="25" y="24" side="south" look="gears"/>
  <wall x="28" y="24" side="south" look="gears"/>
  <wall x="29" y="21" side="east" look="gears"/>
  <wall x="26" y="21" side="north" look="gears"/>
  <wall x="23" y="24" side="west" look="valve"/>
  <wall x="24" y="21" side="north" look="valve"/>
  <wall x="23" y="24" side="south" look="pipes"/>
  <wall x="29" y="21" side="north" look="pipes"/>
  <wall x="23" y="21" side="north" look="pipes"/>
  <wall x="29" y="24" side="east" look="culvert"/>
  <prop ref="pump" x="24" y="24"/>
  <prop ref="pump" x="26" y="22"/>
  <prop ref="pump" x="27" y="22"/>
  <prop ref="chains" x="24" y="22" slot="NE"/>
  <prop ref="chains" x="28" y="22" slot="SE"/>
  <prop ref="chains" x="25" y="23" slot="SW"/>
  <prop ref="barrel" x="29" y="21" slot="NE"/>
  <prop ref="barrel" x="23" y="24" slot="SW"/>
  <wall x="25" y="21" side="south" stops="nothing" look="beam"/>
  <wall x="24" y="21" side="south" stops="nothing" look="beam"/>
  <floor x="24" y="23" width="5" look="boards"/>
  <prop ref="bell" x="28" y="21"/>
  <group name="spared" monster="acolyte" x="28" y="23" nbMonsters="2" Dir="Left"><item ref="scroll_of_lightning"/></group>
  <group monster="bone_guard" x="24" y="23" nbMonsters="2" life="65" Dir="Up"/>

  <!-- Secret: clue is the notice in the Tailrace, and a culvert that faces a blank wall. -->
  <wall x="17" y="20" side="west" look="culvert"/>
  <wall x="19" y="20" side="east" look="culvert"/>
  <wall x="17" y="22" side="west" look="culvert"/>
  <wall x="19" y="22" side="east" look="culvert"/>
  <wall x="17" y="21" side="west" stops="sight" look="culvert"/>
  <region x="16" y="21"><secret/></region>
  <floor x="14" y="21" width="3" height="2" look="puddle"/>
  <chest x="14" y="22" side="south">
    <item ref="halberd"/>
    <item ref="healing_potion"/>
  </chest>
  <prop ref="mushrooms" x="14" y="21" slot="NW"/>
  <prop ref="bones" x="15" y="22" slot="SE"/>

  <!-- A last fire, and her reasons, before the fight. -->
  <portcullis name="race-gate" x="18" y="22" side="south">
    <leaf x="17" y="22" side="south"/>
    <leaf x="19" y="22" side="south"/>
  </portcullis>
  <place name="The Wardens’ Walk" x="18" y="23" facing="south"><area x="17" y="23" width="3" height="2"/></place>
  <cresset x="17" y="23" side="west" lit="yes"/>
  <inscription x="17" y="24" side="south">Here the one who was drawn takes off their shoes.</inscription>
  <inscription x="19" y="24" side="south">Scratched over the old letters: “I put the fires out. I, the Warden. Nobody else is to blame.”</inscription>
  <item ref="leather_boots" x="17" y="24" slot="SW"/>
  <alcove x="19" y="23" side="east">
    <item ref="healing_potion"/>
    <item ref="mana_potion"/>
  </alcove>
  <door x="18" y="24" side="south" look="wardens_gate"/>

  <!-- The Warden. The buttons swap the middle gates for the side ones, which parts her from her guards or sends them the
       long way. She puts out the four cressets in her second phase, and is the only fire left in her third. -->
  <place name="The Last Lock" x="18" y="26" facing="south"><area x="14" y="26" width="9" height="7"/></place>
  <counter name="met" when="threshold" to="1"><goal>Defeat the Last Warden. The buttons swap the gates: part her from her guards.</goal></counter>
  <region name="threshold" x="14" y="26" width="9" height="7"/>
  <group name="warden" monster="warden" x="18" y="31" Dir="Up" when="met"><item ref="wardens_staff"/></group>
  <group name="watch" monster="bone_archer" x="16" y="31" nbMonsters="2" life="40" Dir="Up" when="met"/>
  <group name="watch" monster="bone_archer" x="20" y="31" nbMonsters="2" life="40" Dir="Up" when="met"/>
  <portcullis name="middle-gates" x="18" y="28" side="south" open="yes">
    <leaf x="17" y="28" side="south"/>
    <leaf x="19" y="28" side="south"/>
  </portcullis>
  <portcullis name="west-gate" x="14" y="28" side="south"/>
  <portcullis name="east-gate" x="22" y="28" side="south"/>
  <wall x="15" y="28" side="south" stops="movement"/>
  <wall x="16" y="28" side="south" stops="movement"/>
  <wall x="20" y="28" side="south" stops="movement"/>
  <wall x="21" y="28" side="south" stops="movement"/>
  <button x="17" y="26" side="north"><toggle ref="middle-gates west-gate east-gate"/></button>
  <button x="19" y="26" side="north"><toggle ref="middle-gates west-gate east-gate"/></button>
  <button x="14" y="29" side="west"><toggle ref="middle-gates west-gate east-gate"/></button>
  <button x="22" y="29" side="east"><toggle ref="middle-gates west-gate east-gate"/></button>
  <cresset x="16" y="26" side="north" lit="yes"/>
  <cresset x="20" y="26" side="north" lit="yes"/>
  <cresset x="16" y="32" side="south" lit="yes"/>
  <cresset x="20" y="32" side="south" lit="yes"/>
  <rock x="5" y="25" width="19" height="10" look="ashlar"/>
  <floor x="14" y="26" width="9" height="8" look="flags"/>
  <floor x="18" y="31" look="seal"/>
  <sky x="14" y="26" width="9" height="8"/>
  <light x="18" y="30" colour="#90a8ff" radius="3" strength="2.4" height="0.7"/>
  <light x="18" y="27" colour="#7890ff" radius="4" strength="1.3" height="0.7"/>
  <light x="18" y="32" dy="0.5" colour="#90a8ff" radius="2" strength="2" height="0.6"/>
  <floor x="18" y="25" height="6" look="plates"/>
  <prop ref="statue" x="18" y="33"/>
  <prop ref="statue" x="14" y="32" side="south"/>
  <prop ref="statue" x="22" y="32" side="south"/>
  <wall x="17" y="32" side="south" look="banner"/>
  <wall x="19" y="32" side="south" look="banner"/>
  <wall x="15" y="26" side="north" look="banner"/>
  <wall x="21" y="26" side="north" look="banner"/>
  <wall x="22" y="31" side="east" look="banner"/>
  <prop ref="urn" x="15" y="32" slot="SW"/>
  <prop ref="urn" x="15" y="32" slot="SE"/>
  <prop ref="urn" x="21" y="32" slot="SW"/>
  <prop ref="urn" x="21" y="32" slot="SE"/>
  <prop ref="urn" x="14" y="26" slot="NW"/>
  <prop ref="urn" x="22" y="26" slot="NE"/>

  <!-- The turn. Her lines are short, so that each is read before it fades. The cell tells it all again. -->
  <counter name="fallen" when="dead(warden)" to="1">
    <vanish ref="spared watch"/>
    <say>Her dead crumble, and her novices slip away. There is a voice left in the ash.</say>
    <goal>Hear the Warden out.</goal>
    <reward experience="60"/>
  </counter>
  <wire when="fallen" after="4"><say>“The fires do not burn oil. They burn a warden, one each spring.”</say></wire>
  <wire when="fallen" after="8"><say>“I led forty down. Then they drew a child, and I raked the fires out.”</say></wire>
  <wire when="fallen" after="12"><say>“You have lit two. Now the price will be asked again.”</say></wire>
  <wire when="fallen" after="16"><say>“There is one other way. Light all four, and feed them nothing.”</say></wire>
  <wire when="fallen" after="20"><say>“Hungry, they will not lull the Sleeper. They will bind it, and it will wake.”</say></wire>
  <wire when="fallen" after="24">
    <say>“Kill it. I was afraid to.” The ash settles, and a chain runs out in the west wall.</say>
    <open ref="cell-door"/>
    <goal>Light the last two fires, to bind the Sleeper, and kill it. The way down is west, through the Warden’s cell.</goal>
  </wire>
  <solution x="14" y="31" facing="west" when="fallen" until="cell-door">await:cell-door</solution>
  <door name="cell-door" x="14" y="31" side="west" look="wardens_gate"/>
  <place name="The Warden’s Cell" x="12" y="31" facing="west"><area x="9" y="29" width="4" height="4"/></place>
  <floor x="7" y="29" width="7" height="4" look="flags"/>
  <floor x="9" y="29" width="4" height="4" look="boards"/>
  <floor x="10" y="30" look="seal"/>
  <ceiling x="7" y="29" width="7" height="4" look="slabs"/>
  <inscription x="9" y="30" side="west">Forty names, cut with a nail. Under them: “One a year, to feed the fires. I held the door.”</inscription>
  <inscription x="9" y="32" side="west">Some ran, and I let them. They are still down there. Do not turn your back on them.</inscription>
  <alcove x="11" y="29" side="north"><item ref="wardens_testament"/></alcove>
  <chest x="11" y="32" side="south">
    <item ref="torch"/>
    <item ref="dried_fish"/>
    <item ref="bolt" count="8"/>
  </chest>
  <cresset x="12" y="30" side="east" lit="yes"/>
  <sky x="10" y="30"/>
  <light x="10" y="30" colour="#90a0ff" radius="3" strength="1.8" height="0.7"/>
  <wall x="10" y="29" side="north" look="banner"/>
  <wall x="9" y="31" side="west" stops="nothing" look="beam"/>
  <wall x="11" y="31" side="west" stops="nothing" look="beam"/>
  <wall x="11" y="30" side="west" stops="nothing" look="beam"/>
  <wall x="11" y="32" side="west" stops="nothing" look="beam"/>
  <prop ref="amber_lamp" x="9" y="31" slot="NW"/>
  <prop ref="barrel" x="12" y="32" slot="SE"/>
  <prop ref="chains" x="9" y="32" slot="NW"/>
  <prop ref="urn" x="9" y="29" slot="NW"/>
  <prop ref="urn" x="9" y="29" slot="SW"/>
  <prop ref="urn" x="9" y="29" slot="NE"/>
  <prop ref="urn" x="10" y="29" slot="NE"/>
  <prop ref="urn" x="9" y="30" slot="NW"/>
  <prop ref="urn" x="9" y="32" slot="SW"/>
  <prop ref="urn" x="10" y="32" slot="SW"/>
  <prop ref="urn" x="10" y="32" slot="SE"/>
  <prop ref="urn" x="12" y="29" slot="NE"/>
  <place name="from_below" x="7" y="31" facing="east"/>
  <stairs x="6" y="31" level="grotto" to="from_above"/>
</level>
