<!--
  The files in this folder describe every format once. The loaders take their checks from them, and "cresset formats"
  writes the schemas and reference pages in docs/formats. A field that isn't described can't be read.

    <format name version any_root>  a kind of file; each <element> in it may be the root
    <set name>                      fields that several elements share
    <type name label>               a kind of value
    <attribute name>, <element name>  a field, with what it means as its text, and its own fields inside

  A field's "name" may be several, which are alike. Its other attributes:

    is="TYPE"         text, flag, colour, direction, or a <type>; an element with no type holds no text
    integer, number   "LOW HIGH"; count="3" or count="1 3" makes it a list
    choice            the words that it may be
    pattern           what a schema checks text against
    default           for people to read: the reader holds the value itself
    required, many    "yes" if it must be there, and if an element may be repeated
    with              the sets whose fields it has too
    also, not         another spelling; and the words that get a "did you mean"
    open              "attributes" or "all", where its reader checks what is not described
-->
<descriptions>
  <type name="name" is="text" label="name"/>
  <type name="image" is="text" label="image"/>
  <type name="time" number="0 3600" label="time"/>
  <type name="amount" is="text" pattern="[0-9]+( ?- ?[0-9]+)?" label="amount"/>
  <type name="share" number="0 1"/>
  <type name="angle" number="-360 360"/>
  <type name="seed" integer="0 1000000"/>
  <type name="coordinate" integer="0 1023"/>

  <set name="lamp">A light. Lengths are in cells, and a wall is 0.7 high.
    <attribute name="colour" also="color" is="colour" default="#ffffff">Of the light.</attribute>
    <attribute name="radius" not="range" number="0.25 32" default="4">Where it has died away.</attribute>
    <attribute name="strength" not="brightness intensity" number="0 16" default="1">1 shows a surface beside it in about its own colours.</attribute>
    <attribute name="flicker" is="share" default="0">The share of its strength that comes and goes.</attribute>
    <attribute name="height" number="0 0.7" default="0.45">Above the floor.</attribute>
  </set>

  <set name="item_reference">Some of one kind of item.
    <attribute name="ref" not="name id item type" is="name" required="yes">An `item` in the databases.</attribute>
    <attribute name="count" not="amount quantity number" integer="1 999" default="1">Above 1 only for an item that stacks.</attribute>
  </set>

  <set name="definition">Every definition has a name, once in a mod. One with a name that an earlier mod has used changes only what it gives.
    <attribute name="name" not="id" is="name" required="yes">What levels and other definitions call it.</attribute>
    <attribute name="extends" not="base parent inherits from" is="name">Starts from another definition of this kind, as all mods leave it.</attribute>
    <attribute name="remove" not="delete" is="flag" default="no">Takes an earlier mod's definition out of the game. Others may still extend it.</attribute>
  </set>

  <set name="art">The images of a monster, an item, a missile or a prop. They are under `gfx/3DView/monsters`, `items`, `missiles` or `props`. An empty element takes an image away.
    <element name="img_front" not="image img picture front" is="image">Facing the viewer. A new definition needs it, and giving it resets the other images, `&lt;sprite&gt;` and a monster's `&lt;walk&gt;`.</element>
    <element name="img_side" not="img_left img_right side" is="image" default="the front, not mirrored">Facing the viewer's right, and mirrored for the left.</element>
    <element name="img_back" not="back" is="image" default="the front">Facing away.</element>
    <element name="img_attack" is="image" default="the front">Winding up to strike the viewer.</element>
    <element name="sprite">How the images stand in the world. A cell is 143 classic pixels wide, and a wall 100 high.
      <attribute name="density" number="0.25 64" default="1">Image pixels to a classic pixel. Baked art has 6.</attribute>
      <attribute name="feet" number="-200 200" default="9">Classic pixels from the image's bottom edge up to the floor.</attribute>
      <attribute name="shadow" number="0 2" default="1">The width of its shadow on the floor, over its own.</attribute>
    </element>
  </set>

  <set name="glow">What gives light.
    <element name="light" with="lamp">The light that it gives.
      <attribute name="remove" is="flag" default="no">Puts out the light of the definition that this one changes.</attribute>
    </element>
  </set>
</descriptions>
