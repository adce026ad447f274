<level format="1" theme="plain">
  <grid>
    ...#...#...#...#...#...#...#...#...#...
    ...#...#...#...#...#...#...#...#...#...
    ...#...#...#...#...#...#...#...#...#...
  </grid>
  <start x="1" y="2" facing="north"/>
  <group monster="golden_knight" x="1" y="1" Dir="Down"/>
  <group monster="golden_knight" x="5" y="1" nbMonsters="2" Dir="Up"/>
  <group monster="golden_knight" x="9" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_knight" x="13" y="1" nbMonsters="2" Dir="Left"/>
  <group monster="golden_knight" x="17" y="1" nbMonsters="2" Dir="Right"/>
  <group monster="golden_knight" x="21" y="1" nbMonsters="3" Dir="Up"/>
  <group monster="golden_knight" x="25" y="1" nbMonsters="3" Dir="Down"/>
  <group monster="golden_knight" x="29" y="1" nbMonsters="3" Dir="Left"/>
  <group monster="golden_knight" x="33" y="1" nbMonsters="3" Dir="Right"/>
  <group monster="golden_knight" x="37" y="1" nbMonsters="4" Dir="Down"/>
</level>
