<!-- For maps from other programs whose walls wander. -->
<database format="1">
  <theme name="cavern">
    <ambient>#1c1e28</ambient>
    <ambience>crypt_air</ambience>
    <wall image="cavern/wall.png"/>
    <wall image="cavern/wall_b.png"/>
    <wall name="stones" image="cavern/stones.png"/>
    <floor image="wilds/earth.jpg"/>
    <ceiling image="cavern/ceiling.png"/>
    <grate image="crypt/grate.png"/>
    <door image="crypt/door.png"/>
    <door_frame image="crypt/door_open.png"/>
    <sky image="crypt/sky.png"/>
  </theme>
</database>
