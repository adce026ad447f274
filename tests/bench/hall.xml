<!-- The benchmark's scene: twelve monsters in view, the party's torch and three other lights. -->
<level format="1" name="Benchmark hall" theme="crypt">
  <grid>
    #######
    #.....#
    #.....#
    #.....#
    #.....#
    #.....#
    #.....#
    ##...##
    ##...##
    ##...##
    #######
  </grid>
  <start x="3" y="8" facing="north"/>

  <wall x="3" y="1" side="north" look="tomb"/>
  <floor x="3" y="6" look="seal"/>

  <prop ref="brazier" x="4" y="7" dx="0.25" dy="-0.35"/>
  <prop ref="cresset" x="1" y="4" side="west"/>
  <prop ref="cresset" x="3" y="1" side="north"/>

  <group monster="MONSTER01" x="3" y="7" nbMonsters="2" Dir="Down"/>
  <group monster="MONSTER02" x="2" y="6" nbMonsters="4" Dir="Down"/>
  <group monster="MONSTER01" x="4" y="6" nbMonsters="3" Dir="Left"/>
  <group monster="MONSTER02" x="3" y="5" Dir="Down"/>
  <group monster="MONSTER02" x="3" y="4" nbMonsters="2" Dir="Down"/>
</level>
