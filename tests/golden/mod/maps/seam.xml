<level format="1" theme="plain" wrap="both">
  <grid>
    ....
    .#..
    ....
    ....
  </grid>
  <start x="0" y="0" facing="north"/>
  <group monster="golden_toad" x="0" y="3" nbMonsters="2" Dir="Left"/>
  <group monster="golden_knight" x="3" y="2" nbMonsters="4" Dir="Down"/>
  <group monster="golden_knight" x="1" y="2" Dir="Up"/>
</level>
