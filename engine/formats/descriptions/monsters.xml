<descriptions>
  <type name="whole" integer="-2147483648 2147483647" label="whole number"/>

  <set name="stats">A monster's numbers. A `&lt;param&gt;` that is named like one lets a level set it for each group.
    <element name="life" not="health hp hit_points hitpoints" integer="1 1000000" default="3">Of each member.</element>
    <element name="armour" also="armor" not="defence defense" integer="0 10000" default="0">A blow loses a roll from 0 to this.</element>
    <element name="evasion" not="dodge" integer="-100 100" default="0">Off the percent chance to hit its front.</element>
    <element name="shield" integer="0 100" default="0">Percent off all damage from the front.</element>
    <element name="experience" not="xp exp" integer="0 100000" default="10">Shared by those who take a member's life.</element>
    <element name="sight" not="vision" integer="0 16" default="6">Cells from which it sees a lit party. 0 is blind.</element>
    <element name="hearing" integer="0 200" default="100">Percent of the usual distance.</element>
    <element name="seeks_light" is="flag" default="no">It notices a torch on any side.</element>
    <element name="step_time" not="speed" is="time" default="1">To cross a cell.</element>
    <element name="turn_time" is="time" default="0.5">For a quarter turn.</element>
    <element name="strike_time" is="time" default="0.5">The wind-up, for which `&lt;img_attack&gt;` shows.</element>
    <element name="recover_time" is="time" default="0.75">After a blow, for which it can't turn, step or part.</element>
    <element name="rest_time" not="cooldown" is="time" default="1.5">From a blow to the next wind-up, on average.</element>
    <element name="memory" is="time" default="6">How long it follows a party that it has lost, searches for it, or flees.</element>
    <element name="call" integer="0 16" default="0">Cells that its cry for help carries.</element>
    <element name="opens_doors" is="flag" default="no">Those that work by hand and aren't locked.</element>
    <element name="turns_and_strikes" is="flag" default="no">In one move, at its flank. It also parts there.</element>
    <element name="flies" not="flying" is="flag" default="no">Over pits and plates. It is drawn aloft.</element>
  </set>

  <set name="circumstances">When an attack is used, or a rule holds. All that are given must hold.
    <attribute name="life_below" not="health_below hp_below" integer="1 100">The group has less than this percent of the life that it began with.</attribute>
    <attribute name="life_above" not="health_above hp_above" integer="0 99">It has more.</attribute>
    <attribute name="party_within" not="within distance near" integer="1 32">The party is at most this many steps off, walls aside.</attribute>
    <attribute name="party_beyond" not="beyond far" integer="0 32">It is further off.</attribute>
    <attribute name="in_light" not="light lit" is="flag">It is next to the party's torch or a lit cresset, or in the nearer half of a level's light.</attribute>
    <attribute name="in_firelight" not="by_fire firelight" is="flag">A lit cresset is in view within three steps of it.</attribute>
    <attribute name="seen" not="visible" is="flag">It is in the party's view.</attribute>
    <attribute name="hurt" not="wounded" is="flag">It has ever been wounded.</attribute>
    <attribute name="alone" is="flag">No other group is in view within two steps.</attribute>
    <attribute name="param" is="name">A `&lt;param&gt;` to test, with `is`, or with `at_least` and `at_most`.</attribute>
    <attribute name="is" not="equals value" is="text">The param has this value.</attribute>
    <attribute name="at_least at_most" is="whole">The param's bounds.</attribute>
  </set>

  <set name="entry">Of a list of up to 16, which a patch or a monster with `extends` adds to.
    <attribute name="name" is="name">By which a patch changes or removes it.</attribute>
  </set>

  <set name="creature" with="resistances">What a monster is and does, besides its stats.
    <element name="about" not="description" is="text">Its page in the bestiary.</element>
    <element name="tint" not="colour color" is="colour" default="#ffffff">Multiplies the art's colours, so it can only darken them.</element>
    <element name="size" not="scale" number="0.1 4" default="1">Multiplies the art's width and height.</element>
    <element name="walk" not="img_walk animation">The frames that show while it steps. `#` in an image stands for the frame's number, from 1. A new `&lt;img_front&gt;`, `&lt;img_side&gt;` or `&lt;img_back&gt;` takes them away, and so does a `&lt;walk&gt;` with no image.
      <attribute name="front side back" is="image" default="it stands still, from there">Its stride from that side.</attribute>
      <attribute name="frames" integer="1 16" default="2">After each of one or two frames comes the standing image. More are a whole cycle.</attribute>
      <attribute name="density" number="0.25 64" default="the sprite's">Of these images. They share the sprite's `feet`.</attribute>
    </element>
    <element name="attack" not="damage weapon" with="entry blow circumstances" many="yes">Each wind-up picks one of those that would land. A monster with none has one blow of 1-3.
      <attribute name="range" choice="melee reach sweep" default="melee">The cell ahead; the same past an ally; or the cells to its sides too.</attribute>
      <attribute name="missile" not="projectile" is="name">Sends a `missile` down a straight line, in place of a blow.</attribute>
      <attribute name="spell" not="cast" is="name">Casts a `spell`, in place of a blow. It costs no mana.</attribute>
      <attribute name="weight" not="chance" integer="1 1000" default="1">Its share of the choices.</attribute>
      <attribute name="wind_up" is="time" default="its strike_time">An attack with a longer one than that is never a parting blow.</attribute>
      <attribute name="recovery" is="time" default="its recover_time">For which it is then off its guard.</attribute>
      <attribute name="every" not="cooldown" is="time">The least time between two uses by one group.</attribute>
      <attribute name="wind_up_sound strike_sound" is="name" default="the monster's">A `sound`, or `none`.</attribute>
    </element>
    <element name="when" not="rule behaviour behavior if on ai" with="entry circumstances" many="yes">A rule: when this, do that. New rules go ahead of those that it inherits.
      <attribute name="do" not="action then" choice="fight back_away flank freeze douse harden flee say heal cast steal summon become split">A new rule needs it. The first six are manners, which last; the others are deeds.</attribute>
      <attribute name="event" not="on trigger" choice="alert wounded blow_lands theft death">A deed is done each time that this happens.</attribute>
      <attribute name="hunting" is="flag" default="yes, but with an event, freeze, douse or harden">It hunts the party, or flees from it.</attribute>
      <attribute name="every" not="cooldown" is="time" default="once, with no event">The least time from one doing of a deed to the next.</attribute>
      <attribute name="times" integer="1 100" default="no limit; 4 for summon">The most that one group does a deed.</attribute>
      <attribute name="chance" integer="1 100" default="100">Percent, for a deed.</attribute>
      <attribute name="sound" is="name">The `sound` of a deed.</attribute>
      <attribute name="text" not="message" is="text">For `say`.</attribute>
      <attribute name="amount" is="amount">For `heal`: the life that each member gains.</attribute>
      <attribute name="spell" is="name">For `cast`.</attribute>
      <attribute name="monster" is="name">For `summon`.</attribute>
      <attribute name="into" is="name" default="smaller copies, for split">The `monster` for `become` or `split`.</attribute>
      <attribute name="count" integer="1 4" default="1 for summon, 2 for split">The size of the new group.</attribute>
      <attribute name="generations" integer="1 4" default="1">How many times over smaller copies split.</attribute>
    </element>
    <element name="loot" not="drop drops item" with="entry" many="yes">Is rolled for each member that dies, and joins the group's stack.
      <attribute name="item" not="ref" is="name">An `item`. A new one needs this, or some `&lt;choice&gt;`.</attribute>
      <attribute name="count" not="amount quantity" is="amount" default="1">Up to 99.</attribute>
      <attribute name="chance" integer="1 100" default="100">Percent that it gives anything.</attribute>
      <element name="choice" not="item" many="yes">One of up to 64, of which one is picked.
        <attribute name="item" not="ref name" is="name" required="yes">An `item`.</attribute>
        <attribute name="count" not="amount quantity" is="amount" default="1">Up to 99.</attribute>
        <attribute name="weight" not="chance" integer="1 1000" default="1">Its share of the choices.</attribute>
      </element>
    </element>
    <element name="remove" many="yes">Takes something out of the lists that it has so far.
      <attribute name="attack rule loot" is="name">Its `name`, or `all`.</attribute>
    </element>
    <element name="sounds" with="monster_cues">Gives sounds to cues.</element>
    <element name="param" is="name" many="yes">Names something that a level may set on a group.
      <attribute name="type" choice="int enum bool stack" required="yes">`stack` needs no name.</attribute>
      <attribute name="values" is="text">An enum's choices, parted by semicolons.</attribute>
    </element>
  </set>
</descriptions>
