<mod format="1" name="sun_tomb">
  <title>The Tomb of the Sun</title>
  <version>1.0</version>
  <about>A short dungeon in sandstone: two fires to light, statues that move, and a sun to put back.</about>
</mod>
