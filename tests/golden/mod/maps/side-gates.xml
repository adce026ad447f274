<level format="1" theme="plain">
  <grid>
    ...
    ...
    ...
    ...
  </grid>
  <start x="1" y="3" facing="north"/>
  <door x="1" y="2" side="west"/>
  <wall x="1" y="2" side="east" stops="movement"/>
  <door x="1" y="1" side="west" open="yes"/>
  <group monster="golden_knight" x="2" y="1" nbMonsters="4" Dir="Left"/>
  <group monster="golden_knight" x="0" y="0" nbMonsters="4" Dir="Right"/>
</level>
