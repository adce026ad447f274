<level format="1" theme="plain">
  <grid>
    .....
    .....
    .....
    .....
  </grid>
  <start x="2" y="3" facing="north"/>
  <group monster="golden_toad" x="2" y="2" Dir="Down"/>
  <group monster="golden_knight" x="1" y="1" Dir="Down"/>
  <group monster="golden_knight" x="3" y="1" Dir="Left"/>
  <group monster="golden_knight" x="2" y="0" Dir="Down"/>
  <group monster="golden_knight" x="1" y="0" Dir="Right"/>
  <group monster="golden_knight" x="3" y="0" Dir="Up"/>
</level>
