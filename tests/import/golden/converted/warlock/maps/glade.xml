<level format="1" theme="plain" goal="Look round and take what you find: it leads to the way on.">
  <grid>
    .......
    .......
    ....#..
    ....#..
  </grid>
  <start x="0" y="1" facing="east"/>

  <!-- Places -->
  <place name="entry" x="0" y="1" facing="east"/>
  <place name="exit" x="6" y="3"/>

  <!-- Exits -->
  <prop ref="golden_post" x="6" y="3"/>
  <region x="6" y="3">
    <win/>
  </region>

  <!-- Doors -->
  <portcullis name="gate" when="dead(keeper)" hand="no" x="4" y="0" side="east">
    <leaf x="4" y="1" side="east"/>
  </portcullis>

  <!-- Monsters -->
  <group monster="gnome" x="2" y="0" Dir="west" name="keeper"/>
  <prop ref="golden_post" x="6" y="0"/>
  <lair name="burrow_brood" total="2" alive="1" every="8" crowd="6">
    <group monster="gnome" x="6" y="0" nbMonsters="2" orders="wander"/>
  </lair>
  <lair name="gnome_spawn" on="no" total="1">
    <group monster="gnome" x="0" y="3" name="gnome" orders="wander"/>
  </lair>

  <!-- Items -->
  <prize name="token" ref="token" x="1" y="1"/>

  <!-- Wires and the like -->
  <wire when="token">
    <say>Something stirs.</say>
  </wire>
  <wire when="token" after="2">
    <on ref="gnome_spawn"/>
  </wire>

  <!-- Lights -->
  <light x="3" y="1" colour="#ff783c" radius="3" strength="1.5"/>

  <!-- Props -->
  <obstacle x="2" y="2" look="post" life="4"/>

  <!-- Thin walls -->
  <wall x="1" y="2" side="east"/>
  <wall x="1" y="3" side="east"/>

  <!-- Surfaces -->
  <sky/>
  <floor x="0" y="0" width="7" height="4" image="glade/ground_0.png"/>
  <floor x="0" y="1" width="7" image="glade/ground_1.png"/>
  <floor x="6" y="2" height="2" image="glade/ground_1.png"/>
</level>
