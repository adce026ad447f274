<level format="1" theme="plain">
  <grid>
    ...#...#...#...
    ...#...#...#...
    ...#...#...#...
  </grid>
  <start x="1" y="2" facing="north"/>
  <group monster="golden_knight" x="1" y="1" Dir="Down"/>
  <group monster="golden_toad" x="5" y="1" Dir="Down"/>
  <group monster="golden_sideless" x="9" y="1" Dir="Down"/>
  <group monster="golden_backless" x="13" y="1" Dir="Down"/>
</level>
