<level format="1" theme="plain">
  <grid>
    .#.#.
    .#.#.
    .#.#.
    .#.#.
  </grid>
  <start x="0" y="3" facing="north"/>
  <door x="0" y="2" side="north"/>
  <door x="2" y="2" side="north" open="yes"/>
  <wall x="4" y="2" side="north" stops="movement"/>
  <group monster="golden_knight" x="0" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_knight" x="2" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_knight" x="4" y="1" nbMonsters="2" Dir="Down"/>
  <group monster="golden_toad" x="4" y="2" Dir="Down"/>
</level>
