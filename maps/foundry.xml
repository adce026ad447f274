<!-- Rhythm. Three wings off the Engine Hall each hold a cog, and may be taken in any order. A golem is quenched behind
     bars, then led over treads, and last two are met loose on the casting floor. Every pit drops to the ash pit. -->
<level format="1" name="The Foundry" theme="forge" goal="Find a way down through the foundry, to the fourth fire.">
  <grid>
    #########################################
    ###################.....#################
    ##...###########..#.......###############
    #.......................#.###############
    ##...####.........#.....#.###############
    #############.#######.###.###############
    #############...#####.###.##.############
    ######.......####.........##..........###
    ###.##..........#.....................###
    ###..........#............##..........###
    ######.......#..#.........###########.###
    ######.......####..#####..#########.....#
    #######.#########.........##......#.....#
    #######.#######...................#.....#
    #######.........#.........#####.###.....#
    #######.........##.##.######.......##.###
    #######............##.######..........###
    #######.........####...#####.......######
    ###################.....####.......######
    ####################...#####.......######
    #############.....#.....#################
    ########....#.....##...##################
    ########...............######.......#####
    ########....#.....####.#####........#####
    #########.###.....####..#####.......#####
    #########.#############.#####.......#####
    #########.#######.###.#.##########.######
    #########.#####.........##########..#####
    #########..................##############
    ###############.........#################
    ###############.........#################
    #########################################
  </grid>
  <start x="2" y="3" facing="east"/>

  <place name="from_above" x="2" y="3" facing="east"/>
  <stairs x="1" y="3" look="stairs_up" level="chasm" to="from_below"/>
  <cresset x="3" y="2" side="north" lit="yes"/>
  <inscription x="4" y="2" side="east">
    Here the four fires were cast. Hands sign in and out. Wardens sign in.
  </inscription>
  <alcove x="3" y="4" side="south"><item ref="torch" count="2"/><item ref="bread"/></alcove>
  <floor x="3" y="3" look="seal"/>
  <wall x="4" y="4" side="east" look="gears"/>
  <wall x="4" y="4" side="south" look="tools"/>
  <prop ref="ingots" x="2" y="4" slot="SW"/>
  <wall x="4" y="3" side="east" stops="nothing" look="arch"/>

  <!-- Puzzle (timing): one vent alone, and then two banks that burn by turns. Each burns for two seconds in six, and
       both are out for a second, in which to step from one to the other. -->
  <place name="The Bellows" x="9" y="3" facing="east"><area x="5" y="3" width="11" height="2"/></place>
  <inscription x="5" y="3" side="north">
    The bellows breathe near, then far. Step on as a flame dies, and don’t stay for the next.
  </inscription>
  <timer name="breath" seconds="3" pause="3"/>
  <timer name="near-bank" when="breath" seconds="2"/>
  <timer name="far-bank" when="not breath" seconds="2"/>
  <launcher x="7" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="10" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="11" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="12" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="10" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="11" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="12" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="near-bank and not bellows-stop"/>
  <launcher x="13" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="14" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="15" y="3" side="north" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="13" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="14" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <launcher x="15" y="4" side="south" look="fire_vent" missile="vent_fire" every="0.3" when="far-bank and not bellows-stop"/>
  <lever name="bellows-stop" x="17" y="2" side="north" once="yes"><say>The bellows sigh, and stop.</say></lever>
  <inscription x="16" y="2" side="north">Last hand through stops the bellows.</inscription>
  <solution x="6" y="3" facing="east" until="bellows-stop">
    await:far-bank await-off:far-bank wait:20 forward forward forward await:near-bank await-off:near-bank wait:20
    forward forward forward await:far-bank await-off:far-bank wait:20 forward forward forward forward
    goto:17,2 face:north use
  </solution>
  <floor x="7" y="3" look="grating"/>
  <floor x="10" y="3" width="6" height="2" look="grating"/>
  <floor x="16" y="2" width="2" height="3" look="plates"/>
  <ceiling x="7" y="3" look="vent"/>
  <ceiling x="11" y="3" look="vent"/>
  <ceiling x="11" y="4" look="vent"/>
  <ceiling x="14" y="3" look="vent"/>
  <ceiling x="14" y="4" look="vent"/>
  <wall x="7" y="3" side="north" look="furnace"/>
  <wall x="7" y="3" side="south" look="furnace"/>
  <wall x="10" y="3" side="north" look="furnace"/>
  <wall x="11" y="3" side="north" look="furnace"/>
  <wall x="12" y="3" side="north" look="furnace"/>
  <wall x="13" y="3" side="north" look="furnace"/>
  <wall x="14" y="3" side="north" look="furnace"/>
  <wall x="15" y="3" side="north" look="furnace"/>
  <wall x="10" y="4" side="south" look="furnace"/>
  <wall x="11" y="4" side="south" look="furnace"/>
  <wall x="12" y="4" side="south" look="furnace"/>
  <wall x="14" y="4" side="south" look="furnace"/>
  <wall x="15" y="4" side="south" look="furnace"/>
  <wall x="17" y="2" side="east" look="gears"/>
  <wall x="17" y="4" side="east" look="gears"/>
  <prop ref="cage_lamp" x="17" y="4" side="south"/>
  <prop ref="bones" x="9" y="4" slot="SW"/>

  <!-- Secret: clue is the gap in the row of furnaces, and the inscription. -->
  <inscription x="9" y="4" side="south">
    Paid for, in this hall: twelve furnaces. Counted: eleven. Ask the mason what he built instead.
  </inscription>
  <wall x="13" y="4" side="south" stops="sight"/>
  <region x="13" y="6" width="3"><secret/></region>
  <chest x="15" y="6" side="east">
    <item ref="great_helm"/>
    <item ref="healing_potion"/>
  </chest>
  <prop ref="ingots" x="14" y="6" slot="NE"/>
  <prop ref="ingots" x="13" y="6" slot="SW"/>
  <prop ref="cage_lamp" x="14" y="6" side="south"/>

  <!-- The guards watch the south door, so a hooded party can slip behind them to the clerk's passage. -->
  <place name="The Weighing Room" x="19" y="3" facing="east"><area x="19" y="1" width="5" height="4"/></place>
  <door x="18" y="3" side="east"/>
  <group monster="bone_guard" x="21" y="4" nbMonsters="3" life="120" Dir="Down"/>
  <group monster="bone_archer" x="22" y="4" nbMonsters="2" life="75" Dir="Down"><item ref="arrow" count="12"/></group>
  <inscription x="21" y="1" side="north">
    Received this spring: iron, nine tons. Charcoal, thirty tons. Warden, eight stone.
  </inscription>
  <chest x="19" y="1" side="north">
    <item ref="bolt" count="10"/>
    <item ref="mana_potion"/>
  </chest>
  <floor x="21" y="2" height="2" look="plates"/>
  <floor x="21" y="2" look="seal"/>
  <ceiling x="21" y="2" look="vent"/>
  <prop ref="stanchion" x="20" y="2"/>
  <prop ref="stanchion" x="22" y="2"/>
  <prop ref="ingots" x="21" y="2" slot="SE"/>
  <prop ref="ingots" x="21" y="2" slot="SW"/>
  <prop ref="ingots" x="22" y="3" slot="SE"/>
  <prop ref="ingots" x="20" y="3" slot="SW"/>
  <light x="21" y="2" colour="#ffe070" radius="3" strength="2" height="0.65"/>
  <prop ref="ingots" x="20" y="1" slot="NW"/>
  <prop ref="ingots" x="20" y="1" slot="NE"/>
  <prop ref="ingots" x="23" y="1" slot="NE"/>
  <prop ref="ingots" x="23" y="4" slot="SE"/>
  <prop ref="ingots" x="23" y="3" slot="NE"/>
  <prop ref="ingots" x="19" y="4" slot="SW"/>
  <prop ref="chains" x="21" y="2" slot="NW"/>
  <prop ref="chains" x="21" y="2" slot="NE"/>
  <prop ref="cage_lamp" x="23" y="3" side="east"/>
  <prop ref="cage_lamp" x="20" y="4" side="south"/>
  <wall x="20" y="1" side="north" look="plated"/>
  <wall x="22" y="1" side="north" look="plated"/>
  <wall x="23" y="1" side="east" look="gears"/>
  <wall x="23" y="4" side="east" look="gears"/>
  <wall x="21" y="4" side="south" stops="nothing" look="arch"/>
  <wall x="21" y="6" side="south" stops="nothing" look="arch"/>
  <wall x="23" y="2" side="east" stops="nothing" look="arch"/>
  <wall x="25" y="6" side="south" stops="nothing" look="arch"/>
  <prop ref="barrel" x="25" y="2" slot="NE"/>
  <prop ref="slag_heap" x="25" y="4" side="east"/>

  <!-- Puzzle (offering): the engine wants three cogs. Once it has run, the door stays open. -->
  <place name="The Engine Hall" x="21" y="7" facing="south"><area x="17" y="7" width="9" height="8"/></place>
  <region x="17" y="7" width="9" height="8" once="yes">
    <goal>Find three cogs for the engine: west in the flues, and east over the belt and past the quench.</goal>
  </region>
  <alcove name="west-axle" x="19" y="10" side="south" wants="cog"/>
  <alcove name="middle-axle" x="21" y="10" side="south" wants="cog"/>
  <alcove name="east-axle" x="23" y="10" side="south" wants="cog"/>
  <counter name="running" when="west-axle and middle-axle and east-axle" to="1">
    <open ref="wardens-door"/>
    <say>The cogs bite. The whole wall shudders and turns, and behind it a door grinds open.</say>
    <goal>Go through the Wardens’ Door, behind the engine, and find the way down.</goal>
    <reward experience="60"/>
  </counter>
  <inscription x="20" y="7" side="north">
    This engine lifts the Wardens’ Door. Between springs, keep its three cogs apart: flues, belt and quench.
  </inscription>
  <solution x="19" y="10" facing="south" until="west-axle or running">hold:cog drop</solution>
  <solution x="21" y="10" facing="south" until="middle-axle or running">hold:cog drop</solution>
  <solution x="23" y="10" facing="south" until="east-axle or running">hold:cog drop</solution>
  <door name="wardens-door" x="21" y="14" side="south"/>
  <cresset x="22" y="7" side="north" lit="yes"/>
  <group name="watchdogs" monster="hound" x="18" y="13" nbMonsters="3" Dir="Right"><waypoint x="24" y="13"/></group>
  <rock x="19" y="11" width="5" look="gears"/>
  <wall x="19" y="10" side="south" look="plated"/>
  <wall x="21" y="10" side="south" look="plated"/>
  <wall x="23" y="10" side="south" look="plated"/>
  <floor x="21" y="7" height="2" look="plates"/>
  <floor x="17" y="13" width="9" look="plates"/>
  <floor x="18" y="11" look="slag"/>
  <floor x="24" y="11" look="slag"/>
  <floor x="19" y="10" width="5" look="grating"/>
  <floor x="21" y="9" look="seal"/>
  <floor x="21" y="14" look="seal"/>
  <ceiling x="21" y="9" look="vent"/>
  <ceiling x="21" y="13" look="vent"/>
  <prop ref="stanchion" x="19" y="12"/>
  <prop ref="stanchion" x="23" y="12"/>
  <prop ref="stanchion" x="18" y="9"/>
  <prop ref="stanchion" x="24" y="9"/>
  <prop ref="crucible" x="17" y="7"/>
  <prop ref="crucible" x="25" y="11"/>
  <prop ref="crucible" x="17" y="11"/>
  <prop ref="cage_lamp" x="20" y="10" slot="NW"/>
  <prop ref="cage_lamp" x="22" y="10" slot="NE"/>
  <prop ref="cage_lamp" x="20" y="14" side="south"/>
  <prop ref="cage_lamp" x="22" y="14" side="south"/>
  <prop ref="chains" x="19" y="8"/>
  <prop ref="chains" x="23" y="8"/>
  <prop ref="anvil" x="19" y="7"/>
  <prop ref="anvil" x="23" y="7"/>
  <prop ref="ingots" x="18" y="7" slot="NE"/>
  <prop ref="ingots" x="24" y="7" slot="NW"/>
  <prop ref="ingots" x="20" y="9" slot="SW"/>
  <prop ref="ingots" x="22" y="9" slot="SE"/>
  <prop ref="slag_heap" x="17" y="8" slot="NW"/>
  <prop ref="slag_heap" x="25" y="10" slot="SE"/>
  <prop ref="slag_heap" x="17" y="12" slot="NW"/>
  <prop ref="ingots" x="24" y="14" slot="SE"/>
  <prop ref="ingots" x="25" y="14" slot="NE"/>
  <wall x="17" y="7" side="west" look="spill"/>
  <wall x="25" y="11" side="east" look="spill"/>
  <wall x="17" y="11" side="west" look="spill"/>
  <wall x="20" y="14" side="south" look="sleeper"/>
  <wall x="22" y="14" side="south" look="sleeper"/>
  <wall x="18" y="7" side="north" look="tools"/>
  <wall x="24" y="7" side="north" look="tools"/>
  <wall x="25" y="8" side="east" stops="nothing" look="arch"/>
  <wall x="25" y="13" side="east" stops="nothing" look="arch"/>
  <wall x="17" y="13" side="west" stops="nothing" look="arch"/>

  <!-- The stokers face their furnaces, and turn to any torch. The north lane is dark all the way to the key. -->
  <place name="The Stokehold" x="11" y="14" facing="south"><area x="7" y="14" width="9" height="4"/></place>
  <inscription x="15" y="13" side="north">
    The stokers never look up, unless for a flame. Hood yours, and keep to the cold wall. The flue key is at the far
    end.
  </inscription>
  <group monster="acolyte" x="8" y="17" nbMonsters="2" Dir="Down"/>
  <group monster="acolyte" x="11" y="17" nbMonsters="2" Dir="Down"><item ref="mana_potion"/></group>
  <group monster="acolyte" x="14" y="17" nbMonsters="2" Dir="Down"/>
  <alcove x="7" y="14" side="west"><item ref="forge_key"/></alcove>
  <obstacle x="17" y="16" life="30"/>
  <item ref="healing_potion" x="18" y="16" slot="SE"/>
  <wall x="7" y="17" side="south" look="furnace"/>
  <wall x="8" y="17" side="south" look="furnace"/>
  <wall x="10" y="17" side="south" look="furnace"/>
  <wall x="11" y="17" side="south" look="furnace"/>
  <wall x="12" y="17" side="south" look="furnace"/>
  <wall x="14" y="17" side="south" look="furnace"/>
  <wall x="15" y="17" side="south" look="furnace"/>
  <wall x="7" y="16" side="west" look="furnace"/>
  <wall x="7" y="17" side="west" look="furnace"/>
  <wall x="9" y="17" side="south" look="tools"/>
  <wall x="13" y="17" side="south" look="tools"/>
  <wall x="10" y="14" side="north" look="tools"/>
  <floor x="7" y="17" width="9" look="grating"/>
  <prop ref="stanchion" x="9" y="16"/>
  <prop ref="stanchion" x="13" y="16"/>
  <floor x="7" y="14" width="9" look="plates"/>
  <prop ref="rubble" x="9" y="15" slot="SE"/>
  <prop ref="rubble" x="13" y="15" slot="SW"/>
  <prop ref="rubble" x="11" y="14" slot="NE"/>
  <prop ref="rubble" x="16" y="16" slot="NW"/>
  <prop ref="rubble" x="18" y="15" slot="NE"/>
  <prop ref="barrel" x="12" y="14" slot="NW"/>
  <prop ref="barrel" x="8" y="14" slot="NE"/>
  <prop ref="slag_heap" x="7" y="17" slot="SW"/>
  <prop ref="slag_heap" x="10" y="17" slot="SE"/>
  <prop ref="slag_heap" x="12" y="17" slot="SW"/>
  <prop ref="slag_heap" x="15" y="17" slot="SE"/>
  <light x="8" y="17" colour="#ff8038" radius="2" strength="2.5" flicker="0.2" height="0.25"/>
  <light x="11" y="17" colour="#ff8038" radius="2" strength="2.5" flicker="0.2" height="0.25"/>
  <light x="14" y="17" colour="#ff8038" radius="2" strength="2.5" flicker="0.2" height="0.25"/>

  <!-- Puzzle (routing a missile): a spark flies until a shut damper stops it. There it lights a bowl, and the mouth on
       the back of that wall sends it on. A bowl counts only while a spark is due there, so a torch is no
       use. The way to the kiln: the first damper open, and the second, fourth and sixth shut. -->
  <door x="7" y="14" side="north" key="forge_key"/>
  <place name="The Flues" x="6" y="7" facing="east"><area x="6" y="7" width="7" height="5"/></place>
  <region x="7" y="11" once="yes">
    <goal>Work the dampers to lead a spark to the kiln, and find three cogs for the engine.</goal>
  </region>
  <inscription x="7" y="12" side="west">
    A spark flies until a damper stops it. The bowl there passes it through the wall, and on it goes. Torches won’t
    serve.
  </inscription>
  <inscription x="6" y="7" side="north">
    The kiln’s bowl is to the right, at the makers’ seal. Light it, and the kiln opens.
  </inscription>
  <button x="6" y="8" side="west"><on ref="first-mouth first-hot"/></button>
  <launcher name="first-mouth" x="6" y="7" side="west" missile="flue_spark"/>
  <timer name="first-hot" seconds="4"/>
  <portcullis name="damper-1" x="8" y="7" side="east"/>
  <wall x="8" y="7" side="south" look="plated"/>
  <cresset name="elbow-1" x="8" y="7" side="south" look="flue_bowl" after="1.5"><off ref="elbow-1"/></cresset>
  <wire when="elbow-1" if="first-hot and not damper-1"><on ref="mouth-1 hot-1"/></wire>
  <launcher name="mouth-1" x="8" y="8" side="north" missile="flue_spark"/>
  <timer name="hot-1" seconds="3"/>
  <portcullis name="damper-2" x="11" y="7" side="east" open="yes"/>
  <wall x="11" y="7" side="south" look="plated"/>
  <cresset name="elbow-2" x="11" y="7" side="south" look="flue_bowl" after="1.5"><off ref="elbow-2"/></cresset>
  <wire when="elbow-2" if="first-hot and damper-1 and not damper-2"><on ref="mouth-2 hot-2"/></wire>
  <launcher name="mouth-2" x="11" y="8" side="north" missile="flue_spark"/>
  <timer name="hot-2" seconds="3"/>
  <portcullis name="damper-3" x="8" y="9" side="south" open="yes"/>
  <wall x="8" y="9" side="east" look="plated"/>
  <cresset name="elbow-3" x="8" y="9" side="east" look="flue_bowl" after="1.5"><off ref="elbow-3"/></cresset>
  <wire when="elbow-3" if="hot-1 and not damper-3"><on ref="mouth-3 hot-3"/></wire>
  <launcher name="mouth-3" x="9" y="9" side="west" missile="flue_spark"/>
  <timer name="hot-3" seconds="3"/>
  <portcullis name="damper-4" x="11" y="10" side="south" open="yes"/>
  <wall x="11" y="10" side="west" look="plated"/>
  <cresset name="elbow-4" x="11" y="10" side="west" look="flue_bowl" after="1.5"><off ref="elbow-4"/></cresset>
  <wire when="elbow-4" if="hot-2 and not damper-4"><on ref="mouth-4 hot-4"/></wire>
  <launcher name="mouth-4" x="10" y="10" side="east" missile="flue_spark"/>
  <timer name="hot-4" seconds="3"/>
  <portcullis name="damper-5" x="10" y="9" side="east" open="yes"/>
  <wall x="10" y="9" side="north" look="plated"/>
  <cresset name="elbow-5" x="10" y="9" side="north" look="flue_bowl" after="1.5"><off ref="elbow-5"/></cresset>
  <wire when="elbow-5" if="hot-3 and not damper-5"><on ref="mouth-5 hot-5"/></wire>
  <launcher name="mouth-5" x="10" y="8" side="south" missile="flue_spark"/>
  <timer name="hot-5" seconds="3"/>
  <portcullis name="damper-6" x="7" y="10" side="west" open="yes"/>
  <wall x="7" y="10" side="north" look="plated"/>
  <cresset name="elbow-6" x="7" y="10" side="north" look="flue_bowl" after="1.5"><off ref="elbow-6"/></cresset>
  <wire when="elbow-6" if="hot-4 and not damper-6"><on ref="mouth-6 hot-6"/></wire>
  <launcher name="mouth-6" x="7" y="9" side="south" missile="flue_spark"/>
  <timer name="hot-6" seconds="3"/>
  <cresset name="kiln-fire" x="7" y="7" side="north" look="flue_bowl" after="1.5" if="not fired"><off ref="kiln-fire"/></cresset>
  <counter name="fired" when="kiln-fire and hot-6" to="1">
    <open ref="kiln-gate kiln-back"/>
    <say>The kiln draws. Its gate lifts, in the east wall.</say>
    <goal>Take the cog from the kiln. The engine wants three.</goal>
    <reward experience="40"/>
  </counter>
  <solution x="7" y="10" facing="west" until="not damper-6 or fired">use wait:40</solution>
  <solution x="7" y="7" facing="east" when="not damper-6" until="damper-1 or fired">forward use wait:40</solution>
  <solution x="11" y="7" facing="east" when="damper-1" until="not damper-2 or fired">use wait:40</solution>
  <solution x="11" y="10" facing="south" when="not damper-2" until="not damper-4 or fired">use wait:40</solution>
  <solution x="6" y="8" facing="west" when="damper-1 and not (damper-2 or damper-4 or damper-6)" until="fired">
    use await:fired
  </solution>
  <floor x="6" y="7" width="7" height="5" look="plates"/>
  <floor x="6" y="7" width="7" look="grating"/>
  <floor x="8" y="8" height="4" look="grating"/>
  <floor x="11" y="8" height="4" look="grating"/>
  <floor x="9" y="9" width="4" look="grating"/>
  <floor x="6" y="10" width="5" look="grating"/>
  <floor x="7" y="8" height="2" look="grating"/>
  <floor x="10" y="8" look="grating"/>
  <floor x="7" y="7" look="seal"/>
  <ceiling x="7" y="7" look="vent"/>
  <ceiling x="10" y="7" look="vent"/>
  <wall x="12" y="7" side="east" look="furnace"/>
  <wall x="8" y="11" side="south" look="furnace"/>
  <wall x="11" y="11" side="south" look="furnace"/>
  <wall x="12" y="9" side="east" look="furnace"/>
  <wall x="6" y="10" side="west" look="furnace"/>
  <wall x="9" y="11" side="south" look="gears"/>
  <wall x="10" y="11" side="south" look="gears"/>
  <prop ref="cage_lamp" x="9" y="7" side="north"/>
  <prop ref="cage_lamp" x="12" y="10" side="east"/>
  <prop ref="cage_lamp" x="9" y="11" side="south"/>
  <prop ref="cage_lamp" x="6" y="11" side="west"/>
  <light x="7" y="7" colour="#ffd890" radius="2" strength="1.5" height="0.6"/>
  <portcullis name="kiln-gate" x="12" y="8" side="east"/>
  <portcullis name="kiln-back" x="16" y="9" side="east"/>
  <place name="The Kiln" x="14" y="8" facing="south"><area x="14" y="8" width="2" height="3"/></place>
  <alcove x="14" y="10" side="south"><item ref="cog"/></alcove>
  <item ref="smiths_apron" x="15" y="10" slot="SE"/>
  <floor x="14" y="8" width="2" height="3" look="seamed"/>
  <wall x="15" y="10" side="south" look="furnace"/>
  <wall x="14" y="9" side="west" look="furnace"/>
  <wall x="14" y="10" side="west" look="furnace"/>
  <prop ref="urn" x="15" y="8" slot="NE"/>
  <prop ref="urn" x="15" y="8" slot="NW"/>
  <prop ref="urn" x="15" y="10" slot="NE"/>
  <prop ref="slag_heap" x="14" y="9" side="west"/>

  <!-- Secret: clue is a second bowl at the end of a flue, and the words by it. Shut dampers one, three and five. -->
  <inscription x="11" y="7" side="north">
    The bowl to the left is the master smith’s. It is not on the drawings.
  </inscription>
  <cresset name="smiths-fire" x="10" y="7" side="north" look="flue_bowl" after="1.5" if="not smith-paid"><off ref="smiths-fire"/></cresset>
  <counter name="smith-paid" when="smiths-fire and hot-5" to="1">
    <open ref="smiths-wall"/>
    <say>Beside the button, the west wall slides.</say>
  </counter>
  <door name="smiths-wall" x="6" y="9" side="west" secret="yes"/>
  <region x="3" y="9" width="2"><secret/></region>
  <alcove x="3" y="9" side="west"><item ref="frost_blade"/></alcove>
  <prop ref="anvil" x="3" y="8"/>
  <wall x="3" y="8" side="north" look="tools"/>
  <wall x="4" y="9" side="south" look="tools"/>
  <light x="3" y="9" colour="#70d0ff" radius="3" strength="2"/>

  <!-- Puzzle (timing): a wave of shut trapdoors crosses the floor, a cell every 1.4 s, and each stays shut for two beats.
       The first belt is straight, and the second bends. The brake at the far end shuts them all. -->
  <place name="The Belt" x="28" y="8" facing="east"><area x="28" y="7" width="10" height="3"/></place>
  <inscription x="27" y="8" side="north">
    Ride the belt: step on as a door shuts, and on again as the next does. Don’t run ahead of it.
  </inscription>
  <inscription x="32" y="7" side="north">
    The second belt starts by the south wall, and crosses to the north. Go sideways with it.
  </inscription>
  <timer name="stroke" seconds="2.8" pause="2.8"/>
  <timer name="offbeat" seconds="2.8"/>
  <wire when="stroke" after="1.4"><on ref="offbeat"/></wire>
  <pit x="29" y="8" to="ash heap" when="not (stroke or brake)"/>
  <pit x="33" y="9" to="ash heap" when="not (stroke or brake)"/>
  <pit x="35" y="7" to="ash heap" when="not (stroke or brake)"/>
  <pit x="30" y="8" to="ash heap" when="not (offbeat or brake)"/>
  <pit x="34" y="9" to="ash heap" when="not (offbeat or brake)"/>
  <pit x="36" y="7" to="ash heap" when="not (offbeat or brake)"/>
  <pit x="31" y="8" to="ash heap" when="stroke and not brake"/>
  <pit x="34" y="8" to="ash heap" when="stroke and not brake"/>
  <pit x="34" y="7" to="ash heap" when="offbeat and not brake"/>
  <pit x="29" y="7" to="ash heap"/>
  <pit x="30" y="7" to="ash heap"/>
  <pit x="31" y="7" to="ash heap"/>
  <pit x="29" y="9" to="ash heap"/>
  <pit x="30" y="9" to="ash heap"/>
  <pit x="31" y="9" to="ash heap"/>
  <pit x="33" y="7" to="ash heap"/>
  <pit x="33" y="8" to="ash heap"/>
  <pit x="35" y="8" to="ash heap"/>
  <pit x="36" y="8" to="ash heap"/>
  <pit x="35" y="9" to="ash heap"/>
  <pit x="36" y="9" to="ash heap"/>
  <lever name="brake" x="37" y="8" side="east" once="yes"><say>The belt groans to a stop, with its doors shut.</say></lever>
  <solution x="28" y="8" facing="east" when="dead(watchdogs)" until="brake">
    await-off:stroke await:stroke wait:30 forward await:offbeat wait:30 forward await-off:stroke wait:30 forward forward
    right await-off:stroke await:stroke wait:30 forward await:offbeat wait:30 forward await-off:stroke wait:30 left
    await-off:offbeat wait:30 left await:stroke wait:30 forward await:offbeat wait:30 forward forward right use
  </solution>
  <floor x="28" y="7" height="3" look="plates"/>
  <floor x="32" y="7" height="3" look="plates"/>
  <floor x="37" y="7" height="3" look="plates"/>
  <wall x="29" y="7" side="north" look="gears"/>
  <wall x="31" y="7" side="north" look="gears"/>
  <wall x="29" y="9" side="south" look="gears"/>
  <wall x="31" y="9" side="south" look="gears"/>
  <wall x="34" y="7" side="north" look="gears"/>
  <wall x="36" y="7" side="north" look="gears"/>
  <wall x="34" y="9" side="south" look="gears"/>
  <wall x="36" y="9" side="south" look="gears"/>
  <wall x="37" y="7" side="east" look="gears"/>
  <wall x="37" y="9" side="east" look="gears"/>
  <wall x="30" y="7" side="north" look="spill"/>
  <wall x="30" y="9" side="south" look="spill"/>
  <wall x="35" y="7" side="north" look="spill"/>
  <wall x="35" y="9" side="south" look="spill"/>
  <prop ref="cage_lamp" x="28" y="9" side="south"/>
  <prop ref="cage_lamp" x="32" y="9" side="south"/>
  <prop ref="cage_lamp" x="32" y="7" slot="NE"/>
  <prop ref="cage_lamp" x="37" y="7" side="north"/>
  <prop ref="cage_lamp" x="37" y="9" slot="SE"/>
  <prop ref="chains" x="30" y="7"/>
  <prop ref="chains" x="30" y="9"/>
  <prop ref="chains" x="35" y="8"/>
  <light x="30" y="8" colour="#ffc890" radius="3" strength="1.5" height="0.6"/>
  <light x="34" y="8" colour="#ffc890" radius="4" strength="2" height="0.6"/>
  <wall x="27" y="8" side="east" stops="nothing" look="arch"/>

  <place name="The Gear Loft" x="37" y="11" facing="south"><area x="35" y="11" width="5" height="4"/></place>
  <door x="37" y="10" side="south"/>
  <group monster="tomb_knight" x="37" y="13" life="255" Dir="Up"><item ref="healing_potion"/></group>
  <group monster="bone_archer" x="39" y="14" nbMonsters="2" life="75" Dir="Left"><item ref="arrow" count="10"/></group>
  <alcove x="39" y="12" side="east"><item ref="cog"/></alcove>
  <item ref="sweepers_note" x="35" y="11" slot="NW"/>
  <chest x="35" y="13" side="west">
    <item ref="frost_flask"/>
    <item ref="cheese"/>
  </chest>
  <lever name="loft-lever" x="37" y="16" side="south"/>
  <portcullis x="35" y="16" side="west" when="loft-lever"/>
  <floor x="37" y="11" height="4" look="plates"/>
  <floor x="36" y="13" look="grating"/>
  <floor x="38" y="13" look="grating"/>
  <prop ref="anvil" x="36" y="12"/>
  <prop ref="anvil" x="38" y="12"/>
  <prop ref="cage_lamp" x="36" y="14" side="south"/>
  <prop ref="cage_lamp" x="38" y="14" side="south"/>
  <light x="37" y="12" colour="#80e0b0" radius="4" strength="1.4" height="0.65"/>
  <ceiling x="37" y="12" look="vent"/>
  <prop ref="chains" x="35" y="12" side="west"/>
  <prop ref="chains" x="36" y="13" slot="NE"/>
  <prop ref="chains" x="38" y="13" slot="NW"/>
  <prop ref="ingots" x="35" y="14" slot="SW"/>
  <prop ref="ingots" x="39" y="11" slot="NE"/>
  <wall x="36" y="14" side="south" look="gears"/>
  <wall x="38" y="14" side="south" look="gears"/>
  <wall x="39" y="11" side="east" look="gears"/>
  <wall x="39" y="13" side="east" look="gears"/>
  <wall x="35" y="12" side="west" look="gears"/>
  <wall x="35" y="14" side="west" look="gears"/>
  <wall x="35" y="14" side="south" look="tools"/>
  <wall x="39" y="14" side="south" look="tools"/>
  <wall x="36" y="11" side="north" look="tools"/>
  <wall x="38" y="11" side="north" look="tools"/>
  <wall x="37" y="14" side="south" stops="nothing" look="arch"/>

  <place name="The Ash Pit" x="29" y="23" facing="east"><area x="29" y="22" width="7" height="4"/></place>
  <place name="ash heap" x="30" y="24"/>
  <place name="pit foot" x="29" y="23"/>
  <place name="pit head" x="28" y="7"/>
  <stairs x="28" y="23" look="stairs_up" to="pit head" facing="south"/>
  <stairs x="28" y="6" to="pit foot" facing="east"/>
  <group monster="snuffer" x="35" y="22" nbMonsters="2" Dir="Left"/>
  <group monster="rat" x="33" y="25" nbMonsters="4" life="50" Dir="Left" bold="yes"/>
  <item ref="torch" x="31" y="22" slot="NE"/>
  <floor x="29" y="22" width="7" height="4" look="seamed"/>
  <floor x="31" y="22" look="slag"/>
  <floor x="32" y="24" look="slag"/>
  <floor x="34" y="23" look="slag"/>
  <floor x="30" y="25" look="slag"/>
  <ceiling x="30" y="24" look="vent"/>
  <ceiling x="32" y="23" look="vent"/>
  <ceiling x="34" y="24" look="vent"/>
  <prop ref="stanchion" x="31" y="23"/>
  <prop ref="stanchion" x="33" y="23"/>
  <prop ref="slag_heap" x="29" y="22" slot="NW"/>
  <prop ref="slag_heap" x="32" y="22" slot="NE"/>
  <prop ref="slag_heap" x="35" y="25" slot="SE"/>
  <prop ref="slag_heap" x="31" y="25" slot="SW"/>
  <prop ref="slag_heap" x="34" y="22" slot="NW"/>
  <prop ref="rubble" x="30" y="23" slot="NE"/>
  <prop ref="rubble" x="32" y="25" slot="NE"/>
  <prop ref="rubble" x="34" y="24" slot="SW"/>
  <prop ref="bones" x="30" y="24" slot="SE"/>
  <prop ref="bones" x="33" y="24" slot="NW"/>

  <!-- Secret: clue is the sweeper's note in the Gear Loft, and the only two pours down here. -->
  <wall x="35" y="23" side="east" look="spill"/>
  <wall x="35" y="25" side="east" look="spill"/>
  <button x="35" y="24" side="east" look="hidden_button"><open ref="sweepers-wall"/></button>
  <door name="sweepers-wall" x="34" y="25" side="south" secret="yes"/>
  <region x="34" y="27" width="2"><secret/></region>
  <chest x="35" y="27" side="east">
    <item ref="plate_armour"/>
    <item ref="greater_healing_potion"/>
  </chest>
  <prop ref="cage_lamp" x="34" y="27" side="south"/>

  <!-- The first golem paces a trough behind bars, and one lever shows what frost does to it. -->
  <place name="The Quench" x="28" y="13" facing="east"><area x="28" y="12" width="6" height="2"/></place>
  <inscription x="27" y="13" side="north">If a casting gets up and walks, do not hit it. Quench it.</inscription>
  <cresset x="26" y="13" side="south" lit="yes"/>
  <lever name="quench-lever" x="29" y="13" side="south"/>
  <launcher x="28" y="12" side="west" missile="quench_jet" every="2" when="quench-lever and not dead(casting)"/>
  <group name="casting" monster="slag_golem" x="32" y="12" Dir="Left"><waypoint x="29" y="12"/></group>
  <portcullis x="33" y="13" side="north" when="dead(casting)"/>
  <solution x="29" y="13" facing="south" until="quench-lever" spare="32,12">use</solution>
  <alcove x="33" y="12" side="east"><item ref="scroll_of_hoarfrost"/><item ref="frost_flask"/></alcove>
  <wall x="28" y="13" side="north" stops="movement"/>
  <wall x="29" y="13" side="north" stops="movement"/>
  <wall x="30" y="13" side="north" stops="movement"/>
  <wall x="31" y="13" side="north" stops="movement"/>
  <wall x="32" y="13" side="north" stops="movement"/>
  <floor x="28" y="12" width="6" look="grating"/>
  <wall x="30" y="12" side="north" look="spill"/>
  <wall x="32" y="12" side="north" look="spill"/>
  <wall x="28" y="13" side="south" look="gears"/>
  <wall x="30" y="13" side="south" look="gears"/>
  <light x="28" y="12" colour="#70d0ff" radius="4" strength="2.2"/>
  <light x="33" y="12" colour="#70d0ff" radius="3" strength="1.5"/>

  <!-- The second is loose. Each tread shoots frost while a monster stands on it, and the party weighs too little. -->
  <door x="31" y="14" side="south"/>
  <inscription x="31" y="14" side="east">
    Only a casting is heavy enough for the treads. Hold it on one, and don’t stand between it and the spout.
  </inscription>
  <place name="The Tempering Floor" x="31" y="15" facing="south"><area x="28" y="15" width="7" height="5"/></place>
  <group monster="slag_golem" x="31" y="19" Dir="Up"><item ref="cog"/></group>
  <plate name="middle-tread" x="31" y="17" look="quench_tread" party="no" items="no"/>
  <plate name="west-tread" x="29" y="16" look="quench_tread" party="no" items="no"/>
  <plate name="east-tread" x="33" y="18" look="quench_tread" party="no" items="no"/>
  <launcher x="28" y="17" side="west" missile="quench_jet" every="2" when="middle-tread"/>
  <launcher x="29" y="15" side="north" missile="quench_jet" every="2" when="west-tread"/>
  <launcher x="33" y="19" side="south" missile="quench_jet" every="2" when="east-tread"/>
  <floor x="28" y="17" width="3" look="grating"/>
  <floor x="29" y="15" look="grating"/>
  <floor x="33" y="19" look="grating"/>
  <floor x="31" y="19" look="slag"/>
  <light x="28" y="17" colour="#70d0ff" radius="3.5" strength="2"/>
  <light x="29" y="15" colour="#70d0ff" radius="2.5" strength="2"/>
  <light x="33" y="19" colour="#70d0ff" radius="2.5" strength="2"/>
  <prop ref="crucible" x="28" y="19"/>
  <prop ref="anvil" x="34" y="15"/>
  <prop ref="anvil" x="29" y="19"/>
  <prop ref="ingots" x="34" y="19" slot="SE"/>
  <prop ref="ingots" x="34" y="18" slot="NE"/>
  <prop ref="ingots" x="28" y="15" slot="NW"/>
  <prop ref="chains" x="30" y="18"/>
  <prop ref="chains" x="32" y="18"/>
  <wall x="31" y="19" side="south" look="spill"/>
  <wall x="30" y="19" side="south" look="furnace"/>
  <wall x="32" y="19" side="south" look="furnace"/>
  <wall x="34" y="15" side="north" look="tools"/>
  <wall x="33" y="15" side="north" look="tools"/>
  <wall x="29" y="19" side="south" look="tools"/>

  <!-- The way that the wardens went. Two of the statues in its bays are weepers. -->
  <place name="The Wardens’ Walk" x="21" y="16" facing="south"><area x="19" y="17" width="5" height="6"/></place>
  <inscription x="21" y="15" side="east">
    Warden: leave your boots and your name here. It is seven steps, and it is warm.
  </inscription>
  <item ref="soft_shoes" x="21" y="15" slot="NE"/>
  <group monster="weeper" x="19" y="18" Dir="Right" orders="ambush"/>
  <group monster="weeper" x="23" y="20" Dir="Left" orders="ambush"/>
  <prop ref="statue" x="23" y="18" facing="west"/>
  <prop ref="statue" x="19" y="20" facing="east"/>
  <region x="20" y="21" width="3" height="2" once="yes">
    <say>Four flues rise from this furnace, one to each fire. Its door is the height of a person.</say>
    <goal>Learn what the makers knew, to the west, and find the way down.</goal>
  </region>
  <floor x="21" y="15" height="6" look="plates"/>
  <floor x="21" y="21" look="seal"/>
  <floor x="20" y="22" width="3" look="grating"/>
  <ceiling x="21" y="22" look="vent"/>
  <wall x="21" y="22" side="south" look="furnace"/>
  <wall x="20" y="22" side="south" look="sleeper"/>
  <wall x="20" y="19" side="west" look="sleeper"/>
  <wall x="22" y="19" side="east" look="sleeper"/>
  <prop ref="urn" x="20" y="17" slot="NW"/>
  <prop ref="urn" x="20" y="17" slot="NE"/>
  <prop ref="urn" x="22" y="17" slot="NE"/>
  <prop ref="urn" x="22" y="17" slot="NW"/>
  <prop ref="urn" x="20" y="21" slot="NW"/>
  <prop ref="urn" x="22" y="21" slot="NE"/>
  <prop ref="urn" x="22" y="19" slot="NE"/>
  <prop ref="urn" x="20" y="19" slot="NW"/>
  <prop ref="bones" x="21" y="22" slot="SW"/>
  <prop ref="chains" x="21" y="22" slot="SE"/>
  <prop ref="cage_lamp" x="20" y="19" slot="SW"/>
  <prop ref="cage_lamp" x="22" y="19" slot="SE"/>
  <wall x="21" y="16" side="south" stops="nothing" look="arch"/>
  <wall x="20" y="22" side="west" stops="nothing" look="arch"/>
  <light x="21" y="22" colour="#ff6028" radius="5" strength="3" flicker="0.25" height="0.25"/>

  <!-- A rehearsal for the Sleeper: hounds that can be hurt only near a lit cresset, and moths that put those out. -->
  <cresset x="19" y="22" side="north" lit="yes"/>
  <inscription x="18" y="22" side="north">
    The hounds were fed on its ash, and took after it. A torch is not enough to cut them by. Light a cresset, and fight
    beside it.
  </inscription>
  <portcullis x="18" y="22" side="west"/>
  <place name="The Proving Kennel" x="17" y="22" facing="west"><area x="13" y="20" width="5" height="5"/></place>
  <group monster="ash_hound" x="13" y="20" nbMonsters="2" Dir="Down"/>
  <group monster="ash_hound" x="13" y="24" nbMonsters="2" Dir="Up"/>
  <group monster="snuffer" x="13" y="22" nbMonsters="2" Dir="Right"/>
  <cresset x="16" y="20" side="north"/>
  <cresset x="16" y="24" side="south"/>
  <floor x="16" y="20" look="seal"/>
  <floor x="16" y="24" look="seal"/>
  <prop ref="stanchion" x="15" y="21"/>
  <prop ref="stanchion" x="15" y="23"/>
  <prop ref="bones" x="14" y="22" slot="NW"/>
  <prop ref="bones" x="13" y="21" slot="SE"/>
  <prop ref="bones" x="14" y="24" slot="NE"/>
  <prop ref="bones" x="16" y="22" slot="SW"/>
  <prop ref="chains" x="13" y="21" side="west"/>
  <prop ref="chains" x="13" y="23" side="west"/>
  <prop ref="chains" x="14" y="20" side="north"/>
  <prop ref="chains" x="14" y="24" side="south"/>
  <wall x="13" y="21" side="west" look="sleeper"/>
  <wall x="13" y="23" side="west" look="sleeper"/>
  <light x="13" y="22" colour="#9080c0" radius="4" strength="1.3" height="0.6"/>
  <door x="12" y="22" side="east"/>

  <place name="The Makers’ Study" x="11" y="22" facing="west"><area x="8" y="21" width="4" height="3"/></place>
  <region x="8" y="21" width="4" height="3" once="yes">
    <goal>Cross the casting floor, and go down to the fourth fire.</goal>
  </region>
  <inscription x="9" y="21" side="north">
    It can be killed, in firelight. We who made the fires knew it, and were told not to say.
  </inscription>
  <alcove x="8" y="21" side="west"><item ref="makers_trial"/><item ref="mana_potion"/></alcove>
  <alcove x="8" y="23" side="west"><item ref="makers_reckoning"/><item ref="healing_potion"/></alcove>
  <cresset x="10" y="21" side="north" lit="yes"/>
  <floor x="8" y="21" width="4" height="3" look="plates"/>
  <floor x="9" y="22" look="seal"/>
  <wall x="8" y="22" side="west" look="sleeper"/>
  <wall x="11" y="21" side="north" look="tools"/>
  <wall x="10" y="23" side="south" look="tools"/>
  <wall x="11" y="23" side="south" look="gears"/>
  <prop ref="cold_great_cresset" x="8" y="22" side="west"/>
  <prop ref="cage_lamp" x="9" y="22" slot="SW"/>
  <prop ref="cage_lamp" x="9" y="26" side="east"/>
  <prop ref="cage_lamp" x="12" y="28" side="south"/>
  <prop ref="urn" x="11" y="23" slot="SE"/>
  <wall x="9" y="23" side="south" stops="nothing" look="arch"/>
  <wall x="9" y="27" side="south" stops="nothing" look="arch"/>
  <wall x="9" y="28" side="south" look="spill"/>
  <floor x="9" y="28" look="slag"/>
  <wall x="11" y="28" side="north" look="gears"/>
  <wall x="13" y="28" side="south" look="gears"/>

  <!-- The test: two golems leave their moulds, with stokers to tend them. The treads are dry until the main is opened, at the far end. -->
  <inscription x="13" y="28" side="north">
    Two castings are left in the moulds. The treads are dry: the quench main is at the far end, by the stair.
  </inscription>
  <door x="14" y="28" side="east"/>
  <place name="The Casting Floor" x="19" y="29" facing="north"><area x="15" y="27" width="9" height="4"/></place>
  <region x="17" y="27" width="7" height="4" once="yes">
    <open ref="west-mould east-mould"/>
    <say>The moulds crack open. What was poured in them stands up.</say>
    <goal>Open the quench main by the stair, and lead the two golems onto the treads.</goal>
  </region>
  <portcullis name="west-mould" x="17" y="26" side="south"/>
  <portcullis name="east-mould" x="21" y="26" side="south"/>
  <group name="last-pour" monster="slag_golem" x="17" y="26" Dir="Down" when="west-mould"/>
  <group name="last-pour" monster="slag_golem" x="21" y="26" Dir="Down" when="east-mould"/>
  <group monster="acolyte" x="22" y="28" nbMonsters="3" Dir="Right" when="east-mould">
    <item ref="healing_potion"/>
  </group>
  <lever name="main" x="23" y="29" side="east"><say>Frost creeps along the pipes. The treads are live.</say></lever>
  <plate name="tread-1" x="16" y="29" look="quench_tread" party="no" items="no"/>
  <plate name="tread-2" x="19" y="28" look="quench_tread" party="no" items="no"/>
  <plate name="tread-3" x="22" y="29" look="quench_tread" party="no" items="no"/>
  <launcher x="16" y="30" side="south" missile="quench_jet" every="2" when="main and tread-1"/>
  <launcher x="19" y="27" side="north" missile="quench_jet" every="2" when="main and tread-2"/>
  <launcher x="22" y="30" side="south" missile="quench_jet" every="2" when="main and tread-3"/>
  <solution x="23" y="29" facing="east" when="west-mould" until="main or dead(last-pour)">use</solution>
  <wire when="dead(last-pour)" once="yes">
    <open ref="way-down way-back"/>
    <say>The last casting cracks and goes dark. Two gates lift.</say>
    <goal>Go down to the fourth fire.</goal>
    <reward experience="60"/>
  </wire>
  <floor x="15" y="28" width="9" look="plates"/>
  <floor x="16" y="30" look="grating"/>
  <floor x="19" y="27" look="grating"/>
  <floor x="22" y="30" look="grating"/>
  <floor x="17" y="26" look="slag"/>
  <floor x="21" y="26" look="slag"/>
  <floor x="17" y="27" look="slag"/>
  <floor x="21" y="27" look="slag"/>
  <ceiling x="19" y="28" look="vent"/>
  <ceiling x="19" y="29" look="vent"/>
  <prop ref="crucible" x="15" y="27"/>
  <prop ref="crucible" x="15" y="30"/>
  <prop ref="crucible" x="19" y="30"/>
  <prop ref="crucible" x="23" y="30"/>
  <prop ref="stanchion" x="17" y="29"/>
  <prop ref="stanchion" x="21" y="29"/>
  <prop ref="slag_heap" x="18" y="27" slot="NW"/>
  <prop ref="slag_heap" x="20" y="27" slot="NE"/>
  <prop ref="slag_heap" x="17" y="30" slot="SE"/>
  <prop ref="slag_heap" x="21" y="30" slot="SW"/>
  <prop ref="cage_lamp" x="23" y="29" slot="NE"/>
  <prop ref="chains" x="18" y="27" side="north"/>
  <prop ref="chains" x="20" y="27" side="north"/>
  <prop ref="ingots" x="18" y="30" slot="SW"/>
  <prop ref="ingots" x="20" y="30" slot="SE"/>
  <light x="17" y="26" colour="#ff9040" radius="3" strength="2.5" flicker="0.2"/>
  <light x="21" y="26" colour="#ff9040" radius="3" strength="2.5" flicker="0.2"/>
  <wall x="17" y="26" side="north" look="spill"/>
  <wall x="21" y="26" side="north" look="spill"/>
  <wall x="16" y="27" side="north" look="spill"/>
  <wall x="22" y="27" side="north" look="spill"/>
  <wall x="15" y="30" side="west" look="spill"/>
  <wall x="18" y="27" side="north" look="furnace"/>
  <wall x="20" y="27" side="north" look="furnace"/>
  <wall x="18" y="30" side="south" look="furnace"/>
  <wall x="20" y="30" side="south" look="furnace"/>
  <wall x="19" y="30" side="south" look="sleeper"/>
  <light x="16" y="30" colour="#70d0ff" radius="2.5" strength="2"/>
  <light x="19" y="27" colour="#70d0ff" radius="3" strength="2"/>
  <light x="22" y="30" colour="#70d0ff" radius="2.5" strength="2"/>
  <portcullis name="way-back" x="22" y="22" side="south"><leaf x="23" y="26" side="south"/></portcullis>
  <portcullis name="way-down" x="23" y="28" side="east"/>
  <cresset x="24" y="28" side="north" lit="yes"/>
  <place name="from_below" x="25" y="28" facing="west"/>
  <stairs x="26" y="28" level="vault" to="from_above"/>
</level>
