<descriptions>
  <type name="boon" integer="-10000 10000"/>

  <set name="effect">What every effect may have.
    <attribute name="chance" integer="1 100" default="100">Percent.</attribute>
    <attribute name="on" not="target" choice="self weakest party ahead" default="self">In a spell or a `&lt;use&gt;`, whom it is for: its user, the worst hurt champion, all of them, or the next cell.</attribute>
  </set>

  <set name="effects">Blows, items, spells and conditions are all made of these, up to 32 in a list. A patch replaces a list whole.
    <element name="harm" not="damage hurt" with="effect" many="yes">Does damage.
      <attribute name="amount" not="damage" is="amount" required="yes">How much.</attribute>
      <attribute name="type" is="name">A `damage_type`.</attribute>
    </element>
    <element name="restore" not="heal" with="effect" many="yes">Gives something back.
      <attribute name="amount" is="amount" required="yes">How much.</attribute>
      <attribute name="pool" choice="health stamina mana" default="health">Of what.</attribute>
    </element>
    <element name="afflict" not="condition inflict" with="effect" many="yes">Begins a condition, or prolongs it.
      <attribute name="condition" not="ref name" is="name" required="yes">A `condition`.</attribute>
      <attribute name="time" not="duration seconds" is="time" required="yes">For how long.</attribute>
    </element>
    <element name="cure" with="effect" many="yes">Ends a condition.
      <attribute name="condition" not="ref name" is="name" required="yes">A `condition`.</attribute>
    </element>
    <element name="launch" with="effect" many="yes">Sends a missile ahead. Only in a spell or an item's `&lt;use&gt;`.
      <attribute name="missile" not="ref name" is="name" required="yes">A `missile`.</attribute>
    </element>
    <element name="fuel" with="effect" many="yes">Feeds the party's torch.
      <attribute name="time" is="time" required="yes">For how long it then burns more.</attribute>
    </element>
    <element name="kindle douse" with="effect" many="yes">Lights the cressets of the cell, or puts them out.</element>
    <element name="teach" with="effect" many="yes">Adds a spell to the spellbook.
      <attribute name="spell" not="ref name" is="name" required="yes">A `spell`.</attribute>
    </element>
  </set>

  <set name="blow" with="effects">What a claw, a weapon or a missile does as it lands. Effects inside it go to whoever it hits.
    <attribute name="damage" not="dmg amount power" is="amount" default="1-3">Before armour and resistance.</attribute>
    <attribute name="type" is="name">A `damage_type`.</attribute>
    <attribute name="accuracy" integer="-100 100" default="0">Added to the percent chance to hit.</attribute>
  </set>

  <set name="weaponry" with="blow">How a champion strikes with something.
    <attribute name="range" choice="melee reach thrown shot" default="melee">`reach` strikes past an ally.</attribute>
    <attribute name="ammunition" not="ammo" is="name">The `item` that it sends, from any of its champion's pockets. Required for `shot`.</attribute>
    <attribute name="cooldown" is="time" default="1.5">Until that hand is ready again.</attribute>
    <attribute name="stamina" integer="0 1000" default="2">That a blow costs.</attribute>
    <attribute name="skill" is="name">The `skill` that it uses and trains.</attribute>
  </set>

  <set name="resistances">Against each type of damage. A patch changes only the types that it names.
    <element name="resists" not="resist resistance weakness immune" many="yes">Takes a share off damage of one type.
      <attribute name="type" is="name" required="yes">A `damage_type`.</attribute>
      <attribute name="percent" not="amount value" integer="-400 100" required="yes">100 is immune, and below 0 is a weakness.</attribute>
    </element>
  </set>

  <set name="traits">Numbers that are added to a champion's own.
    <attribute name="health stamina mana" is="boon" default="0">The most of each.</attribute>
    <attribute name="strength dexterity wits" is="boon" default="0">For melee and load, for missiles and dodging, and for spells.</attribute>
    <attribute name="accuracy evasion" is="boon" default="0">Percent, to hit and not to be hit.</attribute>
    <attribute name="armour" also="armor" is="boon" default="0">A blow loses a roll from 0 to this.</attribute>
    <attribute name="speed" is="boon" default="0">Percent faster.</attribute>
    <attribute name="stealth" is="boon" default="0">Cells less that the party's steps are heard.</attribute>
  </set>

  <set name="benefits" with="resistances">What a worn item or a condition does for its bearer.
    <element name="boons" not="bonus" with="traits">Changes to traits.</element>
  </set>
</descriptions>
