<!-- Facing and fire. A way in that teaches one thing a room; three fires round a hall, each in its own colour of light;
     the wardens' quarters, which those fires open; and the Great Cresset. Every guarded room has a second way in, and
     every pit a way back up. -->
<level format="1" name="The Undercroft" theme="crypt" goal="Find the first Great Cresset.">
  <grid>
    ############.###############
    #########.......############
    ###...###.......###...######
    ###...................######
    ###...###.......###...######
    ####.####.......####.#######
    ####.###############.#######
    #.##.#####.#.#.#####.#######
    #.......#.......##......####
    #.#.#.#.#........#........##
    #.......#.......##..##..####
    #.#.#.#.............##..####
    #.......#.......##........##
    ####.##.#........#......####
    #....##.#.......####.#######
    #.#####.####.#######.#######
    #......................#####
    #####.######.#####.#########
    ###.....###...##############
    #.......###......######.####
    #.#.....########.######.####
    #.###.##########...##.....##
    #.#.#.#.########...##.###.##
    #.#.....#..........#.......#
    #.#.....###...#######.###.##
    #.......####.########.....##
    ###.#.#.####.##########.####
    #####.######.########.....##
    ##.......###.########.....##
    ##.......############.....##
    ##...........###############
    ##.......#...###############
    ##.......#...###############
    #####.######################
    #####.######################
    ############################
  </grid>
  <start x="12" y="27" facing="north"/>
  <!-- The title shows the first place that has a facing. -->
  <place name="The Hall of Embers" x="12" y="14" facing="north"><area x="9" y="8" width="7" height="7"/></place>

  <!-- The way in, barred behind the party: taking, and a door. -->
  <region x="12" y="27" once="yes">
    <say>Four Great Cressets burned under Harrow Keep, so that the Sleeper would sleep. They are out. Go down and light them.</say>
  </region>
  <wall x="12" y="27" side="south" stops="movement"/>
  <sky x="12" y="28"/>
  <light x="12" y="28" colour="#8ca8ff" radius="3" strength="0.8" height="0.7"/>
  <prop ref="rubble" x="12" y="28"/>
  <wall x="12" y="27" side="north" stops="nothing" look="arch"/>
  <item ref="healing_potion" x="12" y="26" slot="SE"/>
  <prop ref="bones" x="12" y="26" slot="NW"/>
  <wall x="12" y="25" side="east" look="soot"/>
  <cresset x="12" y="25" side="east" lit="yes"/>
  <door x="12" y="25" side="north"/>

  <!-- A weak fight, a lever, and the first secret. -->
  <place name="The Porter's Lodge" x="12" y="24" facing="north"><area x="11" y="23" width="3" height="2"/></place>
  <group monster="rat" x="12" y="23" Dir="Up" bold="yes"><item ref="cheese"/></group>
  <prop ref="barrel" x="13" y="24" slot="SE"/>
  <prop ref="rubble" x="11" y="24" slot="NW"/>
  <item ref="leather_cap" x="11" y="23" slot="NE"/>
  <light x="12" y="23" colour="#ffb068" radius="3" strength="0.5"/>
  <inscription x="12" y="23" side="north">Porter's rules: pull the lever for friends. Keep your wages behind a loose stone.</inscription>
  <lever name="lodge-lever" x="13" y="23" side="north"/>
  <portcullis x="13" y="23" side="east" when="lodge-lever"/>
  <button x="11" y="24" side="west" look="hidden_button"><open ref="porters-wall"/></button>
  <door name="porters-wall" x="11" y="23" side="west" secret="yes"/>
  <region x="10" y="23"><secret/></region>
  <chest x="9" y="23" side="west">
    <item ref="mace"/>
    <item ref="healing_potion"/>
  </chest>

  <!-- A slow monster that lasts for several blows, and room to move: the wind-up, the dodge and the flank. -->
  <place name="The Drill Room" x="16" y="23" facing="north"><area x="16" y="21" width="3" height="3"/></place>
  <region x="15" y="23" once="yes">
    <say>Chalked on the lintel: "When it rears to strike, step aside. Then hit it in the flank."</say>
  </region>
  <wall x="15" y="23" side="east" stops="nothing" look="arch"/>
  <floor x="16" y="21" width="3" height="3" look="mossy"/>
  <floor x="17" y="22" look="drain"/>
  <wall x="18" y="22" side="east" look="drain"/>
  <wall x="17" y="21" side="north" look="banner"/>
  <wall x="18" y="21" side="north" look="mossy"/>
  <prop ref="mushrooms" x="18" y="21" slot="NE"/>
  <prop ref="mushrooms" x="18" y="23" slot="SE"/>
  <prop ref="chains" x="17" y="23" side="south"/>
  <group monster="MONSTER02" x="17" y="22" Dir="Down" hearing="50" life="85"><item ref="buckler"/></group>
  <door x="16" y="21" side="north"/>

  <!-- A cresset, which opens the way on. -->
  <place name="The Lamplighter's Room" x="13" y="19" facing="west"><area x="11" y="18" width="3" height="2"/></place>
  <wall x="14" y="19" side="west" stops="nothing" look="arch"/>
  <sky x="11" y="19"/>
  <wall x="11" y="19" side="west" look="mossy"/>
  <light x="11" y="19" colour="#8ca8ff" radius="3" strength="1.3" height="0.7"/>
  <floor x="11" y="19" look="seal"/>
  <wall x="11" y="18" side="west" look="banner"/>
  <wall x="12" y="19" side="south" look="niche"/>
  <cresset x="11" y="19" side="west" once="yes">
    <open ref="lamplighters-gate"/>
    <say>The gate rises. A lit cresset renews your torch, and wakes your fallen.</say>
  </cresset>
  <region x="13" y="19" once="yes"><goal>Light the cold cresset with your torch.</goal></region>
  <inscription x="11" y="18" side="north">No door opens here for those who leave the dark behind them. Light the cresset.</inscription>
  <prop ref="urn" x="13" y="18" slot="NE"/>
  <item ref="torch" x="13" y="18" slot="NW"/>
  <portcullis name="lamplighters-gate" x="12" y="18" side="north"/>

  <!-- The three fires, and what is left to do. -->
  <wire when="lamplighters-gate and not red and not green and not white" if="not wardens-gate">
    <goal>Light the three fires: in the Ossuary to the west, the Well House to the east and the Moon Court to the north.</goal>
  </wire>
  <wire when="red and not green and not white" if="not wardens-gate">
    <goal>Light the fires of the Well House, to the east, and the Moon Court, to the north.</goal>
  </wire>
  <wire when="green and not red and not white" if="not wardens-gate">
    <goal>Light the fires of the Ossuary, to the west, and the Moon Court, to the north.</goal>
  </wire>
  <wire when="white and not red and not green" if="not wardens-gate">
    <goal>Light the fires of the Ossuary, to the west, and the Well House, to the east.</goal>
  </wire>
  <wire when="green and white and not red" if="not wardens-gate"><goal>Light the last fire, in the Ossuary.</goal></wire>
  <wire when="red and white and not green" if="not wardens-gate"><goal>Light the last fire, in the Well House.</goal></wire>
  <wire when="red and green and not white" if="not wardens-gate">
    <goal>Light the last fire, in the Moon Court. Both wings have a way north.</goal>
  </wire>
  <wire when="red and green and white" once="yes">
    <open ref="wardens-gate"/>
    <say>All three fires burn. Far off, in the Long Gallery, the wardens' gate grinds open.</say>
    <goal>Fetch the Ember from the wardens' quarters, off the west end of the Long Gallery.</goal>
  </wire>

  <!-- The long gallery, from which the hall and its stairs are seen long before they are reached. -->
  <place name="The Long Gallery" x="12" y="16" facing="west"><area x="1" y="16" width="20" height="1"/></place>
  <portcullis x="12" y="15" side="north" when="hall-lever"/>
  <inscription x="11" y="16" side="north">West, the Ossuary. East, the Well House.</inscription>
  <wall x="12" y="15" side="east" look="soot"/>
  <cresset x="12" y="15" side="east"/>
  <wall x="10" y="16" side="west" stops="nothing" look="beam"/>
  <wall x="4" y="16" side="west" stops="nothing" look="beam"/>
  <wall x="7" y="16" side="west" stops="nothing" look="beam"/>
  <wall x="14" y="16" side="east" stops="nothing" look="beam"/>
  <wall x="17" y="16" side="east" stops="nothing" look="beam"/>
  <wall x="9" y="16" side="north" look="soot"/>
  <cresset x="9" y="16" side="north" lit="yes"/>
  <light x="1" y="16" colour="#ff5838" radius="3" strength="0.8" flicker="0.2"/>
  <inscription x="1" y="16" side="west">The dead see by your light and hear your tread. Hood your torch, and one blow from behind will do.</inscription>
  <floor x="19" y="16" width="2" look="mossy"/>
  <prop ref="mushrooms" x="20" y="16" slot="SE"/>
  <prop ref="barrel" x="14" y="16" side="north"/>
  <prop ref="rubble" x="6" y="16" side="south"/>
  <group monster="rat" x="19" y="16" nbMonsters="2" Dir="Right"/>

  <!-- The second secret: a wall that isn't there, and a back way into the Ossuary. -->
  <inscription x="7" y="16" side="south">The sexton read these words every night, with his back to his own front door.</inscription>
  <wall x="7" y="16" side="north" stops="sight"/>
  <wall x="7" y="13" side="north" stops="sight"/>
  <region x="7" y="13" height="3"><secret/></region>
  <prop ref="bones" x="7" y="15" slot="SW"/>
  <chest x="7" y="14" side="east">
    <item ref="soft_shoes"/>
    <item ref="throwing_knife" count="3"/>
  </chest>

  <!-- The third: a cresset to douse. -->
  <wall x="18" y="16" side="north" look="soot"/>
  <cresset name="misers-lamp" x="18" y="16" side="north" lit="yes"/>
  <inscription x="17" y="16" side="north">The miser never opens his door while there is light to be seen by.</inscription>
  <wire when="not misers-lamp"><open ref="misers-wall"/></wire>
  <door name="misers-wall" x="18" y="16" side="south" secret="yes"/>
  <region x="18" y="17"><secret/></region>
  <chest x="18" y="17" side="south">
    <item ref="ring_of_vigour"/>
    <item ref="mana_potion"/>
  </chest>

  <!-- The way back up from the drains, which opens only from its far side. -->
  <portcullis x="20" y="16" side="east" when="drain-lever"/>
  <lever name="drain-lever" x="21" y="16" side="north"/>
  <place name="drain stairs" x="21" y="16"/>
  <stairs x="22" y="16" to="The Drains"/>

  <!-- The hall: the Great Cresset, the stairs, and a gate that one key opens from either side. -->
  <floor x="12" y="11" look="seal"/>
  <prop ref="pillar" x="11" y="12"/>
  <prop ref="pillar" x="13" y="12"/>
  <prop ref="brazier" x="11" y="10"/>
  <prop ref="brazier" x="13" y="10"/>
  <prop ref="statue" x="9" y="8" side="north"/>
  <prop ref="statue" x="15" y="8" side="north"/>
  <wall x="9" y="10" side="west" look="banner"/>
  <wall x="9" y="12" side="west" look="banner"/>
  <wall x="15" y="10" side="east" look="banner"/>
  <wall x="15" y="12" side="east" look="banner"/>
  <wall x="9" y="13" side="west" look="soot"/>
  <cresset x="9" y="13" side="west" lit="yes"/>
  <wall x="14" y="14" side="south" look="soot"/>
  <cresset x="14" y="14" side="south" lit="yes"/>
  <prop ref="barrel" x="15" y="14" slot="SE"/>
  <prop ref="bones" x="11" y="13" slot="NE"/>
  <item ref="scroll_of_purge" x="15" y="14" slot="NE"/>
  <group monster="MONSTER01" x="14" y="11" Dir="Right"><item ref="antidote"/></group>
  <lever name="hall-lever" x="11" y="14" side="south"/>
  <door x="9" y="11" side="west"/>
  <wall x="15" y="11" side="east" stops="nothing" look="arch"/>
  <portcullis name="iron-gate" x="16" y="11" side="east" key="iron_key"/>
  <inscription x="11" y="8" side="north">The first of the four Great Cressets. No common flame will wake it: only the Wardens' Ember, on its shelf.</inscription>
  <sky x="12" y="7"/>
  <light x="12" y="7" colour="#8ca8ff" radius="2" strength="2.5" height="0.7"/>
  <floor x="12" y="8" height="3" look="cracked"/>
  <portcullis name="great-gate" x="12" y="8" side="north"/>
  <cresset name="great" x="12" y="7" side="north" look="great_cresset" once="yes">
    <open ref="stair-gate"/>
    <say>The Great Cresset roars, and the Ember’s work is done. Far below, something turns over in its sleep. Three are still dark.</say>
    <goal>Take the stairs down, beside the Great Cresset.</goal>
  </cresset>
  <portcullis name="stair-gate" x="14" y="8" side="north"/>
  <light x="14" y="7" colour="#b060ff" radius="2" strength="1.5" flicker="0.3" height="0.1"/>
  <stairs x="14" y="7" level="galleries" to="from_above"/>
  <place name="stairhead" x="14" y="8"/>
  <place name="seal" x="12" y="11"/>

  <!-- The last fight comes from three sides, so a party that stands still is struck in the flank. -->
  <alcove name="ember-shelf" x="13" y="8" side="north" wants="wardens_ember"/>
  <counter name="alarm" when="ember-shelf" to="1">
    <open ref="north-tomb east-tomb"/>
    <say>"Let it stay dark!" The walls open. Reach the robed one first, and keep moving.</say>
    <goal>Defeat those who keep the Great Cresset dark.</goal>
  </counter>
  <door name="north-tomb" x="10" y="8" side="north" secret="yes"/>
  <door name="east-tomb" x="15" y="9" side="east" secret="yes"/>
  <door name="south-tomb" x="15" y="13" side="east" secret="yes"/>
  <wire when="alarm" after="9"><open ref="south-tomb"/><say>Another wall opens, to the south. Claws scrape on the stone.</say></wire>
  <group name="keepers" monster="acolyte" life="48" x="10" y="7" Dir="Down" when="alarm">
    <waypoint x="11" y="9"/>
    <item ref="mana_potion"/>
  </group>
  <group name="keepers" monster="bone_guard" x="16" y="9" nbMonsters="2" Dir="Left" when="alarm" life="50">
    <waypoint x="12" y="9"/>
  </group>
  <group name="keepers" monster="MONSTER01" x="16" y="13" Dir="Left" when="south-tomb" life="140">
    <waypoint x="12" y="10"/>
    <item ref="antidote"/>
  </group>
  <wire when="alarm and dead(keepers)">
    <open ref="great-gate"/>
    <say>The hall is still. The gate before the Great Cresset rises.</say>
    <goal>Light the Great Cresset.</goal>
  </wire>

  <!-- A sentry with its back turned, which one blow in the dark fells. It is out of earshot of the gallery. -->
  <group monster="bone_guard" x="4" y="14" Dir="Right" life="10"><item ref="healing_potion"/></group>
  <wall x="4" y="14" side="east" look="tomb"/>
  <light x="4" y="14" colour="#ff5838" radius="2" strength="0.8" flicker="0.2"/>

  <!-- West: tombs in red light, and guards to creep up on. -->
  <place name="The Ossuary" x="7" y="10" facing="west"><area x="1" y="8" width="7" height="5"/></place>
  <wall x="4" y="13" side="north" stops="nothing" look="arch"/>
  <note x="1" y="10">One of the three fires</note>
  <cresset name="red" x="1" y="10" side="west">
    <open ref="archers-tomb"/>
    <say>The fire of the Ossuary burns again. Its light has woken something.</say>
  </cresset>
  <door name="archers-tomb" x="1" y="8" side="north" secret="yes"/>
  <group monster="bone_archer" x="1" y="7" Dir="Down"><item ref="arrow" count="6"/></group>
  <chest x="1" y="7" side="north">
    <item ref="spear"/>
    <item ref="healing_potion"/>
  </chest>
  <light x="1" y="10" colour="#ff4830" radius="4" strength="1.4" flicker="0.2" height="0.3"/>
  <prop ref="urn" x="1" y="10" slot="NW"/>
  <prop ref="urn" x="1" y="10" slot="SW"/>
  <wall x="2" y="10" side="north" look="niche"/>
  <wall x="4" y="10" side="north" look="niche"/>
  <wall x="6" y="10" side="north" look="niche"/>
  <wall x="2" y="10" side="south" look="niche"/>
  <wall x="4" y="10" side="south" look="niche"/>
  <wall x="6" y="10" side="south" look="tomb"/>
  <wall x="7" y="11" side="west" look="niche"/>
  <wall x="7" y="9" side="west" look="niche"/>
  <wall x="2" y="8" side="north" look="tomb"/>
  <wall x="6" y="8" side="north" look="tomb"/>
  <wall x="2" y="12" side="south" look="tomb"/>
  <wall x="6" y="12" side="south" look="tomb"/>
  <wall x="4" y="12" side="north" look="niche"/>
  <wall x="4" y="8" side="south" look="niche"/>
  <wall x="7" y="8" side="east" look="soot"/>
  <cresset x="7" y="8" side="east"/>
  <prop ref="bones" x="5" y="10" slot="SW"/>
  <prop ref="bones" x="3" y="8" slot="NE"/>
  <prop ref="bones" x="3" y="12" slot="SE"/>
  <prop ref="chains" x="5" y="10" slot="NW"/>
  <alcove x="1" y="12" side="west"><item ref="skull"/></alcove>
  <group monster="bone_guard" x="2" y="10" Dir="Left"><item ref="iron_key"/></group>
  <group monster="bone_guard" x="7" y="8" Dir="Left">
    <waypoint x="5" y="8"/>
    <item ref="iron_helm"/>
  </group>

  <!-- A riddle on the west way north. -->
  <wall x="4" y="8" side="north" stops="nothing" look="arch"/>
  <inscription x="4" y="7" side="west">I held every thought you ever had, and now I only grin. Give me a shelf, and pass.</inscription>
  <alcove x="4" y="7" side="east" wants="skull" once="yes">
    <open ref="riddle-gate"/>
    <say>The skull seems content.</say>
  </alcove>
  <portcullis name="riddle-gate" x="4" y="7" side="north"/>
  <lever x="4" y="6" side="east"><open ref="riddle-gate"/></lever>

  <!-- A timed door, with twice the time that it needs. -->
  <place name="The Store" x="5" y="3" facing="west"><area x="3" y="2" width="3" height="3"/></place>
  <button name="store-button" x="3" y="3" side="west" seconds="3">
    <say>Behind you a gate flies up, and its chain starts to run back.</say>
  </button>
  <inscription x="4" y="2" side="north">Stores. The Moon Court gate is on a short chain, to keep the rats in.</inscription>
  <portcullis x="6" y="3" side="east" when="store-button or court-button"/>
  <button name="court-button" x="7" y="3" side="north" seconds="3"/>
  <wall x="5" y="2" side="north" look="soot"/>
  <cresset x="5" y="2" side="north" lit="yes"/>
  <prop ref="barrel" x="3" y="2" slot="NW"/>
  <prop ref="barrel" x="3" y="2" slot="SW"/>
  <prop ref="barrel" x="3" y="2" slot="NE"/>
  <prop ref="barrel" x="3" y="4" slot="SW"/>
  <prop ref="urn" x="3" y="4" slot="NW"/>
  <group monster="rat" x="5" y="4" nbMonsters="3" Dir="Left" orders="ambush" bold="yes"/>
  <chest x="5" y="4" side="east">
    <item ref="mail_shirt"/>
    <item ref="arrow" count="8"/>
    <item ref="scroll_of_frost_shard"/>
    <item ref="healing_potion"/>
  </chest>

  <!-- East: a flooded room in a cold light, with a pit, a plate and something to throw. -->
  <place name="The Well House" x="18" y="11" facing="north"><area x="18" y="8" width="6" height="6"/></place>
  <door x="20" y="15" side="north" look="wooden_door" hand="no" life="40"/>
  <region x="20" y="15" once="yes" if="not iron-gate"><say>This door is swollen shut. Break it down, or find the key to the Well House's other gate.</say></region>
  <floor x="18" y="8" width="6" height="6" look="pool"/>
  <floor x="18" y="11" look="drain"/>
  <ceiling x="18" y="8" width="6" height="6" look="roots"/>
  <wall x="18" y="8" side="north" look="drain"/>
  <wall x="19" y="8" side="north" look="mossy"/>
  <wall x="18" y="9" side="west" look="mossy"/>
  <wall x="19" y="10" side="east" look="mossy"/>
  <wall x="19" y="11" side="east" look="drain"/>
  <wall x="23" y="11" side="east" look="drain"/>
  <wall x="23" y="13" side="east" look="mossy"/>
  <light x="19" y="8" colour="#38c8b8" radius="4" strength="1.1" height="0.15"/>
  <light x="20" y="12" colour="#38c8b8" radius="3" strength="0.7" height="0.15"/>
  <light x="23" y="11" colour="#38c8b8" radius="4" strength="1.1" height="0.15"/>
  <prop ref="mushrooms" x="18" y="9" slot="NW"/>
  <prop ref="mushrooms" x="23" y="13" slot="SE"/>
  <prop ref="mushrooms" x="18" y="13" slot="SW"/>
  <prop ref="mushrooms" x="23" y="8" slot="NE"/>
  <prop ref="chains" x="22" y="13"/>
  <door x="20" y="8" side="north"/>
  <wall x="20" y="13" side="south" stops="nothing" look="arch"/>
  <group monster="MONSTER02" x="19" y="9" nbMonsters="2" Dir="Right" orders="wander"/>
  <group monster="MONSTER02" x="22" y="12" Dir="Up"><item ref="leather_boots"/></group>
  <inscription x="23" y="10" side="east">The stone beyond the well does not care whose weight it bears.</inscription>
  <region x="23" y="9" once="yes" after="30" if="not shrine-gate">
    <say>Someone has been this way before: the far side of the well is chipped by thrown rocks.</say>
  </region>
  <item ref="porters_note" x="23" y="13" slot="NW"/>
  <item ref="rock" x="23" y="8" slot="NW" count="3"/>
  <pit name="well" x="24" y="9" level="undercroft" to="26,23"/>
  <light x="25" y="9" colour="#38c8b8" radius="2" strength="1" height="0.3"/>
  <plate x="25" y="9" once="yes">
    <close ref="well"/>
    <open ref="shrine-gate"/>
    <say>The plate sinks, and a gate rattles up close by.</say>
  </plate>
  <portcullis name="shrine-gate" x="23" y="12" side="east"/>
  <light x="25" y="12" colour="#38c8b8" radius="2" strength="0.8" height="0.2"/>
  <note x="25" y="12">One of the three fires</note>
  <cresset name="green" x="25" y="12" side="east"><say>The fire of the Well House burns again.</say></cresset>
  <item ref="scroll_of_fire_bolt" x="25" y="12" slot="SW"/>

  <!-- The east way north: darts, and the lever that spares a party with no magic. -->
  <wall x="20" y="7" side="west" look="soot"/>
  <cresset x="20" y="7" side="west" lit="yes"/>
  <region x="20" y="7" once="yes">
    <say>Scratched on the wall: "Two stings ahead. Creep by in the dark, to the west door, or rest before you fight."</say>
  </region>
  <plate name="dart-plate" x="20" y="6" monsters="no"><say>Click. A dart leaves the far wall, straight down the passage.</say></plate>
  <prop ref="bones" x="20" y="7" slot="NW"/>
  <launcher x="20" y="2" side="north" missile="dart" when="dart-plate"/>
  <place name="The Nest" x="19" y="3" facing="east"><area x="19" y="2" width="3" height="3"/></place>
  <wall x="20" y="5" side="north" stops="nothing" look="arch"/>
  <door x="18" y="3" side="east"/>
  <light x="21" y="2" colour="#b060ff" radius="4" strength="1" flicker="0.1" height="0.2"/>
  <prop ref="bones" x="21" y="2"/>
  <prop ref="bones" x="20" y="4" slot="NE"/>
  <prop ref="rubble" x="21" y="4" slot="SE"/>
  <group monster="MONSTER01" x="21" y="3" nbMonsters="2" Dir="Right" life="70"/>
  <item ref="long_sword" x="21" y="2" slot="SW"/>
  <inscription x="21" y="4" side="east">Moon Court trapdoor. For lamplighters who must walk to their work.</inscription>
  <lever name="nest-lever" x="21" y="3" side="east"/>
  <wire when="nest-lever" if="not court-bridge"><say>Chains run west through the wall. In the Moon Court, a trapdoor bangs shut.</say></wire>
  <counter name="nest-lever-tried" when="nest-lever" to="1"/>
  <wire when="nest-lever-tried and not nest-lever" if="not court-bridge"><say>In the Moon Court, the trapdoor drops open.</say></wire>
  <wire when="nest-lever" if="court-bridge"><say>The chain hangs slack: the Moon Court's trapdoor is shut for good.</say></wire>

  <!-- North: a court that is open to the moon, and a fire that is out of reach. -->
  <place name="The Moon Court" x="12" y="5" facing="north"><area x="9" y="1" width="7" height="5"/></place>
  <sky x="9" y="1" width="7" height="5"/>
  <floor x="9" y="1" width="7" height="5" look="mossy"/>
  <floor x="12" y="1" height="5" look="cracked"/>
  <light x="12" y="2" colour="#8ca8ff" radius="9" strength="1.1" height="0.7"/>
  <light x="10" y="3" colour="#8ca8ff" radius="5" strength="0.5" height="0.7"/>
  <light x="14" y="3" colour="#8ca8ff" radius="5" strength="0.5" height="0.7"/>
  <prop ref="statue" x="11" y="1" facing="south"/>
  <prop ref="statue" x="13" y="1" facing="south"/>
  <prop ref="pillar" x="10" y="2"/>
  <prop ref="pillar" x="14" y="2"/>
  <prop ref="pillar" x="10" y="4"/>
  <prop ref="rubble" x="14" y="4"/>
  <wall x="11" y="1" side="north" look="mossy"/>
  <wall x="13" y="1" side="north" look="mossy"/>
  <wall x="9" y="3" side="west" stops="nothing" look="arch"/>
  <wall x="15" y="3" side="east" stops="nothing" look="arch"/>
  <wall x="18" y="3" side="north" look="soot"/>
  <cresset x="18" y="3" side="north"/>
  <group monster="bone_archer" x="14" y="5" Dir="Left"><item ref="arrow" count="6"/></group>
  <group monster="bone_guard" x="12" y="2" Dir="Down"><item ref="healing_potion"/></group>
  <region x="12" y="2" once="yes" if="not white and not nest-lever">
    <say>No torch will reach the moon's cresset. Either the fire must fly, or the pit must shut.</say>
  </region>
  <pit x="12" y="1" level="undercroft" to="20,23" when="not nest-lever and not court-bridge"/>
  <wall x="12" y="0" side="south" stops="nothing" look="arch"/>
  <light x="12" y="0" colour="#c8d8ff" radius="2" strength="1.2" height="0.6"/>
  <note x="12" y="0">One of the three fires</note>
  <cresset name="white" x="12" y="0" side="north"><say>The fire of the Moon Court burns again.</say></cresset>
  <counter name="court-bridge" when="white" to="1"/>
  <teleporter x="12" y="5" to="seal" facing="north" when="court-bridge"/>
  <inscription x="11" y="5" side="south">When the moon's fire burns, the sign in the floor leads back to the Hall.</inscription>

  <!-- Under both pits: a ring of drains, the answers that a party which fell may want, and a sump with a prize. -->
  <place name="The Drains" x="23" y="20" facing="south"><area x="20" y="19" width="7" height="7"/></place>
  <stairs x="23" y="19" look="stairs_up" to="drain stairs" facing="west"/>
  <region x="20" y="22" width="7" height="3" once="yes"><say>A draught comes from the north: there are stairs that way.</say></region>
  <rock x="20" y="22" width="7" height="9" look="mossy"/>
  <floor x="20" y="23" width="7" look="pool"/>
  <floor x="23" y="23" look="drain"/>
  <ceiling x="20" y="21" width="7" height="9" look="roots"/>
  <sky x="20" y="23"/>
  <light x="20" y="23" colour="#8ca8ff" radius="3" strength="1.1" height="0.7"/>
  <light x="26" y="23" colour="#38c8b8" radius="3" strength="1" height="0.7"/>
  <inscription x="20" y="23" side="west">I fell too. Next time I will send the fire over, and stay behind.</inscription>
  <inscription x="26" y="23" side="east">A rock would have done as well as me, and hurt less.</inscription>
  <prop ref="bones" x="20" y="23" slot="SW"/>
  <item ref="rock" x="26" y="23" slot="NE" count="2"/>
  <wall x="23" y="23" side="north" look="drain"/>
  <wall x="23" y="23" side="south" look="drain"/>
  <wall x="23" y="20" side="east" look="soot"/>
  <cresset x="23" y="20" side="east" lit="yes"/>
  <prop ref="rubble" x="21" y="21" slot="NW"/>
  <prop ref="mushrooms" x="25" y="21" slot="NE"/>
  <prop ref="mushrooms" x="21" y="25" slot="SW"/>
  <prop ref="chains" x="25" y="25" slot="SE"/>
  <inscription x="24" y="25" side="south">What lives in the sump has no eyes. A hooded party walks softly.</inscription>
  <group monster="rat" x="21" y="21" nbMonsters="3" Dir="Down" bold="yes"><waypoint x="21" y="24"/><item ref="cheese"/></group>
  <place name="The Sump" x="23" y="26" facing="south"><area x="21" y="27" width="5" height="3"/></place>
  <wall x="23" y="26" side="south" stops="nothing" look="arch"/>
  <floor x="21" y="27" width="5" height="3" look="pool"/>
  <floor x="23" y="29" look="drain"/>
  <wall x="23" y="29" side="south" look="drain"/>
  <light x="23" y="29" colour="#80e040" radius="4" strength="1" height="0.15"/>
  <prop ref="pillar" x="22" y="28"/>
  <prop ref="pillar" x="24" y="28"/>
  <prop ref="mushrooms" x="21" y="29" slot="SW"/>
  <prop ref="mushrooms" x="25" y="29" slot="SE"/>
  <prop ref="barrel" x="25" y="27" slot="NE"/>
  <!-- They are blind, so a hooded party can walk round them to the amulet. -->
  <group monster="MONSTER02" x="23" y="28" nbMonsters="3" Dir="Left" life="50" hearing="70"/>
  <item ref="amulet" x="23" y="29" slot="SW"/>

  <!-- The wardens' quarters, shut until the three fires burn. The first room tells who lived here. -->
  <portcullis name="wardens-gate" x="5" y="16" side="south"/>
  <inscription x="5" y="16" side="north">Wardens' quarters. No warden goes to bed until all three fires are lit.</inscription>
  <note x="5" y="17">The wardens' gate</note>
  <place name="The Roll Room" x="5" y="18" facing="south"><area x="3" y="18" width="5" height="3"/></place>
  <floor x="5" y="19" look="seal"/>
  <prop ref="brazier" x="7" y="18"/>
  <prop ref="urn" x="7" y="20" slot="SE"/>
  <prop ref="urn" x="3" y="20" slot="SW"/>
  <wall x="4" y="20" side="south" look="banner"/>
  <wall x="6" y="20" side="south" look="banner"/>
  <inscription x="7" y="19" side="east">The Roll of Wardens. Three hundred names, one for each year. The last line is bare.</inscription>
  <alcove x="7" y="20" side="east"><item ref="wardens_order"/><item ref="torch"/></alcove>
  <wall x="4" y="18" side="north" look="soot"/>
  <cresset x="4" y="18" side="north"/>
  <inscription x="3" y="18" side="west">The night watch faces the door. Servants go round by the back.</inscription>

  <!-- The watch is hard from the front, and easy from the servants' passage, in the dark. -->
  <wall x="3" y="19" side="west" stops="nothing" look="beam"/>
  <wall x="1" y="21" side="south" stops="nothing" look="beam"/>
  <wall x="1" y="23" side="south" stops="nothing" look="beam"/>
  <prop ref="barrel" x="1" y="19" slot="NW"/>
  <item ref="bread" x="1" y="19" slot="SW"/>
  <prop ref="rubble" x="1" y="25" slot="SW"/>
  <wall x="2" y="25" side="east" stops="nothing" look="arch"/>
  <place name="The Dormitory" x="3" y="25" facing="east"><area x="3" y="22" width="5" height="5"/></place>
  <door x="5" y="21" side="north" look="wooden_door"/>
  <wall x="5" y="22" side="south" stops="nothing" look="arch"/>
  <light x="5" y="24" colour="#ffb068" radius="4" strength="0.7" flicker="0.2"/>
  <wall x="3" y="22" side="north" look="tomb"/>
  <wall x="7" y="22" side="north" look="tomb"/>
  <wall x="3" y="23" side="west" look="niche"/>
  <wall x="7" y="23" side="east" look="niche"/>
  <wall x="7" y="25" side="east" look="niche"/>
  <wall x="7" y="24" side="east" look="banner"/>
  <prop ref="bones" x="7" y="22"/>
  <prop ref="urn" x="3" y="26" slot="SW"/>
  <item ref="novices_letter" x="3" y="26" slot="SE"/>
  <item ref="brass_key" x="3" y="22" slot="SE"/>
  <prop ref="bones" x="3" y="22" slot="NW"/>
  <prop ref="barrel" x="7" y="25" slot="SE"/>
  <prop ref="urn" x="7" y="23" slot="NE"/>
  <prop ref="pillar" x="6" y="24"/>
  <prop ref="chains" x="4" y="24" slot="NW"/>
  <wall x="4" y="23" side="north" look="niche"/>
  <wall x="6" y="23" side="north" look="niche"/>
  <wall x="4" y="25" side="south" look="niche"/>
  <wall x="6" y="25" side="south" look="niche"/>
  <item ref="robe" x="7" y="22" slot="SW"/>
  <chest x="7" y="26" side="south">
    <item ref="leather_jerkin"/>
    <item ref="healing_potion"/>
    <item ref="arrow" count="8"/>
  </chest>
  <group monster="bone_guard" x="5" y="23" nbMonsters="2" Dir="Up" life="36"/>
  <group monster="bone_archer" x="5" y="25" Dir="Up" life="14"><item ref="arrow" count="4"/></group>

  <!-- Facing and fire in one puzzle: light the cressets that the statues face, and douse those at their backs. -->
  <door x="5" y="27" side="north"/>
  <place name="The Chapel of the Watch" x="5" y="28" facing="south"><area x="2" y="28" width="7" height="7"/></place>
  <region x="5" y="28" once="yes" if="not ember-gate"><goal>Open the shrine in the Chapel of the Watch, and take the Ember.</goal></region>
  <floor x="5" y="28" height="5" look="cracked"/>
  <floor x="5" y="30" look="seal"/>
  <sky x="3" y="29" width="5" height="3"/>
  <light x="5" y="30" colour="#8ca8ff" radius="7" strength="1.4" height="0.7"/>
  <prop ref="statue" x="3" y="29" facing="west"/>
  <prop ref="statue" x="7" y="29" facing="west"/>
  <prop ref="statue" x="3" y="31" facing="east"/>
  <prop ref="statue" x="7" y="31" facing="east"/>
  <wall x="2" y="29" side="west" look="soot"/>
  <wall x="8" y="29" side="east" look="soot"/>
  <wall x="2" y="31" side="west" look="soot"/>
  <wall x="8" y="31" side="east" look="soot"/>
  <cresset name="faced-west" x="2" y="29" side="west"/>
  <cresset name="spurned-east" x="8" y="29" side="east" lit="yes"/>
  <cresset name="spurned-west" x="2" y="31" side="west"/>
  <cresset name="faced-east" x="8" y="31" side="east"/>
  <wall x="2" y="30" side="west" look="banner"/>
  <wall x="3" y="32" side="south" look="tomb"/>
  <wall x="7" y="32" side="south" look="tomb"/>
  <prop ref="urn" x="2" y="32" slot="SW"/>
  <prop ref="urn" x="8" y="32" slot="SE"/>
  <inscription x="4" y="32" side="south">Each warden has her fire. If she faces it, it must burn.</inscription>
  <inscription x="6" y="32" side="south">No fire may burn behind a warden's back.</inscription>
  <wire when="faced-west and faced-east and spurned-west and spurned-east" if="not ember-gate">
    <say>All four burn, and nothing stirs. Two of the statues have their backs to their fires.</say>
  </wire>
  <wire when="faced-west and faced-east and not spurned-west and not spurned-east" once="yes">
    <open ref="ember-gate"/>
    <say>The watch is set. The shrine opens.</say>
  </wire>
  <portcullis name="ember-gate" x="5" y="32" side="south"/>
  <light x="5" y="33" colour="#ff7030" radius="2" strength="1.6" flicker="0.3" height="0.2"/>
  <prize name="ember" ref="wardens_ember" x="5" y="33" once="yes">
    <on ref="way-back"/>
    <say>The sign in the floor beyond begins to shine. It is the sign of the Hall.</say>
    <goal>Lay the Ember on its shelf, by the Great Cresset in the Hall of Embers.</goal>
  </prize>
  <teleporter name="way-back" x="5" y="34" to="seal" facing="north" on="no"/>

  <!-- What to take into the last fight, for a party that searched the Dormitory. -->
  <place name="The Vestry" x="10" y="30" facing="east"><area x="10" y="30" width="3" height="3"/></place>
  <lock name="vestry-lock" x="9" y="30" side="north" key="brass_key" look="brass_lock"/>
  <wall x="8" y="30" side="east" stops="nothing" look="arch"/>
  <portcullis x="9" y="30" side="east" when="vestry-lock"/>
  <wall x="12" y="30" side="east" look="soot"/>
  <cresset x="12" y="30" side="east" lit="yes"/>
  <wall x="11" y="30" side="north" look="banner"/>
  <wall x="11" y="32" side="south" look="banner"/>
  <floor x="11" y="31" look="seal"/>
  <prop ref="barrel" x="12" y="30" slot="NE"/>
  <prop ref="barrel" x="10" y="32" slot="SW"/>
  <prop ref="urn" x="12" y="32" slot="SE"/>
  <inscription x="12" y="31" side="east">Oil account. Drawn for the small fires: nine barrels a year. Drawn for the Great Cressets: none.</inscription>
  <alcove x="12" y="32" side="east"><item ref="ring_of_embers"/></alcove>
  <chest x="10" y="31" side="west">
    <item ref="healing_potion"/>
    <item ref="mana_potion"/>
    <item ref="antidote"/>
  </chest>
</level>
