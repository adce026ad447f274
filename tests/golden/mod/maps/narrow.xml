<level format="1" theme="plain">
  <grid>
    .
    .
    .
    .
  </grid>
  <start x="0" y="3" facing="north"/>
  <group monster="golden_worm" x="0" y="2" Dir="Right"/>
  <group monster="golden_knight" x="0" y="1" nbMonsters="2" Dir="Down"/>
</level>
