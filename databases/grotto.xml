<!-- Raw rock, lit by fungus and crystal. -->
<database format="1">
  <theme name="grotto">
    <ambient>#221a34</ambient>
    <ambience>grotto_air</ambience>
    <wall image="grotto/wall.jpg" weight="10"/>
    <wall image="grotto/wall_b.jpg" weight="10"/>
    <wall image="grotto/wall_c.jpg" weight="8"/>
    <wall name="roots" image="grotto/wall_roots.jpg" weight="3"/>
    <wall name="veined" image="grotto/wall_veined.jpg" weight="2"/>
    <wall name="fungus" image="grotto/wall_fungus.jpg"/>
    <wall name="crystals" image="grotto/wall_crystals.jpg"/>
    <wall name="painting" image="grotto/wall_painting.jpg"/>
    <wall name="fossil" image="grotto/wall_fossil.jpg"/>
    <wall name="flowstone" image="grotto/wall_flowstone.jpg"/>
    <wall name="shoring" image="grotto/wall_shoring.jpg"/>
    <wall name="arch" image="grotto/arch.png"/>
    <floor image="grotto/floor.jpg" weight="10"/>
    <floor image="grotto/floor_b.jpg" weight="8"/>
    <floor name="mossy" image="grotto/floor_mossy.jpg" weight="3"/>
    <floor name="pool" image="grotto/floor_pool.jpg"/>
    <floor name="ring" image="grotto/floor_ring.jpg"/>
    <floor name="crystals" image="grotto/floor_crystals.jpg"/>
    <floor name="boards" image="grotto/floor_boards.jpg"/>
    <ceiling image="grotto/ceiling.jpg" weight="10"/>
    <ceiling name="roots" image="grotto/ceiling_roots.jpg" weight="1"/>
    <ceiling name="glowworms" image="grotto/ceiling_glowworms.jpg" weight="3"/>
    <grate image="grotto/grate.png"/>
    <door image="grotto/door.jpg"/>
    <door_frame image="grotto/door_open.png"/>
    <sky image="crypt/sky.png"/>
  </theme>

  <prop name="stalagmite">
    <img_front>grotto/stalagmite_front.png</img_front>
    <sprite density="5" feet="5" shadow="1.2"/>
    <blocks>yes</blocks>
    <wall_gap>0.18</wall_gap>
  </prop>

  <prop name="stalactites">
    <img_front>grotto/stalactites_front.png</img_front>
    <sprite density="5" feet="-54" shadow="0"/>
    <wall_gap>0.2</wall_gap>
  </prop>

  <prop name="column">
    <img_front>grotto/column_front.png</img_front>
    <sprite density="5" feet="4" shadow="1.2"/>
    <blocks>yes</blocks>
    <wall_gap>0.17</wall_gap>
  </prop>

  <prop name="crystal">
    <img_front>grotto/crystal_front.png</img_front>
    <sprite density="5" feet="6" shadow="1"/>
    <blocks>yes</blocks>
    <wall_gap>0.2</wall_gap>
    <light colour="#a868ff" radius="4" strength="2" height="0.3"/>
  </prop>

  <prop name="giant_fungus">
    <img_front>grotto/giant_fungus_front.png</img_front>
    <sprite density="5" feet="4" shadow="1"/>
    <blocks>yes</blocks>
    <wall_gap>0.22</wall_gap>
    <light colour="#80f0a8" radius="4" strength="1.6" flicker="0.05" height="0.4"/>
  </prop>

  <prop name="glowcaps">
    <img_front>grotto/glowcaps_front.png</img_front>
    <sprite density="6" feet="4" shadow="0.6"/>
    <wall_gap>0.16</wall_gap>
    <light colour="#80f0a8" radius="2.5" strength="1" height="0.16"/>
  </prop>

  <prop name="roots">
    <img_front>grotto/roots_front.png</img_front>
    <sprite density="5" feet="-30" shadow="0"/>
    <wall_gap>0.2</wall_gap>
  </prop>

  <fixture name="grotto_stairs" extends="stairs">
    <wall image="../themes/grotto/stairhead.jpg"/>
    <steps image="../themes/grotto/step.jpg"/>
  </fixture>

  <fixture name="grotto_stairs_up" extends="stairs_up">
    <wall image="../themes/grotto/stairhead_up.jpg"/>
    <steps image="../themes/grotto/step.jpg"/>
  </fixture>

  <fixture name="grotto_alcove" extends="alcove"><wall image="../themes/grotto/alcove.png"/></fixture>

  <fixture name="grotto_pit" extends="pit"><floor off="../themes/grotto/pit.png" on="../themes/grotto/pit_on.png"/></fixture>

  <!-- Wind in three throats of the rock, crystals that ring in it, and falling grit. -->
  <sound name="grotto_air">
    <play volume="0.16"/>
    <loop>24</loop>
    <echo time="3" mix="0.7"/>
    <noise colour="brown" time="27" low_pass="220 420 180 360 520 220" high_pass="60" attack="3" fall="0" release="3" gain="0.55"/>
    <noise colour="pink" time="11" band_pass="330 420 560 480 350" resonance="16" attack="4" fall="0" release="5" gain="0.6"/>
    <noise at="8" colour="pink" time="9" band_pass="620 830 760 580" resonance="22" attack="4" fall="0" release="4" gain="0.35"/>
    <noise at="15" colour="pink" time="12" band_pass="210 300 380 250" resonance="14" attack="5" fall="0" release="6" gain="0.65"/>
    <strike at="3" pitch="1760" modes="1 2.32 4.25" time="2.4" attack="0.05" grains="5" over="17" scatter="1" detune="0.5" gain="0.09"/>
    <crackle at="13" rate="160 12" time="1.8" band_pass="2100" attack="0.1" fall="20" release="0.4" gain="0.12"/>
  </sound>
</database>
