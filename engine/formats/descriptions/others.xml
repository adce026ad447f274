<descriptions>
  <type name="digest" is="text" pattern="[0-9a-fA-F]{16}|none" label="16 hexadecimal digits"/>
  <type name="version" is="text" pattern="[0-9]+(\.[0-9]+)*(-.*)?" label="version, such as 1.2"/>
  <type name="volume" integer="0 100"/>

  <format name="suite" version="1">
    A suite lists the scenes that `cresset regress` draws. [The guide](../regression.md) has an example.
    <element name="scenes">Paths start at the suite's folder.
      <attribute name="mod" is="text">A mod to load. Each `--mod` comes after it.</attribute>
      <element name="scene" many="yes">One picture, at tick 0. A suite needs at least one.
        <attribute name="name" is="text" required="yes">Up to 250 bytes, with no `/` or `\`. No two may be alike, even in another letter case.</attribute>
        <attribute name="map" not="level" is="text" required="yes">A level's file, or else the stem of a level of the game or a mod.</attribute>
        <attribute name="x y" is="coordinate" default="the level's start">Where the party stands: any open cell.</attribute>
        <attribute name="facing" not="dir direction" is="direction" default="the level's start">The way that it faces.</attribute>
        <attribute name="lens" choice="default classic" default="default">The camera.</attribute>
        <attribute name="size" is="text" pattern="[0-9]+ ?[xX] ?[0-9]+" default="960x540">Of the picture. A classic scene is 224x136, and takes none.</attribute>
        <attribute name="pose" choice="idle attack" default="idle">`attack` has every monster striking. One that faces the party shows its `img_attack`.</attribute>
      </element>
    </element>
  </format>

  <format name="mod" version="1">
    A mod may have a `mod.xml` at its top. [The guide](../modding.md) has an example.
    <element name="mod">What the Mods screen shows, and what must be loaded first.
      <attribute name="name" not="id" is="name" default="its folder's or its zip's">What other mods need it by, whatever a player renames its folder to.</attribute>
      <element name="title" not="name" is="text" default="its name">For players.</element>
      <element name="version" is="version">Of the mod.</element>
      <element name="author" not="by creator" is="text">Who made it.</element>
      <element name="about" not="description summary" is="text">A few sentences.</element>
      <element name="needs" not="need requires require depends dependency dependencies" many="yes">A mod that must be loaded before this one.
        <attribute name="mod" also="name" not="id ref" is="name" required="yes">Its name.</attribute>
        <attribute name="version" is="version" default="any">The oldest that will do.</attribute>
      </element>
    </element>
  </format>

  <format name="settings" version="1">
    The game writes `settings.xml` in the user's configuration folder. Only `play` reads it, and a bad value is a warning.
    <element name="settings">What the options screen sets.
      <element name="difficulty" choice="easy normal hard">Of a new game.</element>
      <element name="turn_based" is="flag">Whether time passes only while the party acts.</element>
      <element name="hints" is="flag">Whether hints are shown.</element>
      <element name="fullscreen" is="flag">Whether the game fills the screen.</element>
      <element name="lens" choice="default classic">The camera.</element>
      <element name="hud_scale" integer="70 130">Percent.</element>
      <element name="brightness" integer="50 200">Percent.</element>
      <element name="render_scale" integer="25 100">Percent of the window's size at which the view is drawn.</element>
      <element name="reduced_motion reduced_flicker" is="flag">Whether there is less of that.</element>
      <element name="volume effects_volume ambience_volume" is="volume">Percent.</element>
      <element name="bind" many="yes">The keys of one action. One that is left out is unbound.
        <attribute name="action" is="name" required="yes">As the game writes it.</attribute>
        <attribute name="key key2 key3" is="name">A key, such as `W` or `Space`.</attribute>
        <attribute name="pad pad2" is="name">A gamepad's button, such as `Pad A`.</attribute>
      </element>
      <element name="mod" many="yes">A mod that is switched on. A later one wins.
        <attribute name="file" is="text" required="yes">The name of a folder or a zip in the user's `mods` folder.</attribute>
      </element>
      <element name="learnt" is="name" many="yes">A hint that needn't be shown again.</element>
    </element>
  </format>

  <format name="save" version="1">
    The game and `run --save` write these. [The guide](../saves.md) says what they hold.
    <element name="save">One game.
      <attribute name="checksum" is="digest" required="yes">Of all that it says, or `none` for a save that is edited by hand.</attribute>
      <element name="summary" is="text">What the list of saves shows. Its text is a PNG in hexadecimal digits.
        <attribute name="checksum" is="digest" required="yes">Of the summary alone, or `none`.</attribute>
        <attribute name="name level goal" is="text">Of the save, of where the party is, and what it is to do.</attribute>
        <attribute name="time" is="text" pattern="[0-9]+">When it was saved, in microseconds from 1970.</attribute>
        <attribute name="played" is="text" pattern="[0-9]+">In ticks.</attribute>
      </element>
      <element name="game" open="all" required="yes">The world, with every thing named by its name. The simulation's own list of fields both writes and checks it.</element>
      <element name="told" many="yes">A line of the message log, oldest first. The last 500 are kept.
        <attribute name="tick" is="text" pattern="[0-9]+" default="0">When.</attribute>
        <attribute name="tone" choice="plain good bad notable" default="plain">Its colour.</attribute>
        <attribute name="times" integer="1 1000000" default="1">How often it came in a row.</attribute>
        <attribute name="text" is="text">Its words.</attribute>
      </element>
    </element>
  </format>

  <format name="recording" version="1">
    `run --record` and `play --record` write these, and `replay` reads them. [The guide](../saves.md) says more.
    <element name="recording">A game's start, the commands that followed, and what they led to.
      <attribute name="rules" integer="1 1000000" required="yes">The version of the rules.</attribute>
      <attribute name="content" is="digest" required="yes">Of the databases and the levels.</attribute>
      <attribute name="mods" is="text">Their names, for the message if the content differs.</attribute>
      <attribute name="hash" is="digest" required="yes">Of the world at the end.</attribute>
      <element name="game" open="all" required="yes">The world at the start, as in a save.</element>
      <element name="do" many="yes">One command.
        <attribute name="tick" is="text" pattern="[0-9]+" required="yes">When.</attribute>
        <attribute name="word" is="text" required="yes">What, as for `run --do`.</attribute>
      </element>
      <element name="checks" is="text" required="yes">Four hexadecimal digits of the world's hash for each tick.</element>
    </element>
  </format>
</descriptions>
