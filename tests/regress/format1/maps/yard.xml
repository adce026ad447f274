<level format="1" theme="plain">
  <grid>
    #######
    #.....#
    #.....#
    #######
  </grid>
  <start x="2" y="1" facing="east"/>
  <group monster="FLAG" x="4" y="1" nbMonsters="3" Dir="Left"/>
</level>
