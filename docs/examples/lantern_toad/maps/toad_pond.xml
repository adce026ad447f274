<level format="1" name="The Toad's Pond" goal="Find out what is shining in the pond.">
  <grid>
    #########
    ####....#
    #.......#
    ####....#
    #########
  </grid>
  <start x="1" y="2" facing="east"/>
  <cresset x="1" y="2" side="north" lit="yes"/>
  <wall x="3" y="2" side="east" stops="nothing" look="arch"/>
  <floor x="5" y="1" width="3" height="3" look="pool"/>
  <ceiling x="4" y="1" width="4" height="3" look="roots"/>
  <wall x="7" y="2" side="east" look="drain"/>
  <prop ref="mushrooms" x="7" y="1" slot="NE"/>
  <prop ref="bones" x="5" y="3" slot="NW"/>
  <group name="toad" monster="lantern_toad" x="6" y="2" Dir="west" orders="ambush"/>
  <wire when="dead(toad)" after="4"><win/></wire>
</level>
