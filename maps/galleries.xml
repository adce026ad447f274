<!-- Weight. The toll teaches it with a thing, the west wing with a throw and the east wing with a monster, and the
     scales in the middle ask for all of them at once. Each wing ends in a short way back, and every pit in the cellar. -->
<level format="1" name="The Galleries" theme="crypt" goal="Find the way down through the wardens’ tombs.">
  <grid>
    ###################################
    #################.#################
    #################.#################
    ###.....#########.#################
    ###.....#######.......#############
    ###.........###.....#.#############
    ###.....###.###.....#.###.......###
    ###.....###.###.....#.###.......###
    ####.######..##.....#.###.........#
    ####.######.###.....#.#.........###
    ###.......#.###.....#.#.#.......###
    ###.......#.#####.###.#.###..######
    ##........#.#####.....#.###..######
    ###.......#.##.##.#####.###..######
    #####...###.#.........#.###..######
    #####...###.............###..######
    #####...#####.........#####..######
    #####...###...........#####..######
    #####...#####.........#####..######
    ####.....####.........#####..######
    ####.....####.........#####..######
    ####.....########.#########..######
    ####.....########.#########..######
    ######.##.##.#.##.##.#.##.#.#######
    ######.......................######
    #########.##.####.####.##.##.######
    ###############.....###...##.######
    #.#######.#####.....########.######
    #.#.........###.....#######.....###
    #...........#####.#########.....###
    ###.........####...#######.......##
    #######.########...########.....###
    #################.#################
    ###################################
  </grid>
  <start x="17" y="31" facing="north"/>

  <!-- The toll: a gate that is up only while its plate is down. -->
  <place name="from_above" x="17" y="31" facing="north"/>
  <stairs x="17" y="32" look="stairs_up" level="undercroft" to="stairhead" facing="south"/>
  <cresset x="16" y="30" side="west" lit="yes"/>
  <wall x="16" y="30" side="west" look="soot"/>
  <wall x="16" y="30" side="north" look="banner"/>
  <wall x="18" y="30" side="north" look="banner"/>
  <inscription x="18" y="30" side="east">
    Here lie the wardens of the four fires. Tread lightly: every floor in this house is a scale.
  </inscription>
  <prop ref="urn" x="18" y="31" slot="SE"/>
  <prop ref="urn" x="16" y="31" slot="SW"/>
  <wall x="17" y="29" side="north" stops="nothing" look="arch"/>
  <place name="The Toll House" x="17" y="28" facing="north"><area x="15" y="26" width="5" height="3"/></place>
  <plate name="toll" x="17" y="27"/>
  <portcullis x="17" y="26" side="north" when="toll or toll-lever"/>
  <inscription x="16" y="26" side="north">
    The gate takes its toll by weight, and gives no credit. Leave something on the plate.
  </inscription>
  <lever name="toll-lever" x="17" y="25" side="east"/>
  <prop ref="statue" x="15" y="26" side="north"/>
  <prop ref="statue" x="19" y="26" side="north"/>
  <prop ref="rubble" x="15" y="28" slot="SW"/>
  <item ref="rock" x="15" y="28" slot="NE" count="3"/>
  <wall x="15" y="28" side="west" look="cracked"/>
  <wall x="15" y="27" side="west" look="niche"/>
  <wall x="19" y="27" side="east" look="niche"/>
  <wall x="18" y="26" side="north" look="banner"/>
  <prop ref="barrel" x="19" y="28" slot="SE"/>
  <light x="17" y="27" colour="#ffb068" radius="4" strength="0.9" height="0.6"/>
  <group monster="rat" x="19" y="28" nbMonsters="3" Dir="Right"><item ref="bread"/></group>

  <!-- The long gallery. Its archer has the whole length to shoot down, and the bays are there to step into. -->
  <place name="The Gallery of Years" x="19" y="24" facing="west"><area x="6" y="24" width="23"/></place>
  <inscription x="16" y="24" side="north">
    One tomb for each year, and no year missed. Walk east, and count them.
  </inscription>
  <wall x="7" y="24" side="south" look="tomb"/>
  <wall x="8" y="24" side="south" look="tomb"/>
  <wall x="10" y="24" side="south" look="tomb"/>
  <wall x="11" y="24" side="south" look="tomb"/>
  <wall x="13" y="24" side="south" look="tomb"/>
  <wall x="14" y="24" side="south" look="tomb"/>
  <wall x="15" y="24" side="south" look="tomb"/>
  <wall x="19" y="24" side="south" look="tomb"/>
  <wall x="20" y="24" side="south" look="tomb"/>
  <wall x="21" y="24" side="south" look="tomb"/>
  <wall x="23" y="24" side="south" look="tomb"/>
  <wall x="24" y="24" side="south" look="tomb"/>
  <wall x="26" y="24" side="south" look="tomb"/>
  <wall x="27" y="24" side="south" look="tomb"/>
  <wall x="9" y="23" side="north" look="niche"/>
  <wall x="14" y="23" side="north" look="niche"/>
  <wall x="20" y="23" side="north" look="niche"/>
  <wall x="25" y="23" side="north" look="niche"/>
  <wall x="12" y="25" side="south" look="niche"/>
  <wall x="8" y="24" side="west" stops="nothing" look="beam"/>
  <wall x="11" y="24" side="west" stops="nothing" look="beam"/>
  <wall x="15" y="24" side="west" stops="nothing" look="beam"/>
  <wall x="19" y="24" side="east" stops="nothing" look="beam"/>
  <wall x="23" y="24" side="east" stops="nothing" look="beam"/>
  <wall x="26" y="24" side="east" stops="nothing" look="beam"/>
  <prop ref="urn" x="9" y="23" slot="NW"/>
  <prop ref="urn" x="25" y="23" slot="NE"/>
  <prop ref="urn" x="18" y="24" slot="NE"/>
  <prop ref="urn" x="16" y="24" slot="SW"/>
  <prop ref="urn" x="21" y="24" slot="SE"/>
  <prop ref="urn" x="13" y="24" slot="NW"/>
  <prop ref="brazier" x="14" y="23"/>
  <prop ref="brazier" x="20" y="23"/>
  <wall x="18" y="24" side="north" look="banner"/>
  <wall x="15" y="24" side="north" look="banner"/>
  <wall x="19" y="24" side="north" look="banner"/>
  <wall x="6" y="24" side="west" look="banner"/>
  <wall x="28" y="24" side="east" look="banner"/>
  <prop ref="bones" x="12" y="25" slot="SW"/>
  <prop ref="bones" x="10" y="24" slot="NE"/>
  <inscription x="12" y="23" side="north">
    Aldith, warden. Went down in spring, aged nineteen. Hew, warden. Went down the next spring, aged twenty.
  </inscription>
  <inscription x="22" y="23" side="north">
    Wystan, warden, aged seventeen. The mason was paid for one more tomb, but he never built its wall.
  </inscription>
  <cresset x="22" y="25" side="south" lit="yes"/>
  <wall x="22" y="25" side="south" look="soot"/>
  <light x="9" y="24" colour="#8ca8ff" radius="3" strength="1.1" height="0.6"/>
  <light x="25" y="24" colour="#8ca8ff" radius="3" strength="1.1" height="0.6"/>
  <group monster="bone_archer" x="9" y="24" nbMonsters="3" Dir="Right"><item ref="arrow" count="5"/></group>
  <group monster="bone_guard" x="26" y="24" nbMonsters="2" Dir="Left"><waypoint x="23" y="24"/></group>

  <!-- The first secret: the gap in the row of tombs. -->
  <wall x="25" y="24" side="south" stops="sight"/>
  <region x="25" y="25" height="2"><secret/></region>
  <prop ref="rubble" x="25" y="26" slot="SE"/>
  <light x="23" y="26" colour="#c8d8ff" radius="2" strength="0.8" height="0.5"/>
  <item ref="masons_note" x="24" y="26" slot="NW"/>
  <chest x="23" y="26" side="west">
    <item ref="leather_jerkin"/>
    <item ref="healing_potion"/>
  </chest>

  <!-- The reliquary. Its key lies on a plate, and a thief who leaves nothing in its place is shut in with the guards.
       -->
  <place name="The Reliquary" x="29" y="28" facing="south"><area x="27" y="28" width="5" height="4"/></place>
  <inscription x="28" y="26" side="east">
    The Captain’s key is known by its weight. Take it, and be missed, or leave as much again.
  </inscription>
  <portcullis x="28" y="27" side="south" when="relic or dead(keepers)"/>
  <plate name="relic" x="29" y="30" monsters="no"/>
  <item ref="captains_key" x="29" y="30"/>
  <wire when="not relic" once="yes">
    <open ref="west-keeper east-keeper"/>
    <say>The plate rises. The gate drops behind you, and two tombs open.</say>
  </wire>
  <door name="west-keeper" x="27" y="30" side="west" secret="yes"/>
  <door name="east-keeper" x="31" y="30" side="east" secret="yes"/>
  <group name="keepers" monster="bone_guard" x="26" y="30" nbMonsters="2" Dir="Right"/>
  <group name="keepers" monster="bone_guard" x="32" y="30" Dir="Left"><item ref="mana_potion"/></group>
  <prop ref="brazier" x="28" y="31"/>
  <prop ref="brazier" x="30" y="31"/>
  <prop ref="statue" x="29" y="31" side="south"/>
  <wall x="28" y="31" side="south" look="banner"/>
  <wall x="30" y="31" side="south" look="banner"/>
  <wall x="27" y="29" side="west" look="tomb"/>
  <wall x="31" y="29" side="east" look="tomb"/>
  <wall x="26" y="30" side="west" look="tomb"/>
  <wall x="32" y="30" side="east" look="tomb"/>
  <prop ref="bones" x="27" y="28" slot="NW"/>
  <prop ref="bones" x="30" y="29" slot="SE"/>
  <light x="29" y="30" colour="#c8d8ff" radius="2" strength="1.5" height="0.7"/>

  <!-- The scales: a thing on the west pan, a monster in the east cage and the party between them. -->
  <place name="The Hall of Scales" x="17" y="20" facing="north"><area x="13" y="14" width="9" height="7"/></place>
  <wall x="17" y="21" side="north" stops="nothing" look="arch"/>
  <region x="17" y="20" once="yes" if="not scales-gate">
    <goal>Free the pans of the scales: Stone from the west wing, and Bone from the east.</goal>
  </region>
  <inscription x="16" y="14" side="north">
    Stone on the west pan, Bone in the east cage, Breath between. When all three weigh at once, the way is open.
  </inscription>
  <inscription x="13" y="18" side="west">STONE comes first. It must fly to its pan.</inscription>
  <inscription x="21" y="19" side="east">
    BONE. It will follow the living anywhere. Lead it through the cage, and drop the bars while its mace is up.
  </inscription>
  <plate name="breath" x="17" y="17" monsters="no" items="no"/>
  <plate name="stone" x="11" y="17" party="no" monsters="no"/>
  <plate name="bone" x="21" y="17" party="no" items="no"/>
  <portcullis x="13" y="17" side="west" when="stone-freed"/>
  <pit x="12" y="17" to="chute" when="not weighed"/>
  <wall x="21" y="17" side="west" stops="movement"/>
  <lever name="cage-lever" x="21" y="18" side="east"/>
  <portcullis x="21" y="17" side="north" when="not cage-lever"/>
  <portcullis x="21" y="17" side="south" when="not cage-lever"/>
  <portcullis name="bearers-gate" x="14" y="14" side="north"/>
  <wire when="stone and not bone-freed" once="yes">
    <say>The west pan sinks: Stone is weighed.</say>
    <goal>Free the pan of Bone, from the east wing.</goal>
  </wire>
  <wire when="stone and bone-freed" once="yes">
    <open ref="bearers-gate"/>
    <say>With Stone on its pan, the bearer of Bone is let out, in the north-west corner of the Hall of Scales.</say>
  </wire>
  <group name="bearer" monster="tomb_knight" x="14" y="13" Dir="Down"/>
  <!-- Whoever kills the bearer gets another, so the cage can always be filled. -->
  <lair when="dead(bearer) and not weighed" total="1000" every="12">
    <group monster="tomb_knight" x="14" y="13" Dir="Down"/>
  </lair>
  <counter name="weighed" when="stone and bone and breath" to="1">
    <open ref="scales-gate"/>
    <say>The three pans hang level. A counterweight falls, and the north gate rises.</say>
    <goal>Go down through the Captain’s tomb.</goal>
    <reward experience="30"/>
  </counter>
  <wire when="stone-freed and bone-freed">
    <goal>In the Hall of Scales, weigh Stone, Bone and Breath at once.</goal>
  </wire>
  <portcullis name="scales-gate" x="17" y="14" side="north"/>
  <solution x="13" y="17" facing="west" when="stone-freed" until="stone">hold:any throw wait:60</solution>
  <solution x="12" y="23" facing="south" when="bone-freed and stone and not cage-lever" until="weighed" spare="14,13">
    hood wait:2700 hood wait:60 goto:15,17 face:north forward left wait:110 right right right wait:200 right right
    wait:150 right right wait:100 face:east right right await:bone wait:40 use wait:90 goto:17,17 wait:30
  </solution>
  <solution x="21" y="18" facing="east" when="cage-lever and not bone and not weighed" until="not cage-lever">
    use
  </solution>
  <prop ref="pillar" x="20" y="18"/>
  <prop ref="pillar" x="14" y="18"/>
  <prop ref="pillar" x="15" y="15"/>
  <prop ref="pillar" x="19" y="15"/>
  <prop ref="brazier" x="16" y="19"/>
  <prop ref="brazier" x="18" y="19"/>
  <prop ref="statue" x="18" y="14" side="north"/>
  <prop ref="chains" x="17" y="17" slot="NW"/>
  <prop ref="chains" x="17" y="17" slot="SE"/>
  <prop ref="chains" x="11" y="17" side="west"/>
  <prop ref="chains" x="21" y="17" side="east"/>
  <floor x="17" y="16" look="seal"/>
  <floor x="17" y="18" look="seal"/>
  <floor x="16" y="17" look="seal"/>
  <floor x="18" y="17" look="seal"/>
  <light x="17" y="17" colour="#8ca8ff" radius="6" strength="1.1" height="0.7"/>
  <light x="11" y="17" colour="#ffc060" radius="3" strength="1.4" height="0.4"/>
  <light x="17" y="14" colour="#ffd890" radius="4" strength="1.3" height="0.6"/>
  <light x="21" y="17" colour="#ff4830" radius="3" strength="1.3" height="0.3"/>
  <light x="14" y="13" colour="#ff4830" radius="3" strength="1.3" height="0.3"/>
  <wall x="15" y="14" side="north" look="banner"/>
  <wall x="19" y="14" side="north" look="banner"/>
  <wall x="13" y="19" side="west" look="banner"/>
  <wall x="21" y="20" side="east" look="banner"/>
  <wall x="15" y="20" side="south" look="banner"/>
  <wall x="19" y="20" side="south" look="banner"/>
  <wall x="14" y="13" side="north" look="tomb"/>
  <wall x="20" y="14" side="north" look="tomb"/>
  <wall x="13" y="20" side="west" look="soot"/>
  <cresset x="13" y="20" side="west" lit="yes"/>
  <prop ref="rubble" x="13" y="16" slot="NW"/>
  <item ref="rock" x="13" y="16" slot="SE"/>

  <!-- West, the butts. A throw carries five cells, so only one mark reaches the plate, and every miss falls to the
       cellar. -->
  <place name="The Butts" x="6" y="21" facing="north"><area x="4" y="19" width="5" height="4"/></place>
  <door x="6" y="23" side="north"/>
  <inscription x="5" y="22" side="south">
    A stone flies five paces, whoever throws it. Count back from the plate, and stand there.
  </inscription>
  <inscription x="4" y="19" side="north">
    Novices: the old hands shoot at any light. What falls short is in the cellar, and so are those who fetch it.
  </inscription>
  <pit x="5" y="14" to="chute"/>
  <pit x="5" y="15" to="chute"/>
  <pit x="5" y="16" to="chute"/>
  <pit x="5" y="17" to="chute"/>
  <pit x="5" y="18" to="chute"/>
  <pit x="7" y="14" to="chute"/>
  <pit x="7" y="15" to="chute"/>
  <pit x="7" y="16" to="chute"/>
  <pit x="7" y="17" to="chute"/>
  <pit x="7" y="18" to="chute"/>
  <pit x="6" y="14" to="chute" when="not bridged"/>
  <pit x="6" y="15" to="chute" when="not bridged"/>
  <pit x="6" y="17" to="chute" when="not bridged"/>
  <pit x="6" y="18" to="chute" when="not bridged"/>
  <plate name="target" x="6" y="16" monsters="no"/>
  <counter name="bridged" when="target" to="1">
    <say>The plate sinks, and four trapdoors bang shut in a line.</say>
  </counter>
  <solution x="6" y="21" facing="north" until="bridged">hold:any throw wait:90</solution>
  <floor x="6" y="19" height="4" look="cracked"/>
  <item ref="rock" x="8" y="22" slot="NW" count="4"/>
  <prop ref="rubble" x="8" y="22" slot="SE"/>
  <prop ref="barrel" x="4" y="22" slot="SW"/>
  <prop ref="barrel" x="4" y="21" slot="NW"/>
  <wall x="8" y="19" side="north" look="banner"/>
  <wall x="5" y="16" side="west" look="banner"/>
  <wall x="7" y="16" side="east" look="banner"/>
  <wall x="8" y="21" side="east" look="niche"/>
  <wall x="4" y="20" side="west" look="niche"/>
  <prop ref="chains" x="6" y="16"/>
  <light x="6" y="16" colour="#ffd890" radius="3" strength="2.6" height="0.35"/>
  <light x="5" y="17" colour="#8ca8ff" radius="2" strength="1.6" height="0.4"/>
  <light x="7" y="17" colour="#8ca8ff" radius="2" strength="1.6" height="0.4"/>
  <place name="The Bowyers’ Loft" x="6" y="13" facing="north"><area x="3" y="10" width="7" height="4"/></place>
  <group monster="bone_archer" x="5" y="13" Dir="Down"><item ref="arrow" count="6"/></group>
  <group monster="bone_archer" x="7" y="12" nbMonsters="2" Dir="Down"><item ref="throwing_knife" count="2"/></group>
  <prop ref="pillar" x="4" y="11"/>
  <prop ref="pillar" x="8" y="11"/>
  <prop ref="brazier" x="6" y="10"/>
  <prop ref="barrel" x="9" y="13" slot="SE"/>
  <prop ref="barrel" x="9" y="13" slot="NE"/>
  <prop ref="barrel" x="3" y="13" slot="SW"/>
  <wall x="5" y="10" side="north" look="banner"/>
  <wall x="7" y="10" side="north" look="banner"/>
  <wall x="9" y="11" side="east" look="niche"/>
  <wall x="9" y="12" side="east" look="niche"/>
  <wall x="3" y="11" side="west" look="niche"/>
  <chest x="9" y="10" side="north">
    <item ref="bow"/>
    <item ref="arrow" count="12"/>
  </chest>
  <cresset x="3" y="10" side="west"/>

  <!-- The cellar, and the second secret: stairs that come up behind the archers. -->
  <place name="The Bone Cellar" x="4" y="29" facing="east"><area x="3" y="28" width="9" height="3"/></place>
  <place name="chute" x="5" y="29"/>
  <place name="cellar foot" x="9" y="28"/>
  <place name="cellar head" x="9" y="24"/>
  <stairs x="9" y="27" look="stairs_up" to="cellar head" facing="north" side="north"/>
  <stairs x="9" y="25" to="cellar foot" facing="south" side="south"/>
  <floor x="3" y="28" width="9" height="3" look="mossy"/>
  <floor x="7" y="29" width="2" height="2" look="pool"/>
  <ceiling x="3" y="28" width="9" height="3" look="roots"/>
  <prop ref="pillar" x="6" y="28"/>
  <prop ref="pillar" x="6" y="30"/>
  <prop ref="pillar" x="10" y="29"/>
  <prop ref="bones" x="5" y="29" slot="NE"/>
  <prop ref="bones" x="4" y="28" slot="NW"/>
  <prop ref="bones" x="5" y="30" slot="SW"/>
  <prop ref="bones" x="8" y="28" slot="NE"/>
  <prop ref="bones" x="3" y="30" slot="SE"/>
  <prop ref="mushrooms" x="3" y="28" slot="NW"/>
  <prop ref="mushrooms" x="8" y="30" slot="SE"/>
  <prop ref="mushrooms" x="11" y="28" slot="NE"/>
  <prop ref="mushrooms" x="7" y="31" slot="SW"/>
  <wall x="4" y="28" side="north" look="niche"/>
  <wall x="5" y="28" side="north" look="niche"/>
  <wall x="7" y="28" side="north" look="niche"/>
  <wall x="8" y="28" side="north" look="niche"/>
  <wall x="4" y="30" side="south" look="niche"/>
  <wall x="5" y="30" side="south" look="niche"/>
  <wall x="9" y="30" side="south" look="niche"/>
  <wall x="10" y="30" side="south" look="niche"/>
  <wall x="7" y="31" side="south" look="drain"/>
  <wall x="11" y="29" side="east" look="drain"/>
  <group monster="MONSTER02" x="11" y="30" nbMonsters="2" Dir="Left"><item ref="antidote"/></group>
  <group monster="rat" x="7" y="31" nbMonsters="4" Dir="Up" orders="ambush" bold="yes"/>
  <item ref="skull" x="4" y="30" slot="NE"/>
  <inscription x="3" y="28" side="north">
    Carter’s boy: don’t cross the butts with the baskets. Use our own stair. The stone is by your left hand.
  </inscription>
  <button x="3" y="28" side="west" look="hidden_button"><open ref="carters-wall"/></button>
  <door name="carters-wall" x="3" y="29" side="west" secret="yes"/>
  <region x="2" y="29"><secret/></region>
  <chest x="1" y="29" side="south">
    <item ref="scroll_of_smother"/>
    <item ref="leather_boots"/>
    <item ref="torch"/>
  </chest>
  <door x="3" y="12" side="west" secret="yes" when="carters-wall"/>
  <place name="carters' foot" x="1" y="28"/>
  <place name="carters' head" x="3" y="12"/>
  <stairs x="1" y="27" look="stairs_up" to="carters' head" facing="east"/>
  <stairs x="2" y="12" to="carters' foot" facing="south"/>

  <!-- A riddle that turns the rule about: these plates must be bare. -->
  <door x="4" y="9" side="north"/>
  <place name="The Paupers’ Chapel" x="5" y="7" facing="north"><area x="3" y="3" width="5" height="5"/></place>
  <inscription x="5" y="3" side="north">
    The poor have me. The rich need me. The dead take me with them. Lay me on all three plates, and pass.
  </inscription>
  <plate name="first-alms" x="4" y="4"/>
  <plate name="second-alms" x="5" y="4"/>
  <plate name="third-alms" x="6" y="4"/>
  <item ref="skull" x="4" y="4"/>
  <item ref="bread" x="5" y="4"/>
  <item ref="dagger" x="6" y="4"/>
  <wire when="not first-alms and not second-alms and not third-alms" once="yes">
    <open ref="paupers-gate"/>
    <say>Nothing lies on the plates, and the gate accepts it.</say>
  </wire>
  <portcullis name="paupers-gate" x="7" y="5" side="east"/>
  <solution x="5" y="5" facing="north" until="paupers-gate">forward take left take right right take back</solution>
  <prop ref="statue" x="3" y="3" side="north"/>
  <prop ref="statue" x="7" y="3" side="north"/>
  <prop ref="urn" x="3" y="7" slot="SW"/>
  <prop ref="urn" x="7" y="7" slot="SE"/>
  <wall x="4" y="3" side="north" look="banner"/>
  <wall x="6" y="3" side="north" look="banner"/>
  <wall x="3" y="4" side="west" look="niche"/>
  <wall x="3" y="6" side="west" look="niche"/>
  <wall x="7" y="4" side="east" look="niche"/>
  <wall x="7" y="6" side="east" look="niche"/>
  <wall x="3" y="5" side="west" look="soot"/>
  <cresset x="3" y="5" side="west" lit="yes"/>
  <light x="5" y="4" colour="#ffd890" radius="3" strength="1.2" height="0.6"/>
  <lever name="stone-lever" x="11" y="5" side="east"/>
  <inscription x="11" y="5" side="north">This lever frees the pan of Stone.</inscription>
  <counter name="stone-freed" when="stone-lever" to="1">
    <say>Chains run in the wall, towards the Hall of Scales.</say>
  </counter>
  <light x="11" y="5" colour="#ffc060" radius="3" strength="1.2" height="0.4"/>
  <wall x="11" y="7" side="north" stops="nothing" look="beam"/>
  <wall x="11" y="10" side="north" stops="nothing" look="beam"/>
  <wall x="11" y="13" side="north" stops="nothing" look="beam"/>
  <wall x="11" y="7" side="west" look="niche"/>
  <wall x="11" y="9" side="west" look="niche"/>
  <wall x="11" y="11" side="east" look="niche"/>
  <wall x="11" y="13" side="east" look="niche"/>
  <wall x="12" y="8" side="east" look="tomb"/>
  <wall x="11" y="15" side="south" look="tomb"/>
  <group monster="bone_guard" x="12" y="8" nbMonsters="2" Dir="Left" orders="ambush">
    <item ref="healing_potion"/>
  </group>
  <portcullis x="12" y="15" side="east" when="stone-freed"/>

  <!-- East, the procession. The knight's own tread lifts each gate, and he stops to stare at any light. A button in
       each pen opens the way back, so that a party he has noticed can leave until he forgets. -->
  <place name="The Procession" x="27" y="21" facing="north"><area x="27" y="11" height="12"/></place>
  <inscription x="27" y="23" side="east">
    The gates rise for the knight alone, and he halts for any light. Hood your torch, and keep step with him.
  </inscription>
  <inscription x="27" y="20" side="west">
    Once he has seen you, he stares for as long as you stay. Go round the corner, and wait until you hear the gates.
  </inscription>
  <wall x="27" y="22" side="east" look="tomb"/>
  <wall x="27" y="11" side="east" look="tomb"/>
  <wall x="27" y="12" side="east" look="tomb"/>
  <wall x="27" y="13" side="east" stops="movement"/>
  <wall x="27" y="14" side="east" stops="movement"/>
  <wall x="27" y="15" side="east" stops="movement"/>
  <wall x="27" y="16" side="east" stops="movement"/>
  <wall x="27" y="17" side="east" stops="movement"/>
  <wall x="27" y="18" side="east" stops="movement"/>
  <wall x="27" y="19" side="east" stops="movement"/>
  <wall x="27" y="20" side="east" stops="movement"/>
  <wall x="27" y="21" side="east" stops="movement"/>
  <group monster="tomb_knight" x="28" y="22" Dir="Up">
    <waypoint x="28" y="12"/>
    <item ref="iron_helm"/>
  </group>
  <plate name="first-tread" x="28" y="20"/>
  <plate name="second-tread" x="28" y="17"/>
  <plate name="third-tread" x="28" y="14"/>
  <timer name="first-pace" when="first-tread" seconds="4"/>
  <timer name="second-pace" when="second-tread" seconds="4"/>
  <timer name="third-pace" when="third-tread" seconds="4"/>
  <portcullis x="27" y="20" side="north" when="first-pace or first-back or bone-freed"/>
  <portcullis x="27" y="17" side="north" when="second-pace or second-back or bone-freed"/>
  <portcullis x="27" y="14" side="north" when="third-pace or third-back or bone-freed"/>
  <button name="first-back" x="27" y="19" side="west" seconds="4"/>
  <button name="second-back" x="27" y="16" side="west" seconds="4"/>
  <button name="third-back" x="27" y="13" side="west" seconds="4"/>
  <wall x="28" y="20" side="east" look="banner"/>
  <wall x="28" y="17" side="east" look="banner"/>
  <wall x="28" y="14" side="east" look="banner"/>
  <wall x="28" y="21" side="east" look="niche"/>
  <wall x="28" y="18" side="east" look="niche"/>
  <wall x="28" y="19" side="east" look="niche"/>
  <wall x="28" y="15" side="east" look="niche"/>
  <wall x="28" y="16" side="east" look="niche"/>
  <wall x="28" y="13" side="east" look="niche"/>
  <!-- A wider light would reach the party's lane, and give it away. -->
  <light x="28" y="20" colour="#8ca8ff" radius="1" strength="4" height="0.35"/>
  <light x="28" y="17" colour="#8ca8ff" radius="1" strength="4" height="0.35"/>
  <light x="28" y="14" colour="#8ca8ff" radius="1" strength="4" height="0.35"/>
  <region name="kept-step" x="27" y="11" height="3"/>
  <counter name="followed" when="kept-step" to="1"/>
  <solution x="27" y="23" facing="north" until="followed" spare="28,22">
    hood wait:1800 forward forward forward await-off:first-pace await:first-pace wait:45 forward forward forward
    await:second-pace wait:45 forward forward forward await:third-pace wait:45 forward
  </solution>
  <place name="The Vigil" x="27" y="10" facing="north"><area x="25" y="6" width="7" height="5"/></place>
  <portcullis x="28" y="11" side="north" when="bone-freed"/>
  <lever name="bone-lever" x="28" y="6" side="north"/>
  <inscription x="27" y="6" side="north">
    This lever frees the pan of Bone, and ends the knight’s walk. His shield is all before him: step round it.
  </inscription>
  <counter name="bone-freed" when="bone-lever" to="1">
    <say>Every gate of the Procession rises, and chains run in the wall, towards the Hall of Scales.</say>
  </counter>
  <light x="28" y="6" colour="#ff4830" radius="4" strength="1.2" height="0.3"/>
  <prop ref="brazier" x="26" y="7"/>
  <wall x="26" y="6" side="north" look="banner"/>
  <wall x="29" y="6" side="north" look="banner"/>
  <wall x="25" y="7" side="west" look="tomb"/>
  <wall x="30" y="10" side="south" look="tomb"/>
  <wall x="26" y="10" side="south" look="tomb"/>
  <wall x="25" y="6" side="north" look="soot"/>
  <cresset x="25" y="6" side="north" lit="yes"/>
  <floor x="28" y="8" look="seal"/>
  <wall x="25" y="9" side="west" stops="nothing" look="arch"/>
  <wall x="23" y="11" side="north" stops="nothing" look="beam"/>
  <wall x="23" y="14" side="north" stops="nothing" look="beam"/>
  <wall x="23" y="11" side="east" look="niche"/>
  <wall x="23" y="13" side="east" look="niche"/>
  <wall x="23" y="15" side="south" look="tomb"/>
  <light x="23" y="12" colour="#8ca8ff" radius="3" strength="0.8" height="0.6"/>
  <group monster="MONSTER01" x="23" y="13" life="110" Dir="Down"><item ref="antidote"/></group>
  <portcullis x="22" y="15" side="west" when="bone-freed"/>

  <!-- The third secret: the place of the missing mourner. -->
  <prop ref="statue" x="31" y="6" side="east"/>
  <prop ref="statue" x="31" y="7" side="east"/>
  <prop ref="statue" x="31" y="9" side="east"/>
  <prop ref="statue" x="31" y="10" side="east"/>
  <inscription x="30" y="6" side="north">
    Five mourners were carved, and one walked off. Stand in her place, and be as still as the rest.
  </inscription>
  <plate name="mourner" x="31" y="8" look="none" items="no" monsters="no" after="4" if="mourner">
    <open ref="mourners-wall"/>
  </plate>
  <wire when="mourner and not mourners-wall"><say>The stone begins to settle under you, very slowly.</say></wire>
  <floor x="31" y="8" look="cracked"/>
  <light x="31" y="8" colour="#c8d8ff" radius="3" strength="1.8" height="0.6"/>
  <prop ref="urn" x="30" y="7" slot="NE"/>
  <prop ref="urn" x="30" y="9" slot="SE"/>
  <prop ref="bones" x="29" y="9" slot="NW"/>
  <door name="mourners-wall" x="31" y="8" side="east" secret="yes"/>
  <region x="32" y="8"><secret/></region>
  <chest x="33" y="8" side="east">
    <item ref="ring_of_embers"/>
    <item ref="mana_potion"/>
  </chest>
  <solution x="31" y="8" facing="east" until="mourners-wall">wait:270</solution>

  <!-- The last fight. The key's door leads round behind the guards, and either plate drops whoever stands on the trap.
       -->
  <inscription x="17" y="13" side="west">
    The Captain buried his enemies where they stood: a foot on either plate, and the middle of the floor was gone.
  </inscription>
  <cresset x="17" y="12" side="west" lit="yes"/>
  <wall x="17" y="12" side="west" look="soot"/>
  <door x="17" y="11" side="north"/>
  <door x="17" y="12" side="east" key="captains_key"/>
  <wall x="21" y="10" side="north" stops="nothing" look="beam"/>
  <wall x="21" y="7" side="north" stops="nothing" look="beam"/>
  <wall x="21" y="9" side="east" look="niche"/>
  <wall x="21" y="6" side="east" look="niche"/>
  <light x="21" y="8" colour="#ffb068" radius="3" strength="0.7" height="0.5"/>
  <chest x="21" y="8" side="east">
    <item ref="robe"/>
    <item ref="scroll_of_stone_skin"/>
    <item ref="healing_potion"/>
  </chest>
  <wall x="20" y="4" side="west" stops="nothing" look="arch"/>
  <place name="The Captain’s Tomb" x="17" y="10" facing="north"><area x="15" y="4" width="5" height="7"/></place>
  <plate name="west-trip" x="16" y="9" monsters="no"/>
  <plate name="east-trip" x="18" y="9" monsters="no"/>
  <pit x="17" y="8" to="chute" harm="15" when="west-trip or east-trip"/>
  <group monster="tomb_knight" x="17" y="6" Dir="Down" life="150"><item ref="long_sword"/></group>
  <group monster="bone_archer" x="15" y="5" nbMonsters="3" Dir="Down"><item ref="arrow" count="6"/></group>
  <group monster="bone_guard" x="19" y="6" nbMonsters="2" Dir="Down"/>
  <prop ref="pillar" x="16" y="7"/>
  <prop ref="pillar" x="18" y="7"/>
  <prop ref="brazier" x="16" y="4"/>
  <floor x="17" y="6" look="seal"/>
  <wall x="15" y="6" side="west" look="tomb"/>
  <wall x="15" y="8" side="west" look="tomb"/>
  <wall x="19" y="6" side="east" look="tomb"/>
  <wall x="19" y="8" side="east" look="tomb"/>
  <wall x="16" y="4" side="north" look="banner"/>
  <wall x="18" y="4" side="north" look="banner"/>
  <wall x="15" y="7" side="west" look="banner"/>
  <wall x="19" y="7" side="east" look="banner"/>
  <prop ref="bones" x="15" y="10" slot="SW"/>
  <prop ref="bones" x="19" y="10" slot="SE"/>
  <light x="17" y="6" colour="#ff4830" radius="5" strength="1.2" height="0.3"/>
  <!-- The winch is across the room from the key's door, so that way is an ambush and no bypass. -->
  <lever name="captains-winch" x="15" y="9" side="west" once="yes"><say>The gate behind the Captain rises.</say></lever>
  <light x="15" y="9" colour="#c8d8ff" radius="1" strength="2" height="0.5"/>
  <portcullis x="17" y="4" side="north" when="captains-winch"/>
  <inscription x="19" y="4" side="north">The winch for the gate is on the west wall, under the Captain’s eye.</inscription>
  <item ref="captains_orders" x="17" y="3" slot="NE"/>
  <place name="from_below" x="17" y="2"/>
  <floor x="17" y="2" look="pool"/>
  <wall x="17" y="2" side="west" look="drain"/>
  <prop ref="mushrooms" x="17" y="2" slot="SE"/>
  <light x="17" y="1" colour="#38c8b8" radius="3" strength="1.2" height="0.1"/>
  <stairs x="17" y="1" level="cistern" to="from_above"/>
</level>
