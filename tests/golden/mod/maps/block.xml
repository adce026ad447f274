<level format="1" theme="plain">
  <grid>
    .....
    .....
    ..#..
    .....
  </grid>
  <start x="2" y="3" facing="north"/>
  <group monster="golden_knight" x="2" y="1" nbMonsters="4" Dir="Down"/>
  <group monster="golden_knight" x="1" y="1" nbMonsters="4" Dir="Right"/>
  <group monster="golden_knight" x="3" y="0" nbMonsters="4" Dir="Down"/>
</level>
