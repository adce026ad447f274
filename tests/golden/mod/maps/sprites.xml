<level format="1" theme="plain">
  <grid>
    ...#...#...
    ...#...#...
    ...#...#...
  </grid>
  <start x="1" y="2" facing="north"/>
  <group monster="golden_toad" x="1" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_fine_toad" x="5" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_hovering_toad" x="9" y="1" nbMonsters="2" Dir="Down"/>
</level>
