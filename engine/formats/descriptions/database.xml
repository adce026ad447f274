<descriptions>
  <type name="noise" integer="0 12"/>
  <type name="percentage" integer="1 1000"/>

  <set name="titled">What players see it named.
    <element name="title" not="name label" is="text" default="its name">What players see.</element>
  </set>

  <set name="states">A picture, or a prop, for each state of a mechanism. With none of its own, locked looks off and broken looks on. An empty value takes one away.
    <attribute name="off on locked broken" is="text">For that state.</attribute>
  </set>

  <set name="pictured_states" with="states">Images are under `gfx/3DView/fixtures`, and may have alpha.
    <attribute name="image" is="image">For both off and on.</attribute>
  </set>

  <set name="look">One way for a surface of a theme to look. In a patch, a named look replaces its namesake, and unnamed ones replace all the earlier unnamed ones.
    <attribute name="image" not="texture file" is="image" required="yes">Under `gfx/3DView/themes`.</attribute>
    <attribute name="name" is="name">By which a level asks for it.</attribute>
    <attribute name="weight" integer="0 1000" default="1, or 0 with a name">Its share of the surfaces that ask for no look.</attribute>
  </set>

  <set name="definitions">A file may hold definitions of any kinds, in any order.
    <element name="monster" with="definition titled stats creature art glow" many="yes">What lives in the dungeon. Only `&lt;img_front&gt;` is required.</element>

    <element name="item" with="definition titled art benefits" many="yes">Something to carry.
      <element name="about" not="description" is="text">Shown in its tooltip. For a note, what it says.</element>
      <element name="icon" is="image" default="the front image">Shown in packs. `&lt;img_front&gt;` resets it.</element>
      <element name="weight" number="0 30" default="0.5">In kilograms.</element>
      <element name="stacks" not="stackable" is="flag" default="no">Whether a pocket holds up to 999.</element>
      <element name="worn" not="slot" choice="nowhere hand head body feet neck finger" default="nowhere, or hand for a weapon">Where its boons count.</element>
      <element name="weapon" not="attack damage" with="weaponry">Makes it a weapon.
        <attribute name="remove" is="flag" default="no">Makes the item that this one changes no weapon.</attribute>
      </element>
      <element name="use" with="effects">What using it does, which spends one.</element>
      <element name="flies_as" is="name" default="as it lies, for 5 cells">The `missile` whose look, speed and range it has in flight.</element>
      <element name="sounds" with="item_cues">Gives sounds to cues.</element>
    </element>

    <element name="missile" with="definition art glow" many="yes">Something that flies down a corridor.
      <element name="cell_time" not="speed" is="time" default="0.2">To cross a cell.</element>
      <element name="range" integer="1 32" default="12">In cells.</element>
      <element name="blow" not="attack damage" with="blow">What it does as it hits. A weapon's takes its place.</element>
      <element name="bursts" is="flag" default="no">Whether it hits everyone in the cell, and can't miss.</element>
      <element name="noise" is="noise">That it makes as it lands, if the party sent it. By default, the game's `clatter`.</element>
      <element name="sounds" with="flight_cues">Gives sounds to cues.</element>
    </element>

    <element name="spell" with="definition titled" many="yes">What some runes do when they are spoken.
      <element name="about" not="description" is="text">Its page in the spellbook.</element>
      <element name="runes" is="text">Two or three names, which no other spell has in that order, or `none` if only monsters cast it. A new spell needs them.</element>
      <element name="mana" not="cost" integer="0 10000" default="5">That it costs.</element>
      <element name="cooldown" is="time" default="2">Until its caster is ready again.</element>
      <element name="skill" is="name">The `skill` that it trains.</element>
      <element name="level" integer="0 10" default="0">Of that skill, which its caster needs.</element>
      <element name="effects" with="effects">What it does.</element>
      <element name="sounds" with="spell_cues">Gives sounds to cues.</element>
    </element>

    <element name="rune" with="definition titled" many="yes">There are up to nine, numbered in the order of their definitions.
      <element name="meaning" is="text">A word that hints at its spells.</element>
      <element name="strokes" is="text" pattern="([1-9]{2,}[ ,]*)*">Its shape: lines through a keypad with 1 at the top left and 9 at the bottom right, such as `729 46`.</element>
    </element>

    <element name="condition" with="definition titled benefits" many="yes">Poison, slowness, a ward: for champions and monsters alike.
      <element name="colour" also="color" is="colour" default="#ffffff">Of its badge.</element>
      <element name="blinds" is="flag" default="no">Whether its bearer can't see.</element>
      <element name="hides" is="flag" default="no">Whether, while a champion has it, monsters see the party as if it were in the dark.</element>
      <element name="each" with="effects">Effects that come again and again.
        <attribute name="time" is="time" default="1">From one time to the next.</attribute>
      </element>
    </element>

    <element name="damage_type" with="definition titled" many="yes">A kind of harm, which can be resisted.
      <element name="colour" also="color" is="colour">Of its numbers.</element>
      <element name="pierces_armour" also="pierces_armor" is="flag" default="no">Whether armour is no help.</element>
    </element>

    <element name="skill" with="definition titled" many="yes">What grows with use, up to level 10.
      <element name="per_level" with="traits">What each level adds.</element>
    </element>

    <element name="champion" with="definition" many="yes">Someone who can join the party.
      <element name="calling" not="class title" is="text">Such as "Archer".</element>
      <element name="about" not="description" is="text">Shown when choosing a party.</element>
      <element name="portrait" is="image">Under `gfx/3DView/portraits`.</element>
      <element name="health" not="life hp" integer="1 1000000" default="30">At most.</element>
      <element name="stamina" integer="0 10000" default="30">At most.</element>
      <element name="mana" integer="0 10000" default="0">At most.</element>
      <element name="strength dexterity wits" integer="0 10000" default="10">For melee and load, for missiles and dodging, and for spells.</element>
      <element name="accuracy evasion speed stealth" integer="0 10000" default="0">As for an item's boons.</element>
      <element name="armour" also="armor" integer="0 10000" default="0">A blow loses a roll from 0 to this.</element>
      <element name="skill" many="yes">One that it starts with.
        <attribute name="ref" not="name" is="name" required="yes">A `skill`.</attribute>
        <attribute name="level" integer="0 10" default="1">Of that skill.</attribute>
      </element>
      <element name="spell" many="yes">One that the party knows from the start.
        <attribute name="ref" not="name" is="name" required="yes">A `spell`.</attribute>
      </element>
      <element name="kit" not="items inventory">Up to 12 items, worn where they can be. A patch replaces it whole.
        <element name="item" with="item_reference" many="yes">One of them.</element>
      </element>
    </element>

    <element name="strength" with="definition" many="yes">How far along a party is, for `monster duel --strength`.
      <element name="levels" integer="0 10" default="0">Added to each skill that a champion starts with.</element>
      <element name="gear" with="item_reference" many="yes">Worn in place of what a champion had, or else packed. A patch adds to the earlier gear.
        <attribute name="seat" integer="1 4" required="yes">Whose it is. 1 and 2 are the front row.</attribute>
      </element>
    </element>

    <element name="prop" with="definition art glow" many="yes">Scenery that is drawn as a sprite, and never stops sight. Lengths are in cells.
      <element name="blocks" not="solid" is="flag" default="no">Whether it keeps everyone out of its cell.</element>
      <element name="wall_gap" number="0.01 0.5" default="0.1">From its middle to the wall, when a level puts it against one.</element>
      <element name="flame">A loop of glowing images, in which black is clear.
        <attribute name="image" is="image">`#` stands for the frame's number, from 1. A new flame needs it.</attribute>
        <attribute name="frames" integer="1 64" default="1">In the loop.</attribute>
        <attribute name="width" number="0.01 2" default="0.2">Of the images in the world.</attribute>
        <attribute name="bottom" number="-0.7 0.7" default="0">From the floor up to their bottom edge.</attribute>
        <attribute name="remove" is="flag" default="no">Puts out the flame of the prop that this one changes.</attribute>
      </element>
    </element>

    <element name="fixture" with="definition titled" many="yes">How a mechanism looks and sounds. Lengths are in cells; a wall is 1 wide and 0.7 high.
      <element name="secret" is="flag" default="no">Keeps it off the map and out of prompts: the player must spot it.</element>
      <element name="wall" with="pictured_states">A picture on the mechanism's wall, as high as its proportions make it.
        <attribute name="width" number="0.02 1" default="1">Of the picture.</attribute>
        <attribute name="middle" is="share" default="0.5">From the wall's left edge.</attribute>
        <attribute name="bottom" number="0 0.7" default="0">Above the floor.</attribute>
      </element>
      <element name="floor" with="pictured_states">A picture over the cell's floor, with north at the top. Its `NAME_glow.png` shows in the dark.</element>
      <element name="prop" with="states">A sprite with its flame and its light, against the mechanism's wall if it has one.
        <attribute name="ref" is="name">The `prop` for both off and on.</attribute>
      </element>
      <element name="leaf" with="pictured_states">A door's leaf, in place of the theme's. Make it as wide as a wall, to fit any frame.
        <attribute name="see_through" is="flag" default="no">Whether sight passes while it is shut.</attribute>
      </element>
      <element name="shaft">While it is on, a hole that is lined with the theme's wall.
        <attribute name="kerb" number="0 0.4" default="0">The width of the rim round it.</attribute>
      </element>
      <element name="steps">A flight that runs to the mechanism's wall.
        <attribute name="image" is="image">A tread above a riser. A new flight needs it.</attribute>
        <attribute name="count" integer="1 12" default="6">Of steps.</attribute>
        <attribute name="rise" number="-0.4 0.4" default="0.3">In all. More would put the party's heads through the ceiling.</attribute>
        <attribute name="rail" is="image">Covers the wall on the left, and is mirrored on the right.</attribute>
      </element>
      <element name="shelf">Where an alcove or an open chest shows its items.
        <attribute name="height" number="0 0.7" default="0.25">Above the floor.</attribute>
        <attribute name="width" number="0 0.8" default="0.25">Over which they are spread.</attribute>
      </element>
      <element name="sounds" with="fixture_cues">Gives sounds to cues.</element>
    </element>

    <element name="theme" with="definition" many="yes">What a level's masonry looks like. A new theme needs a wall, a floor and a ceiling with no name.
      <element name="ambient" is="colour" default="#282828">The light that is everywhere.</element>
      <element name="ambience" not="music" is="cue" default="none">The loop that is heard everywhere.</element>
      <element name="wall floor ceiling" with="look" many="yes">Up to 256 of each.</element>
      <element name="grate door door_frame sky">A wall that stops only movement; a door's leaf, which rises to open; what is drawn over the leaf, and stays; what is seen where there is no ceiling.
        <attribute name="image" is="image" required="yes">Under `gfx/3DView/themes`.</attribute>
      </element>
    </element>

    <element name="sound" with="definition voices" many="yes">A recipe that the game synthesises, or a file.
      <element name="file" is="text">A WAV or an Ogg under the mod's `sounds/`.</element>
      <element name="play">How it is played.
        <attribute name="volume" is="share" default="1">The party's step has 0.24, a blow 0.65, and an ambience about 0.15.</attribute>
        <attribute name="speed" number="0.25 4" default="1">2 is an octave higher and half as long.</attribute>
        <attribute name="vary" number="0 0.5" default="0">The share by which the speed differs each time. Above 0, a recipe also has three takes.</attribute>
        <attribute name="range" integer="1 32" default="10">Cells past which it isn't heard.</attribute>
      </element>
      <element name="echo">Of a recipe.
        <attribute name="time" number="0.1 8" default="1">Seconds for it to fall by 60 decibels.</attribute>
        <attribute name="mix" number="0 4" default="0">Its strength beside the sound itself.</attribute>
      </element>
      <element name="loop" number="0 30" default="0">Makes the recipe a loop of this many seconds.</element>
      <element name="seed" is="seed" default="0">Another number gives other noise and other scatter.</element>
    </element>

    <element name="counterpart" with="definition" many="yes">What a name in a [foreign map](../importing.md#the-mapping-database) stands for.
      <attribute name="for" is="text" default="its name">Words or phrases, parted by commas, of which the foreign name must hold one. `*` makes it the stand-in.</attribute>
      <attribute name="monster item prop" is="name">The definition of that kind.</attribute>
      <attribute name="wall floor" is="text">Looks, parted by spaces. The first that the level's theme has is used.</attribute>
      <attribute name="tint" is="colour" default="the monster's">Unless the source gives a colour.</attribute>
      <attribute name="size" number="0.1 4" default="the monster's">Multiplies the art's width and height.</attribute>
      <attribute name="life damage" integer="1 10000" default="the monster's">Where the source gives none. `damage` is that of an average blow.</attribute>
      <attribute name="armour" also="armor" integer="0 10000" default="the monster's">A blow loses a roll from 0 to this.</attribute>
      <attribute name="without" is="text">Names of the monster's attacks, rules and loot that don't suit, parted by spaces.</attribute>
      <attribute name="flies" is="flag" default="the monster's">Whether it is drawn aloft, and passes over pits.</attribute>
    </element>

    <element name="foreign_format" with="definition" many="yes">How the maps of one format are imported. Its name is the one that `info` gives.
      <attribute name="theme" is="name" default="the game's">Of its levels.</attribute>
      <attribute name="open_air_theme" is="name" default="its theme">Of those that are under the sky.</attribute>
      <attribute name="cave_theme" is="name" default="its theme">Of the others, if most of their walls are drawn at a slant.</attribute>
      <element name="life damage experience step_time" number="0 1000000" count="2 64" default="the counterpart's own">Pairs of a foreign number and ours, which are joined by straight lines. The foreign number for `step_time` is a speed.</element>
    </element>

    <element name="game" many="yes">The numbers of the game as a whole. Each `&lt;game&gt;` changes only what it gives, and `databases/game.xml` has the shipped ones.
      <element name="first_level" not="start level" is="name">The file stem of the level that a new game starts in.</element>
      <element name="theme" is="name">For a level that names none.</element>
      <element name="party">The default party, of one to four. A patch replaces it whole.
        <element name="champion" many="yes">One of them.
          <attribute name="ref" not="name" is="name" required="yes">A `champion`.</attribute>
        </element>
      </element>
      <element name="step_time turn_time bump_time" is="time">For the party to cross a cell, to make a quarter turn, and to walk into something.</element>
      <element name="door_time" is="time">For a door to open or shut.</element>
      <element name="back_step hooded_step" integer="10 1000">Percent of the step time.</element>
      <element name="torch" with="lamp">The party's light.</element>
      <element name="torch_time unhood_time" is="time">That a torch burns for, and that unhooding takes.</element>
      <element name="hit_chance" integer="0 200">Percent, before accuracy and evasion.</element>
      <element name="dark_penalty" integer="0 100">Off the accuracy of those who can't see well.</element>
      <element name="aim_time" is="time">For which a shot, a throw or a spell holds the party still.</element>
      <element name="fist" with="weaponry">An empty hand.</element>
      <element name="exposure">Percent of a blow's damage.
        <attribute name="front flank rear unaware" is="percentage">By where it lands.</attribute>
      </element>
      <element name="difficulty">Percent of the damage that the party takes.
        <attribute name="easy normal hard" is="percentage">At that difficulty.</attribute>
      </element>
      <element name="noise">Cells within which monsters hear the party.
        <attribute name="step hooded_step door fight clatter" is="noise">Clatter is that of a thrown thing as it lands.</attribute>
      </element>
      <element name="recovery">The time to get one point back.
        <attribute name="health stamina mana" is="time">Of that.</attribute>
      </element>
      <element name="rest_speed" integer="1 1000">How many times faster that is at rest.</element>
      <element name="skill_step" integer="1 100000">The experience for a skill's first level. Each further one takes this much more.</element>
      <element name="sounds" with="party_cues monster_cues item_cues spell_cues fixture_cues">Gives sounds to cues, for every definition that gives none of its own.</element>
    </element>
  </set>

  <format name="database" version="1" any_root="yes">
    Every `.xml` file in a mod's `databases/` is a database. [The guide](../databases.md) says how values are written, and how mods combine.
    <element name="database monsters items missiles spells magic conditions champions props fixtures themes sounds story game_rules mapping" with="definitions">
      The root may have any name. Editors know `database`, and the names that the game's own files use.
    </element>
  </format>
</descriptions>
