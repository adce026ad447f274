<!-- Four quarters round a hall, each with its own colour of light. Every room has a second way out. -->
<level format="1" name="The Undercroft" theme="crypt">
  <grid>
    #########################
    #########.......#########
    ###...###.......###...###
    ###...................###
    ###...###.......###...###
    ####.####.......####.####
    ####.#######.#######.####
    ####.#######.#######.####
    #.......#.......##......#
    #.#.#.#.#.......##......#
    #.......#.......##..##..#
    #.#.#.#.............##..#
    #.......#.......##......#
    ####.####.......##......#
    ####.####.......####.####
    ####.#######.#######.####
    ####.................####
    ############.############
    ##########.....##########
    ##########.....##########
    ############.############
    ############.############
    #########################
  </grid>
  <start x="12" y="20" facing="north"/>

  <!-- The way in, barred behind the party, and two pens where monsters can be watched in safety. -->
  <wall x="12" y="20" side="south" stops="movement"/>
  <sky x="12" y="21"/>
  <light x="12" y="21" colour="#8ca8ff" radius="3" strength="0.8" height="0.7"/>
  <prop ref="rubble" x="12" y="21"/>
  <wall x="12" y="19" side="west" stops="movement"/>
  <wall x="12" y="18" side="west" stops="movement"/>
  <wall x="12" y="19" side="east" stops="movement"/>
  <wall x="12" y="18" side="east" stops="movement"/>
  <group monster="MONSTER01" x="11" y="18" Dir="Right"/>
  <wall x="11" y="18" side="north" look="soot"/>
  <prop ref="cresset" x="11" y="18" side="north"/>
  <prop ref="bones" x="10" y="19"/>
  <prop ref="chains" x="10" y="18" side="west"/>
  <group monster="MONSTER02" x="13" y="18" Dir="Left"/>
  <floor x="14" y="18" height="2" look="mossy"/>
  <wall x="14" y="19" side="east" look="drain"/>
  <wall x="13" y="18" side="north" look="mossy"/>
  <prop ref="mushrooms" x="14" y="18" slot="NW"/>
  <wall x="12" y="18" side="north" stops="nothing" look="arch"/>
  <prop ref="cresset" x="12" y="15" side="east"/>
  <wall x="12" y="15" side="east" look="soot"/>

  <!-- The long gallery. -->
  <wall x="12" y="15" side="north" stops="nothing" look="arch"/>
  <wall x="10" y="16" side="west" stops="nothing" look="beam"/>
  <wall x="7" y="16" side="west" stops="nothing" look="beam"/>
  <wall x="14" y="16" side="east" stops="nothing" look="beam"/>
  <wall x="17" y="16" side="east" stops="nothing" look="beam"/>
  <wall x="8" y="16" side="north" look="soot"/>
  <prop ref="cresset" x="8" y="16" side="north"/>
  <wall x="16" y="16" side="south" look="soot"/>
  <prop ref="cresset" x="16" y="16" side="south"/>
  <wall x="4" y="16" side="west" look="tomb"/>
  <light x="4" y="16" colour="#ff5838" radius="3" strength="0.8" flicker="0.2"/>
  <wall x="20" y="16" side="east" look="drain"/>
  <floor x="19" y="16" width="2" look="mossy"/>
  <prop ref="mushrooms" x="20" y="16" slot="SE"/>
  <prop ref="barrel" x="14" y="16" side="north"/>
  <prop ref="rubble" x="6" y="16" side="south"/>

  <!-- The hall. -->
  <place name="The Hall of Embers" x="12" y="14" facing="north"><area x="9" y="8" width="7" height="7"/></place>
  <floor x="12" y="11" look="seal"/>
  <prop ref="pillar" x="11" y="12"/>
  <prop ref="pillar" x="13" y="12"/>
  <prop ref="pillar" x="10" y="9"/>
  <prop ref="pillar" x="14" y="9"/>
  <prop ref="brazier" x="11" y="10"/>
  <prop ref="brazier" x="13" y="10"/>
  <prop ref="statue" x="11" y="8" side="north"/>
  <prop ref="statue" x="13" y="8" side="north"/>
  <wall x="10" y="8" side="north" look="banner"/>
  <wall x="14" y="8" side="north" look="banner"/>
  <wall x="9" y="10" side="west" look="banner"/>
  <wall x="9" y="12" side="west" look="banner"/>
  <wall x="15" y="10" side="east" look="banner"/>
  <wall x="15" y="12" side="east" look="banner"/>
  <wall x="9" y="13" side="west" look="soot"/>
  <prop ref="cresset" x="9" y="13" side="west"/>
  <wall x="15" y="13" side="east" look="soot"/>
  <prop ref="cresset" x="15" y="13" side="east"/>
  <prop ref="urn" x="9" y="8" slot="NW"/>
  <prop ref="urn" x="15" y="8" slot="NE"/>
  <prop ref="barrel" x="15" y="14" slot="SE"/>
  <prop ref="bones" x="11" y="13" slot="NE"/>
  <group monster="MONSTER01" x="12" y="12" Dir="Up"/>
  <group monster="MONSTER01" x="14" y="10" nbMonsters="2" Dir="Left">
    <item ref="torch"/>
  </group>
  <wall x="12" y="8" side="north" stops="nothing" look="arch"/>
  <door x="9" y="11" side="west"/>
  <wall x="15" y="11" side="east" stops="nothing" look="arch"/>

  <!-- West: tombs in red light. -->
  <place name="The Ossuary" x="7" y="10" facing="west"><area x="1" y="8" width="7" height="5"/></place>
  <door x="4" y="13" side="north"/>
  <wall x="4" y="8" side="north" stops="nothing" look="arch"/>
  <wall x="1" y="10" side="west" look="tomb"/>
  <light x="1" y="10" colour="#ff4830" radius="5" strength="1.4" flicker="0.2" height="0.3"/>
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
  <prop ref="cresset" x="7" y="8" side="east"/>
  <wall x="1" y="12" side="west" look="soot"/>
  <prop ref="cresset" x="1" y="12" side="west"/>
  <prop ref="bones" x="5" y="10" slot="SW"/>
  <prop ref="bones" x="3" y="8" slot="NE"/>
  <prop ref="bones" x="3" y="12" slot="SE"/>
  <prop ref="chains" x="5" y="10" slot="NW"/>
  <group monster="MONSTER01" x="4" y="10" nbMonsters="3" Dir="Left"/>

  <!-- East: a flooded cistern in a cold light. -->
  <place name="The Cistern" x="18" y="11" facing="north"><area x="18" y="8" width="6" height="6"/></place>
  <floor x="18" y="8" width="6" height="6" look="pool"/>
  <floor x="18" y="11" look="drain"/>
  <ceiling x="18" y="8" width="6" height="6" look="roots"/>
  <wall x="18" y="8" side="north" look="drain"/>
  <wall x="19" y="8" side="north" look="mossy"/>
  <wall x="18" y="9" side="west" look="mossy"/>
  <wall x="19" y="10" side="east" look="mossy"/>
  <wall x="19" y="11" side="east" look="drain"/>
  <wall x="23" y="11" side="east" look="drain"/>
  <wall x="23" y="10" side="east" look="mossy"/>
  <wall x="23" y="12" side="east" look="mossy"/>
  <light x="19" y="8" colour="#38c8b8" radius="4" strength="1.1" height="0.15"/>
  <light x="20" y="12" colour="#38c8b8" radius="3" strength="0.7" height="0.15"/>
  <light x="23" y="11" colour="#38c8b8" radius="4" strength="1.1" height="0.15"/>
  <prop ref="mushrooms" x="18" y="9" slot="NW"/>
  <prop ref="mushrooms" x="23" y="13" slot="SE"/>
  <prop ref="mushrooms" x="18" y="13" slot="SW"/>
  <prop ref="mushrooms" x="23" y="8" slot="NE"/>
  <prop ref="chains" x="22" y="12"/>
  <wall x="20" y="8" side="north" stops="nothing" look="arch"/>
  <wall x="20" y="13" side="south" stops="nothing" look="arch"/>
  <group monster="MONSTER02" x="19" y="9" nbMonsters="3" Dir="Right"/>
  <group monster="MONSTER02" x="22" y="12" nbMonsters="4" Dir="Up"/>

  <!-- North: a court that is open to the moon. -->
  <place name="The Moon Court" x="12" y="5" facing="north"><area x="9" y="1" width="7" height="5"/></place>
  <sky x="9" y="1" width="7" height="5"/>
  <floor x="9" y="1" width="7" height="5" look="mossy"/>
  <floor x="12" y="1" height="5" look="cracked"/>
  <floor x="12" y="2" look="seal"/>
  <light x="12" y="2" colour="#8ca8ff" radius="9" strength="1.1" height="0.7"/>
  <light x="10" y="3" colour="#8ca8ff" radius="5" strength="0.5" height="0.7"/>
  <light x="14" y="3" colour="#8ca8ff" radius="5" strength="0.5" height="0.7"/>
  <prop ref="statue" x="12" y="1" facing="south"/>
  <prop ref="pillar" x="10" y="2"/>
  <prop ref="pillar" x="14" y="2"/>
  <prop ref="pillar" x="10" y="4"/>
  <prop ref="rubble" x="14" y="4"/>
  <prop ref="rubble" x="11" y="1" slot="NW"/>
  <wall x="11" y="1" side="north" look="mossy"/>
  <wall x="13" y="1" side="north" look="mossy"/>
  <wall x="12" y="5" side="south" stops="nothing" look="arch"/>
  <wall x="9" y="3" side="west" stops="nothing" look="arch"/>
  <wall x="15" y="3" side="east" stops="nothing" look="arch"/>
  <group monster="MONSTER01" x="13" y="3" Dir="Right"/>
  <group monster="MONSTER02" x="11" y="3" nbMonsters="2" Dir="Left"/>

  <!-- The two north rooms. -->
  <place name="The Store" x="5" y="3" facing="west"><area x="3" y="2" width="3" height="3"/></place>
  <door x="6" y="3" side="west"/>
  <wall x="3" y="3" side="west" look="soot"/>
  <prop ref="cresset" x="3" y="3" side="west"/>
  <prop ref="barrel" x="3" y="2" slot="NW"/>
  <prop ref="barrel" x="3" y="2" slot="SW"/>
  <prop ref="barrel" x="3" y="2" slot="NE"/>
  <prop ref="barrel" x="3" y="4" slot="SW"/>
  <prop ref="urn" x="3" y="4" slot="NW"/>
  <item ref="torch" x="4" y="3" slot="NW"/>

  <place name="The Nest" x="19" y="3" facing="east"><area x="19" y="2" width="3" height="3"/></place>
  <door x="18" y="3" side="east" open="yes"/>
  <light x="21" y="2" colour="#b060ff" radius="4" strength="1" flicker="0.1" height="0.2"/>
  <prop ref="bones" x="21" y="2"/>
  <prop ref="bones" x="20" y="4" slot="NE"/>
  <prop ref="rubble" x="21" y="4" slot="SE"/>
  <group monster="MONSTER01" x="21" y="3" nbMonsters="4" Dir="Up"/>
</level>
