<mod format="1" name="lantern_toad">
  <title>The Lantern Toad</title>
  <version>1.0</version>
  <about>One monster, which fishes with a light and picks pockets. Meet it in the level toad_pond.</about>
</mod>
