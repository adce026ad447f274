<!-- What the game's Mods screen shows. docs/modding.md says how to share a mod. -->
<mod format="1">
  <title>{title}</title>
  <version>0.1</version>
  <!-- <author>Your name</author> -->
  <!-- <needs mod="another_mod" version="1.0"/> -->
</mod>
