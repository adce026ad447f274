<!-- Flooded arcades of glazed brick, in cold light. -->
<database format="1">
  <theme name="cistern">
    <ambient>#142a30</ambient>
    <ambience>cistern_air</ambience>
    <wall image="cistern/wall.jpg" weight="10"/>
    <wall image="cistern/wall_b.jpg" weight="10"/>
    <wall image="cistern/wall_c.jpg" weight="10"/>
    <wall name="slimy" image="cistern/wall_slimy.jpg" weight="3"/>
    <wall name="crumbled" image="cistern/wall_crumbled.jpg" weight="2"/>
    <wall name="pipes" image="cistern/wall_pipes.jpg"/>
    <wall name="valve" image="cistern/wall_valve.jpg"/>
    <wall name="spout" image="cistern/wall_spout.jpg"/>
    <wall name="culvert" image="cistern/wall_culvert.jpg"/>
    <wall name="gauge" image="cistern/wall_gauge.jpg"/>
    <wall name="mosaic" image="cistern/wall_mosaic.jpg"/>
    <wall name="arch" image="cistern/arch.png"/>
    <floor image="cistern/floor.jpg" weight="10"/>
    <floor image="cistern/floor_b.jpg" weight="10"/>
    <floor name="puddle" image="cistern/floor_puddle.jpg" weight="4"/>
    <floor name="water" image="cistern/water.jpg"/>
    <floor name="drain" image="cistern/floor_drain.jpg"/>
    <floor name="mosaic" image="cistern/floor_mosaic.jpg"/>
    <floor name="boards" image="cistern/floor_boards.jpg"/>
    <ceiling image="cistern/ceiling.jpg" weight="1"/>
    <ceiling name="shaft" image="cistern/ceiling_shaft.jpg"/>
    <grate image="cistern/grate.png"/>
    <door image="cistern/door.jpg"/>
    <door_frame image="cistern/door_open.png"/>
    <sky image="crypt/sky.png"/>
  </theme>

  <prop name="pier">
    <img_front>cistern/pier_front.png</img_front>
    <sprite density="5" feet="5" shadow="1.4"/>
    <blocks>yes</blocks>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="lantern">
    <img_front>cistern/lantern_front.png</img_front>
    <sprite density="6" feet="4" shadow="0.6"/>
    <wall_gap>0.14</wall_gap>
    <light colour="#58e0d8" radius="4" strength="2.2" flicker="0.05" height="0.41"/>
  </prop>

  <prop name="pump">
    <img_front>cistern/pump_front.png</img_front>
    <sprite density="5" feet="6" shadow="1.2"/>
    <blocks>yes</blocks>
    <wall_gap>0.2</wall_gap>
  </prop>

  <prop name="fountain">
    <img_front>cistern/fountain_front.png</img_front>
    <sprite density="5" feet="10" shadow="1.2"/>
    <blocks>yes</blocks>
    <wall_gap>0.25</wall_gap>
    <light colour="#58c8e0" radius="4" strength="1.8" flicker="0.15" height="0.3"/>
  </prop>

  <prop name="bell">
    <img_front>cistern/bell_front.png</img_front>
    <sprite density="6" feet="-42" shadow="0"/>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="reeds">
    <img_front>cistern/reeds_front.png</img_front>
    <sprite density="5" feet="4" shadow="0.6"/>
    <wall_gap>0.16</wall_gap>
  </prop>

  <fixture name="cistern_stairs" extends="stairs">
    <wall image="../themes/cistern/stairhead.jpg"/>
    <steps image="../themes/cistern/step.jpg"/>
  </fixture>

  <fixture name="cistern_stairs_up" extends="stairs_up">
    <wall image="../themes/cistern/stairhead_up.jpg"/>
    <steps image="../themes/cistern/step.jpg"/>
  </fixture>

  <!-- Water that runs far off, drips near and far, and a pipe that knocks. -->
  <sound name="cistern_air">
    <play volume="0.16"/>
    <loop>20</loop>
    <echo time="4.5" mix="1"/>
    <noise colour="brown" time="23" low_pass="170 130 190 170" high_pass="50" attack="3" fall="0" release="3" gain="0.4"/>
    <noise colour="pink" time="23" band_pass="900 1200 800 1100 900" resonance="1.5" tremolo="0.35 0.4" attack="3" fall="0"
           release="3" gain="0.14"/>
    <tone pitch="420 760" time="0.04" fall="24" grains="110" over="19.8" scatter="1" detune="0.9" gain="0.16"/>
    <tone at="0.4" pitch="1100 2300" time="0.045" fall="30" grains="14" over="18.6" scatter="0.15" detune="0.08" gain="0.5"/>
    <tone at="1.3" pitch="520 1150" time="0.08" fall="28" grains="9" over="18" scatter="1" detune="0.5" gain="0.6"/>
    <strike at="12" pitch="118" modes="1 2.76 5.4" time="0.9" grains="3" over="0.9" fade="10" gain="0.3"/>
  </sound>
</database>
