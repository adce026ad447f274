<!-- Images are under gfx/3DView/themes. A look with a name and no weight shows only where a level asks for it. -->
<themes format="1">
  <theme name="crypt">
    <ambient>#1c1e28</ambient>
    <ambience>crypt_air</ambience>
    <wall image="crypt/wall.png" weight="10"/>
    <wall image="crypt/wall_b.png" weight="10"/>
    <wall image="crypt/wall_c.png" weight="10"/>
    <wall name="cracked" image="crypt/wall_cracked.png" weight="3"/>
    <wall name="mossy" image="crypt/wall_mossy.png" weight="2"/>
    <wall name="niche" image="crypt/wall_niche.png"/>
    <wall name="tomb" image="crypt/wall_tomb.png"/>
    <wall name="banner" image="crypt/wall_banner.png"/>
    <wall name="drain" image="crypt/wall_drain.png"/>
    <wall name="soot" image="crypt/wall_soot.png"/>
    <wall name="arch" image="crypt/arch.png"/>
    <wall name="beam" image="crypt/beam.png"/>
    <wall name="stones" image="cavern/stones.png"/>
    <floor image="crypt/floor.png" weight="10"/>
    <floor image="crypt/floor_b.png" weight="10"/>
    <floor name="cracked" image="crypt/floor_cracked.png" weight="3"/>
    <floor name="mossy" image="crypt/floor_mossy.png" weight="1"/>
    <floor name="drain" image="crypt/floor_drain.png"/>
    <floor name="seal" image="crypt/floor_seal.png"/>
    <floor name="pool" image="crypt/floor_pool.png"/>
    <ceiling image="crypt/ceiling.png" weight="9"/>
    <ceiling name="roots" image="crypt/ceiling_b.png" weight="1"/>
    <grate image="crypt/grate.png"/>
    <door image="crypt/door.png"/>
    <door_frame image="crypt/door_open.png"/>
    <sky image="crypt/sky.png"/>
  </theme>

  <!-- For picture tests: it never changes. -->
  <theme name="plain">
    <ambient>#909090</ambient>
    <ambience>still_air</ambience>
    <wall image="plain/wall.png"/>
    <floor image="plain/floor.png"/>
    <ceiling image="plain/ceiling.png"/>
    <grate image="plain/grate.png"/>
    <door image="plain/door.png"/>
    <door_frame image="plain/door_open.png"/>
    <sky image="plain/sky.png"/>
  </theme>
</themes>
