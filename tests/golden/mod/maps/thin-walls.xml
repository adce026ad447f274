<level format="1" theme="plain">
  <grid>
    ...
    ...
    ...
    ...
  </grid>
  <start x="1" y="3" facing="north"/>
  <wall x="1" y="2" side="west"/>
  <wall x="1" y="1" side="east"/>
  <wall x="2" y="2" side="north"/>
  <wall x="1" y="1" side="north" stops="sight"/>
  <group monster="golden_knight" x="1" y="0" nbMonsters="4" Dir="Down"/>
  <group monster="golden_knight" x="0" y="1" nbMonsters="4" Dir="Right"/>
  <group monster="golden_toad" x="1" y="1" Dir="Down"/>
</level>
