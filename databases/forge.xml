<!-- Basalt, iron and brass, with fire behind them. -->
<database format="1">
  <theme name="forge">
    <ambient>#301c18</ambient>
    <ambience>forge_air</ambience>
    <wall image="forge/wall.jpg" weight="10"/>
    <wall image="forge/wall_b.jpg" weight="10"/>
    <wall image="forge/wall_c.jpg" weight="10"/>
    <wall name="seamed" image="forge/wall_seamed.jpg" weight="4"/>
    <wall name="plated" image="forge/wall_plated.jpg" weight="3"/>
    <wall name="furnace" image="forge/wall_furnace.jpg"/>
    <wall name="gears" image="forge/wall_gears.jpg"/>
    <wall name="tools" image="forge/wall_tools.jpg"/>
    <wall name="sleeper" image="forge/wall_sleeper.jpg"/>
    <wall name="spill" image="forge/wall_spill.jpg"/>
    <wall name="arch" image="forge/arch.png"/>
    <floor image="forge/floor.jpg" weight="10"/>
    <floor image="forge/floor_b.jpg" weight="10"/>
    <floor name="seamed" image="forge/floor_seamed.jpg" weight="3"/>
    <floor name="grating" image="forge/floor_grating.jpg"/>
    <floor name="plates" image="forge/floor_plates.jpg"/>
    <floor name="seal" image="forge/floor_seal.jpg"/>
    <floor name="slag" image="forge/floor_slag.jpg"/>
    <ceiling image="forge/ceiling.jpg" weight="1"/>
    <ceiling name="vent" image="forge/ceiling_vent.jpg"/>
    <grate image="forge/grate.png"/>
    <door image="forge/door.jpg"/>
    <door_frame image="forge/door_open.png"/>
    <sky image="crypt/sky.png"/>
  </theme>

  <prop name="anvil">
    <img_front>forge/anvil_front.png</img_front>
    <sprite density="5" feet="6" shadow="1.1"/>
    <blocks>yes</blocks>
    <wall_gap>0.18</wall_gap>
  </prop>

  <prop name="crucible">
    <img_front>forge/crucible_front.png</img_front>
    <sprite density="5" feet="7" shadow="1.2"/>
    <blocks>yes</blocks>
    <wall_gap>0.24</wall_gap>
    <light colour="#ff9848" radius="4.5" strength="3" flicker="0.12" height="0.42"/>
  </prop>

  <prop name="stanchion">
    <img_front>forge/stanchion_front.png</img_front>
    <sprite density="5" feet="5" shadow="1.4"/>
    <blocks>yes</blocks>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="slag_heap">
    <img_front>forge/slag_heap_front.png</img_front>
    <sprite density="5" feet="7" shadow="0.9"/>
    <wall_gap>0.2</wall_gap>
    <light colour="#ff6028" radius="2.5" strength="1.8" flicker="0.15" height="0.15"/>
  </prop>

  <prop name="ingots">
    <img_front>forge/ingots_front.png</img_front>
    <sprite density="5" feet="7" shadow="1"/>
    <wall_gap>0.18</wall_gap>
  </prop>

  <prop name="cage_lamp">
    <img_front>forge/cage_lamp_front.png</img_front>
    <sprite density="6" feet="-56" shadow="0"/>
    <wall_gap>0.14</wall_gap>
    <light colour="#ffb060" radius="4" strength="2.8" flicker="0.15" height="0.48"/>
  </prop>

  <fixture name="forge_stairs" extends="stairs">
    <wall image="../themes/forge/stairhead.jpg"/>
    <steps image="../themes/forge/step.jpg"/>
  </fixture>

  <fixture name="forge_stairs_up" extends="stairs_up">
    <wall image="../themes/forge/stairhead_up.jpg"/>
    <steps image="../themes/forge/step.jpg"/>
  </fixture>

  <fixture name="forge_alcove" extends="alcove"><wall image="../themes/forge/alcove.png"/></fixture>

  <fixture name="forge_pit" extends="pit"><floor off="../themes/forge/pit.jpg" on="../themes/forge/pit_on.jpg"/></fixture>

  <!-- A throb like a slow heart, the roar of flues, a hammer far off, and steam. -->
  <sound name="forge_air">
    <play volume="0.15"/>
    <loop>16</loop>
    <echo time="2.5" mix="0.6"/>
    <noise colour="brown" time="18" low_pass="180 260 170 240 180" high_pass="45" attack="2" fall="0" release="2" gain="0.45"/>
    <tone wave="triangle" pitch="68 50" time="1.1" attack="0.08" fall="26" release="0.2" grains="8" over="14"/>
    <tone at="0.42" wave="triangle" pitch="60 46" time="0.9" attack="0.08" fall="26" release="0.2" grains="8" over="14" gain="0.6"/>
    <crackle rate="14 22 10 14" time="18" band_pass="2400" attack="2" fall="0" release="2" gain="0.05"/>
    <strike at="3" pitch="390" modes="1 2.76 5.4" time="0.8" low_pass="1400" grains="4" over="2.4" gain="0.14"/>
    <noise at="10.5" time="2.6" band_pass="3600 2400" attack="0.3" fall="20" release="0.8" gain="0.07"/>
  </sound>
</database>
