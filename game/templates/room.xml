<!-- The room that suite.xml looks at. The theme "plain" never changes, so only the monster can change its pictures. -->
<level format="1" theme="plain">
  <grid>
    ###########
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    ###########
  </grid>
  <start x="2" y="3" facing="north"/>
  <group monster="{name}" x="2" y="2" Dir="south"/>
  <group monster="{name}" x="8" y="4" Dir="west" nbMonsters="4"/>
</level>
