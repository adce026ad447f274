<level format="1" theme="plain">
  <grid>
    .....
    .#.#.
    .....
    .#.#.
  </grid>
  <start x="2" y="3" facing="north"/>
</level>
