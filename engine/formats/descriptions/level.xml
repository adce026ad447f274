<descriptions>
  <type name="signal" is="text" label="signal"/>
  <type name="extent" integer="1 1024"/>

  <set name="cell">A cell of the grid, counted from 0,0 at the top left.
    <attribute name="x" not="column col" is="coordinate" required="yes">To the east.</attribute>
    <attribute name="y" not="row z" is="coordinate" required="yes">To the south.</attribute>
  </set>

  <set name="rectangle" with="cell">Cells to the east and south of a corner.
    <attribute name="width height" is="extent" default="1">In cells.</attribute>
  </set>

  <set name="edge" with="cell">One side of a cell.
    <attribute name="side" not="facing dir direction wall" is="direction" required="yes">Which one.</attribute>
  </set>

  <set name="corner">Where in its cell something is.
    <attribute name="slot" choice="NW NE SW SE centre center" default="centre">A corner, or the middle.</attribute>
  </set>

  <set name="offset" with="cell corner">Where something stands.
    <attribute name="dx dy" number="-0.5 0.5" default="0">Moves it east and south by a share of a cell, but never out of the cell.</attribute>
  </set>

  <set name="covering">What a piece of masonry looks like: one of these two.
    <attribute name="look" is="name">The name of one of the theme's looks. On a wall, `none` can't be seen.</attribute>
    <attribute name="image" not="texture" is="image">A picture of its own, under `gfx/3DView/levels`.</attribute>
  </set>

  <set name="contents">What a group carries, or an alcove or a chest holds.
    <element name="item" with="item_reference" many="yes">One item, or one stack.</element>
  </set>

  <set name="monsters" with="cell contents">One to four monsters of one kind. Any other attribute is a param, which the monster must declare.
    <attribute name="monster" not="ref type kind" is="name" required="yes">A `monster` in the databases.</attribute>
    <attribute name="nbMonsters" not="count size number" integer="1 4" default="1">How many.</attribute>
    <attribute name="Dir" not="facing direction" is="direction" default="north">The way that they face.</attribute>
    <attribute name="name" is="name">One word, which groups may share, for the signal `dead(NAME)`.</attribute>
    <attribute name="orders" choice="guard patrol wander ambush" default="guard, or patrol with waypoints">What it does while it knows of no party: stands at its post, walks its waypoints, strays near its post, or keeps still until the party is close and then strikes with no delay.</attribute>
    <element name="waypoint" with="cell" many="yes">A patrol walks from its post to each, round and round.</element>
  </set>

  <set name="mechanism">Each mechanism is on or off. Its actions, the elements inside it, are done as it comes on.
    <attribute name="name" not="id" is="name">One word, once in a level, by which signals and actions know it.</attribute>
    <attribute name="when" is="signal">Makes it follow a signal: mechanisms' names, `dead(GROUP)`, `dead(*)`, `not`, `and`, `or` and brackets.</attribute>
    <attribute name="if" is="signal">Must hold as the actions are due.</attribute>
    <attribute name="after" not="delay" is="time">Delays the actions. It starts again if the trigger comes again.</attribute>
    <attribute name="once" is="flag" default="no">Acts only the first time.</attribute>
    <element name="on open off close toggle" many="yes">Switches mechanisms. `open` is `on`, and `close` is `off`.
      <attribute name="ref" not="name target" is="text" required="yes">Their names, parted by spaces.</attribute>
    </element>
    <element name="count" many="yes">Adds to counters.
      <attribute name="ref" not="name target" is="text" required="yes">Their names, parted by spaces.</attribute>
      <attribute name="by" integer="-1000000 1000000" default="1">How much.</attribute>
    </element>
    <element name="reset" many="yes">Sets counters to 0.
      <attribute name="ref" not="name target" is="text" required="yes">Their names, parted by spaces.</attribute>
    </element>
    <element name="say" not="message text" is="text" many="yes">Shows a message, of up to 1000 bytes.</element>
    <element name="goal" is="text" many="yes">Sets the party's goal.</element>
    <element name="secret" many="yes">Counts a secret as found.</element>
    <element name="appear" many="yes">Lays out the items of prizes that are hidden or taken.
      <attribute name="ref" not="name target" is="text" required="yes">Their names, parted by spaces.</attribute>
    </element>
    <element name="vanish" many="yes">Takes groups, or the items of prizes, out of the world.
      <attribute name="ref" not="name target" is="text" required="yes">Their names, parted by spaces.</attribute>
    </element>
    <element name="move" many="yes">Moves the party, or groups, within the level.
      <attribute name="to" is="text" required="yes">The name of a `&lt;place&gt;`.</attribute>
      <attribute name="group" is="name" default="the party">The groups' name.</attribute>
    </element>
    <element name="reward" many="yes">Trains each living champion's best skill.
      <attribute name="experience" not="xp" integer="1 100000" required="yes">For each of them.</attribute>
    </element>
    <element name="win" many="yes">Ends the game in victory.</element>
  </set>

  <set name="fitting" with="mechanism">A mechanism that can be seen.
    <attribute name="look" is="name" default="the one named like its element">A `fixture`, or `none` to hide it.</attribute>
  </set>

  <set name="destination">Where something leads.
    <attribute name="level" not="map" is="name" default="this one; for a pit, the level below">A file stem.</attribute>
    <attribute name="to" not="target destination" is="text" default="the same x and y">The name of a `&lt;place&gt;` there, or `X,Y`.</attribute>
    <attribute name="facing" is="direction" default="the place's, or else unchanged">On arrival.</attribute>
  </set>

  <format name="level" version="1">
    A level is one file, in a mod's `maps/` or anywhere else. The guides are [levels](../levels.md) and [mechanisms](../mechanisms.md).
    <element name="level">Its elements may come in any order.
      <attribute name="name" not="title" is="text" default="the file's stem">What players see.</attribute>
      <attribute name="theme" is="name" default="the game's">What its masonry looks like.</attribute>
      <attribute name="wrap" choice="none x y both" default="none">Joins the grid's opposite edges. Otherwise there is rock outside.</attribute>
      <attribute name="ambient" is="colour" default="the theme's">The light that is everywhere.</attribute>
      <attribute name="goal" is="text">What the party is told to do as it first enters.</attribute>
      <attribute name="below" is="name">The file stem of the level that its pits lead to.</attribute>

      <element name="grid" not="map tiles" is="text" required="yes">`#` is rock and `.` is open. All rows have one width. Indentation and blank lines don't count.</element>
      <element name="start" not="party player" with="cell" required="yes">Where the party starts: an open cell with no group, and no prop that blocks.
        <attribute name="facing" not="dir direction" is="direction" default="north">The way that it faces.</attribute>
      </element>
      <element name="group" not="monster enemy" with="monsters" open="attributes" many="yes">Monsters, in an open cell that has no other group and no prop that blocks.
        <attribute name="when" is="signal">It keeps still while this doesn't hold, until it is hurt.</attribute>
      </element>
      <element name="wall" with="edge covering" many="yes">A thin wall, named from either of its cells. On a face of the rock it only changes how that looks.
        <attribute name="stops" choice="both movement sight nothing" default="both">With no look, `movement` is the theme's grate and `sight` an illusory wall. With one they could be a fence and a curtain, and `nothing` an arch.</attribute>
      </element>
      <element name="rock" with="rectangle covering" many="yes">Gives a picture to each face of the rock in a rectangle, but for those that have one from a `&lt;wall&gt;` or an earlier rectangle.</element>
      <element name="floor ceiling" with="rectangle covering" many="yes">Gives each cell a picture. A later one covers an earlier one, a ceiling covers any sky, and a floor covers the drape.</element>
      <element name="sky" many="yes">Takes the ceiling off a rectangle, or with no attributes off the whole level.
        <attribute name="x y" is="coordinate">Its corner.</attribute>
        <attribute name="width height" is="extent" default="1">In cells.</attribute>
      </element>
      <element name="drape">Stretches one picture over the floor, and over the automap. A cell whose middle it misses keeps the theme's floor.
        <attribute name="image" is="image" required="yes">Under `gfx/3DView/levels`.</attribute>
        <attribute name="left top" number="-20000 20000" default="0">Cells from the grid's top left corner to the picture's.</attribute>
        <attribute name="width height" number="0.01 20000" default="the grid's">In cells.</attribute>
      </element>
      <element name="decal" many="yes">A prop that lies flat on the floor, such as a rug. A later one covers an earlier one.
        <attribute name="image" is="image" required="yes">Under `gfx/3DView/levels`.</attribute>
        <attribute name="x y" number="-20000 20000" required="yes">Its middle. The middle of cell 0,0 is 0.5,0.5.</attribute>
        <attribute name="width height" number="0.01 20000" default="1">In cells.</attribute>
        <attribute name="angle" not="rotation" is="angle" default="0">Degrees clockwise.</attribute>
        <attribute name="opacity" is="share" default="1">0 can't be seen.</attribute>
      </element>
      <element name="mapped" with="rectangle" many="yes">Is on the automap from the start.</element>
      <element name="note" with="cell" is="text" many="yes">Words on the automap, shown once their cell is on it.</element>
      <element name="prop" with="offset" many="yes">Scenery.
        <attribute name="ref" not="name id type" is="name" required="yes">A `prop` in the databases.</attribute>
        <attribute name="side" is="direction">Puts it against that wall.</attribute>
        <attribute name="facing" is="direction" default="away from its side, or north">The way that it faces.</attribute>
        <attribute name="blocks" is="flag" default="the definition's">Whether it keeps everyone out of the cell.</attribute>
      </element>
      <element name="light" with="offset lamp" many="yes">A light with nothing to be seen of it.</element>
      <element name="item" with="cell corner item_reference" many="yes">Lies on the floor.</element>
      <element name="place" with="cell" many="yes">A named cell. Only one with no facing may be in rock.
        <attribute name="name" is="text" required="yes">Once in a level.</attribute>
        <attribute name="facing" is="direction">For those who arrive there. It also marks a view for `render --tour`.</attribute>
        <element name="area" with="rectangle">The name is shown to a party that walks in here.</element>
      </element>

      <element name="door portcullis" with="edge fitting" many="yes">Stands between two open cells. On is open. A shut portcullis can be seen through.
        <attribute name="open" is="flag" default="no">How it starts.</attribute>
        <attribute name="key" not="locked lock" is="name">The `item` that unlocks it, which is spent.</attribute>
        <attribute name="hand" is="flag" default="yes, unless it is secret, or is wired and has no key">Whether the party can work it, and so can monsters that open doors.</attribute>
        <attribute name="life" integer="1 1000000">The damage that breaks it open for good.</attribute>
        <attribute name="secret" is="flag" default="no">While shut, it looks like any wall.</attribute>
        <element name="leaf" with="edge" many="yes">One more edge of a wide door, which moves as one.</element>
      </element>
      <element name="obstacle" with="cell fitting" many="yes">Keeps everyone out of its cell until it is broken, which is on.
        <attribute name="life" integer="1 1000000" default="1">The damage that breaks it.</attribute>
      </element>
      <element name="prize" with="cell item_reference mechanism" many="yes">An item on the floor. It is on once that has been taken.
        <attribute name="hidden" is="flag" default="no">Keeps it away until an `&lt;appear&gt;`.</attribute>
      </element>
      <element name="lives">When the whole party falls, it rises again at the start, with half of its health.
        <attribute name="count" integer="1 1000" required="yes">The fall on this level that is final.</attribute>
      </element>
      <element name="lever" not="switch" with="edge fitting" many="yes">Is on and off by turns.
        <attribute name="on" is="flag" default="no">How it starts.</attribute>
      </element>
      <element name="button" with="edge fitting" many="yes">Is on for a while from the latest press. `look="hidden_button"` hides it.
        <attribute name="seconds" not="time" is="time" default="0.3">For how long.</attribute>
      </element>
      <element name="lock" with="edge fitting" many="yes">Is on for good once the party has spent its key on it.
        <attribute name="key" is="name" required="yes">An `item`.</attribute>
      </element>
      <element name="alcove" with="edge fitting contents" many="yes">Is on while it holds an item.
        <attribute name="wants" is="name" default="any">The `item` that counts.</attribute>
      </element>
      <element name="chest" with="edge fitting contents" many="yes">Is on while it is open.
        <attribute name="key" is="name">The `item` that unlocks it, which is spent.</attribute>
        <attribute name="open" is="flag" default="no">How it starts.</attribute>
      </element>
      <element name="cresset" with="edge fitting" many="yes">Is on while it burns.
        <attribute name="lit" not="on" is="flag" default="no">How it starts.</attribute>
      </element>
      <element name="inscription" not="sign" is="text" with="edge fitting" many="yes">Up to 1000 bytes. It is on once it is read, which is whenever the party comes to face it.</element>
      <element name="launcher" with="edge fitting" many="yes">Shoots once as it comes on.
        <attribute name="missile" is="name" required="yes">A `missile`.</attribute>
        <attribute name="every" is="time">Makes it go on shooting this often while it is on.</attribute>
        <attribute name="on" is="flag" default="yes with every, or else no">How it starts.</attribute>
      </element>
      <element name="plate" with="cell fitting" many="yes">Is on while something weighs on it.
        <attribute name="party monsters items" is="flag" default="yes">Whether it feels those.</attribute>
      </element>
      <element name="pit" with="cell fitting destination" many="yes">While open, drops the party, items, and monsters that don't fly.
        <attribute name="open" is="flag" default="yes">How it starts.</attribute>
        <attribute name="harm" not="damage" integer="0 1000000" default="5">To each who falls.</attribute>
      </element>
      <element name="teleporter" with="cell fitting destination" many="yes">While on, moves the party, items and monsters.
        <attribute name="on" is="flag" default="yes">How it starts.</attribute>
      </element>
      <element name="stairs" not="exit" with="cell fitting destination" many="yes">Takes the party that steps in or uses them, and holds it for a second. Those that go up take `look="stairs_up"`.
        <attribute name="side" is="direction" default="across from the way in">The wall that they run into.</attribute>
      </element>
      <element name="spinner" with="cell fitting" many="yes">Turns the party that steps in.
        <attribute name="turn" choice="right around left" default="right">Which way.</attribute>
        <attribute name="on" is="flag" default="yes">How it starts.</attribute>
      </element>
      <element name="lair" not="spawner" with="fitting" many="yes">While on, sends out its group, as long as the cell is free.
        <attribute name="total" integer="1 1000" required="yes">Groups after which it stops for good.</attribute>
        <attribute name="alive" integer="1 1000" default="1">The most of its groups that live at once.</attribute>
        <attribute name="crowd" integer="1 1000000" default="no limit">It waits rather than bring the level's living monsters above this number.</attribute>
        <attribute name="every" is="time" default="20">From one to the next.</attribute>
        <attribute name="on" is="flag" default="yes">How it starts.</attribute>
        <element name="group" with="monsters" open="attributes" required="yes">What it sends, and where. It carries no items.</element>
      </element>
      <element name="region" not="trigger" with="rectangle mechanism" many="yes">Is on while the party is in it.</element>
      <element name="timer" with="mechanism" many="yes">Is on for a while from the latest start.
        <attribute name="seconds" not="time" is="time" required="yes">For how long.</attribute>
        <attribute name="pause" is="time">Makes it come on again after each pause of this length.</attribute>
        <attribute name="on" is="flag" default="yes with a pause, or else no">How it starts.</attribute>
      </element>
      <element name="counter" with="mechanism" many="yes">Is on once it has counted far enough. Its `when` counts each time that the signal comes to hold.
        <attribute name="to" integer="1 1000000" required="yes">How far.</attribute>
      </element>
      <element name="wire" with="mechanism" many="yes">Does its actions as its `when`, which it needs, comes to hold.</element>
      <element name="solution" with="cell" is="text" many="yes">The words that solve a puzzle from that cell, for `autoplay`.
        <attribute name="facing" is="direction" default="north">The way that the party faces as it starts.</attribute>
        <attribute name="until" is="signal" required="yes">Holds once the puzzle is solved.</attribute>
        <attribute name="when" is="signal">It is played only while this holds.</attribute>
        <attribute name="spare" is="text">The X,Y of each group that must live until then, parted by spaces.</attribute>
      </element>
    </element>
  </format>
</descriptions>
