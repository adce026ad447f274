<level format="1" name="The Vault">
  <grid>
    ###########
    #.........#
    #.........#
    #.#######.#
    #.#######.#
    ###########
  </grid>
  <start x="9" y="3"/>
  <place name="landing" x="9" y="3" facing="north"/>
  <stairs x="9" y="4" level="keep" to="9,3" facing="north"/>
  <chest x="9" y="1" side="north"><item ref="potion" count="3"/></chest>
  <spinner x="9" y="2" turn="left"/>
  <teleporter x="8" y="1" to="2,2" facing="north"/>
  <alcove name="shrine" x="2" y="1" side="north" wants="potion"/>
  <wire when="shrine"><win/></wire>
  <group monster="mole" x="1" y="1" orders="ambush" Dir="south"/>
  <lair every="6" total="3"><group monster="spitter" x="5" y="2"/></lair>
</level>
