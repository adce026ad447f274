<!-- A place to meet the monster. # is rock and . is open; x counts east and y south, from 0.
     docs/levels.md lists all that a level can hold. -->
<level format="1" name="{title} arena" ambient="#383a44" goal="Try it out, alone and then in a pack.">
  <grid>
    #############
    #.......#...#
    #.......#...#
    #...........#
    #.......#...#
    #.......#...#
    #############
  </grid>
  <start x="1" y="3" facing="east"/>

  <!-- It looks away, so it waits until it hears you. Dir="west" would have it see you at once. -->
  <group monster="{name}" x="4" y="3" Dir="north"/>

  <!-- Three more wait behind the door. -->
  <door x="8" y="3" side="east"/>
  <group monster="{name}" x="11" y="3" Dir="west" nbMonsters="3"/>

  <!-- A lit cresset renews the torch and revives the fallen. -->
  <cresset x="1" y="1" side="north" lit="yes"/>
  <cresset x="5" y="5" side="south" lit="yes"/>
  <prop ref="brazier" x="7" y="2"/>
  <prop ref="pillar" x="3" y="1"/>
  <prop ref="pillar" x="3" y="5"/>
  <prop ref="bones" x="6" y="4"/>
  <item ref="healing_potion" x="1" y="4"/>
</level>
