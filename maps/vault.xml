<!-- The end: a landing to rest on, a last fight with a side way in, and the great cresset. -->
<level format="1" name="The Sleeper's Vault" theme="crypt" ambient="#201820">
  <grid>
    ##########
    #####.####
    ##.......#
    ##.......#
    ##.......#
    ##.......#
    ##.......#
    ##.##.####
    ##.....###
    ####...###
    #####.####
    ##########
  </grid>
  <start x="5" y="9" facing="north"/>
  <place name="from_above" x="5" y="9" facing="north"/>

  <place name="The Last Landing" x="5" y="9" facing="north"><area x="4" y="8" width="3" height="2"/></place>
  <region x="5" y="9" once="yes"><goal>Put down the wardens of the vault, and light the great cresset.</goal></region>
  <stairs x="5" y="10" look="stairs_up" level="foundry" to="from_below" facing="west"/>
  <wall x="6" y="9" side="east" look="soot"/>
  <cresset x="6" y="9" side="east" lit="yes"/>
  <inscription x="6" y="8" side="north">Rest here. Those who put out the fires are watching the door, but not the passage to the west.</inscription>
  <alcove x="6" y="8" side="east">
    <item ref="healing_potion"/>
    <item ref="mana_potion"/>
    <item ref="scroll_of_stone_skin"/>
  </alcove>
  <prop ref="urn" x="4" y="9" slot="SW"/>
  <door x="5" y="7" side="north"/>
  <wall x="4" y="8" side="west" stops="nothing" look="beam"/>
  <prop ref="rubble" x="2" y="8" slot="SW"/>
  <wall x="2" y="7" side="north" stops="nothing" look="arch"/>

  <place name="The Sleeper's Vault" x="5" y="6" facing="north"><area x="2" y="1" width="7" height="6"/></place>
  <floor x="5" y="2" height="5" look="cracked"/>
  <floor x="5" y="4" look="seal"/>
  <light x="5" y="4" colour="#b060ff" radius="4" strength="1.3" flicker="0.3" height="0.1"/>
  <light x="5" y="1" colour="#ff4830" radius="3" strength="0.9" flicker="0.2" height="0.2"/>
  <prop ref="pillar" x="3" y="3"/>
  <prop ref="pillar" x="7" y="3"/>
  <prop ref="pillar" x="3" y="5"/>
  <prop ref="pillar" x="7" y="5"/>
  <wall x="4" y="2" side="north" look="banner"/>
  <wall x="6" y="2" side="north" look="banner"/>
  <wall x="3" y="2" side="north" look="tomb"/>
  <wall x="7" y="2" side="north" look="tomb"/>
  <wall x="2" y="3" side="west" look="niche"/>
  <wall x="2" y="5" side="west" look="niche"/>
  <wall x="8" y="3" side="east" look="niche"/>
  <wall x="8" y="5" side="east" look="niche"/>
  <wall x="2" y="4" side="west" look="soot"/>
  <cresset x="2" y="4" side="west"/>
  <prop ref="chains" x="4" y="3"/>
  <prop ref="chains" x="6" y="3"/>
  <prop ref="bones" x="6" y="5" slot="SE"/>
  <prop ref="bones" x="4" y="2" slot="NW"/>
  <group name="wardens" monster="bone_guard" x="5" y="4" nbMonsters="2" Dir="Down"/>
  <group name="wardens" monster="acolyte" x="5" y="2" Dir="Down"/>
  <group name="wardens" monster="bone_archer" x="6" y="3" Dir="Down"/>
  <wire when="dead(wardens)">
    <open ref="shrine-gate"/>
    <say>The last warden falls. Under the floor, something vast turns over.</say>
    <goal>Light the great cresset.</goal>
  </wire>
  <portcullis name="shrine-gate" x="5" y="1" side="south"/>
  <cresset name="great" x="5" y="1" side="north" look="great_cresset">
    <say>The great cresset roars. The breathing below slows, and the keep can sleep.</say>
  </cresset>
  <wire when="great" after="3"><win/></wire>
</level>
