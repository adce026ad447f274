<level format="1" name="Miller&apos;s cellar" theme="plain" ambient="#484854">
  <grid>
    ##########
    #....#####
    #....#####
    #........#
    #........#
    #........#
    #.......##
    ##########
  </grid>
  <start x="1" y="4" facing="east"/>

  <!-- Places -->
  <place name="Start of the stairs" x="1" y="4"/>
  <place name="Pool" x="8" y="3"/>

  <!-- Doors -->
  <door open="yes" x="4" y="3" side="east">
    <leaf x="4" y="4" side="east"/>
  </door>

  <!-- Monsters -->
  <group monster="cellar_gnome" x="8" y="3" nbMonsters="2" Dir="south"/>

  <!-- Wires and the like -->
  <drape image="module/cellar.png" left="-0.208" top="0.167"/>
  <decal image="module/arrow.png" x="4.208" y="4.333" width="1.333" height="0.667" angle="-30" opacity="0.8"/>
  <mapped x="1" y="1" width="4"/>
  <mapped x="1" y="2" width="4"/>
  <mapped x="1" y="3" width="4"/>
  <mapped x="1" y="4" width="4"/>
  <mapped x="1" y="5" width="4"/>
  <mapped x="1" y="6" width="4"/>

  <!-- In cells -->
  <note x="1" y="4">A: Start of the stairs</note>
  <note x="8" y="3">Pool</note>

  <!-- Lights -->
  <light x="3" y="5" dx="0.45" dy="-0.13" colour="#ff9040" radius="3" strength="1.5"/>

  <!-- Props -->
  <prop ref="cask" x="3" y="5" dx="0.45" dy="-0.13" facing="south" blocks="no"/>

  <!-- Thin walls -->
  <wall x="7" y="4" side="south" stops="movement"/>
  <wall x="8" y="4" side="south" stops="movement"/>
  <wall x="4" y="5" side="east"/>
  <wall x="6" y="5" side="east" stops="movement"/>
  <wall x="7" y="5" side="south" stops="movement"/>
  <wall x="4" y="6" side="east"/>
</level>
