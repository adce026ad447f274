<!-- The shipped fixtures, on a theme that has no art for them. -->
<level format="1" theme="plain">
  <grid>
    .#.#...#.#.
    .#.#...#.#.
    .#.#...#.#.
  </grid>
  <start x="0" y="2" facing="north"/>
  <place name="away" x="10" y="2"/>

  <stairs x="0" y="1" side="north" to="away"/>
  <wall x="0" y="1" side="north"/>

  <pit x="2" y="1" to="away"/>
  <stairs x="2" y="0" look="stairs_up" to="away"/>

  <plate x="5" y="1"/>
  <teleporter x="4" y="0" to="away"/>
  <pit x="6" y="0" open="no" to="away"/>
  <alcove x="5" y="0" side="north"><item ref="golden_key"/></alcove>
  <lever x="6" y="0" side="north" on="yes"/>

  <portcullis x="8" y="2" side="north"/>
  <door x="8" y="1" side="north" look="wooden_door" life="9"/>
</level>
