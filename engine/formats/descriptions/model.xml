<descriptions>
  <type name="position" number="-1000 1000" count="3" label="x y z"/>
  <type name="turning" number="-360 360" count="3" label="degrees about x y z"/>
  <type name="length" number="0.01 1000"/>
  <type name="lengths" number="0.01 1000" count="1 3" label="one number or three, 0.01 to 1000"/>
  <type name="scaling" number="0.01 100" count="1 3" label="one number or three, 0.01 to 100"/>
  <type name="margin" number="0 100"/>
  <type name="points" is="text" label="up to 64 points, parted by commas"/>

  <set name="placement">What every shape and group has. `scale`, `turn` and `at` are applied in that order.
    <attribute name="at" not="position pos" is="position" default="0 0 0">Moves it.</attribute>
    <attribute name="turn" not="rotate rotation" is="turning" default="0 0 0">About z, then x, then y. Positive x dips the nose, y swings it to +x, and z lifts +x.</attribute>
    <attribute name="scale" is="scaling" default="1">Of its size.</attribute>
    <attribute name="pivot" is="position" default="0 0 0">The point that `scale` and `turn` leave in place.</attribute>
    <attribute name="material" not="colour color" is="name" default="the group's, or else grey">What it is made of.</attribute>
    <attribute name="mirror" is="flag" default="no">Adds a reflection across the x = 0 of its group.</attribute>
    <attribute name="copies" not="count repeat" integer="1 500" default="1">How many there are.</attribute>
    <attribute name="step" is="position">Moves each copy from the last.</attribute>
    <attribute name="spin" is="turning">Turns each copy from the last, about the group's origin.</attribute>
    <attribute name="grow" is="scaling" default="1">Scales each copy from the last, about the group's origin.</attribute>
    <attribute name="scatter" number="0 100" count="1 3" default="0">The most that chance moves a copy: one number or three.</attribute>
    <attribute name="tumble" number="0 180" count="1 3" default="0">The most that chance turns it: one number or three.</attribute>
    <attribute name="vary" number="0 0.9" default="0">The greatest share by which chance changes its size.</attribute>
    <attribute name="seed" is="seed" default="0">Draws those chances again.</attribute>
    <attribute name="lumps" number="0.01 100" count="2 4">Pushes the surface in and out with noise: a height, then one size or three.</attribute>
    <attribute name="hidden" is="flag" default="no">Leaves it out, unless a pose says otherwise.</attribute>
  </set>

  <set name="part" with="placement">A shape or a group.
    <attribute name="name" is="name">By which poses change it. Several parts may share one.</attribute>
  </set>

  <set name="grouping" with="part parts">Several parts as one.
    <attribute name="blend" is="margin" default="0">Melts its parts together over this many units. It also softens the edge of a cut, a keep or a paint.</attribute>
  </set>

  <set name="curve">A line through points.
    <attribute name="curved" not="smooth" is="flag" default="no">Draws a smooth curve through the points.</attribute>
  </set>

  <set name="rounding">Edges that aren't sharp.
    <attribute name="round" is="margin" default="0">The radius of the edges. It swells the outline of a lathe or a plate by as much.</attribute>
  </set>

  <set name="parts">A cell is 100 units wide and a wall is 70 high. y is up, and the model faces +z.
    <element name="ball" not="sphere ellipsoid" with="part" many="yes">A ball, or an egg.
      <attribute name="radius" not="size r" is="lengths" required="yes">For x, y and z.</attribute>
    </element>
    <element name="box" not="cube" with="rounding part" many="yes">Centred on the origin.
      <attribute name="size" is="lengths" required="yes">From side to side.</attribute>
    </element>
    <element name="cylinder" not="cone" with="rounding part" many="yes">Stands on the origin.
      <attribute name="radius height" is="length" required="yes">Of its foot, and up to its top.</attribute>
      <attribute name="top" number="0 1000" default="the radius">The upper radius.</attribute>
      <attribute name="sides" integer="3 64">Gives flat faces.</attribute>
    </element>
    <element name="ring" not="torus" with="part" many="yes">Lies flat.
      <attribute name="radius thickness" is="length" required="yes">Of the ring, and of its wire.</attribute>
      <attribute name="straight" is="margin" default="0">Draws it out along z into a link.</attribute>
    </element>
    <element name="limb" not="capsule" with="curve part" many="yes">Spheres that are joined by cones.
      <attribute name="points" is="points" required="yes">Each is `x y z radius`.</attribute>
    </element>
    <element name="lathe" with="curve rounding part" many="yes">An outline that is spun about the y axis.
      <attribute name="points" is="points" required="yes">Each is `radius y`.</attribute>
      <attribute name="sides" integer="3 64">Gives flat faces.</attribute>
    </element>
    <element name="plate" with="curve rounding part" many="yes">A polygon.
      <attribute name="points" is="points" required="yes">Each is `x y`.</attribute>
      <attribute name="thickness" is="length" required="yes">Along z.</attribute>
    </element>
    <element name="group" with="grouping" many="yes">Places its parts as one.</element>
    <element name="cut" with="grouping" many="yes">Removes its parts from those before it in its group. With a `material`, it lines the hollow.</element>
    <element name="keep" with="grouping" many="yes">Removes everything outside its parts from those before it.</element>
    <element name="paint" with="grouping" many="yes">Gives its `material`, which it needs, to the surfaces before it that lie within its parts.</element>
    <element name="segments" with="grouping" many="yes">Repeats its parts along a line. What lies from z = 0 to 10 fills each stretch.
      <attribute name="points" is="points" required="yes">Each is `x y z scale`.</attribute>
    </element>
    <element name="use" with="part" many="yes">A copy of a definition.
      <attribute name="shape" not="ref" is="name" required="yes">The name of a `&lt;define&gt;`.</attribute>
    </element>
  </set>

  <set name="finish">How a surface answers light.
    <attribute name="gloss metal" is="share">From dull to shining, and from paint to metal.</attribute>
    <attribute name="glow" is="colour">Its own light, which shows in the dark.</attribute>
  </set>

  <set name="coats">Materials, which parts name.
    <element name="material" with="finish" many="yes">A plain coat, and up to 12 details that are laid over it in order.
      <attribute name="name" is="name" required="yes">By which parts ask for it.</attribute>
      <attribute name="colour" also="color" is="colour" required="yes">Of the coat.</attribute>
      <attribute name="clear" is="margin" default="0">How many units light gets inside, to show the opaque parts there.</attribute>
      <element name="mottle spots veins cracks warts edges grime dust belly" with="finish" many="yes">Covers soft clouds, hard-edged patches, wandering lines, a broken net, round dots, ridges, hollows, what faces up, or what faces down. It changes only what it gives.
        <attribute name="colour" also="color" is="colour">Of what it covers.</attribute>
        <attribute name="size" number="0.05 1000" count="1 3" default="1">Of its pattern: one number or three.</attribute>
        <attribute name="share" is="share" default="0.5">How much it covers.</attribute>
        <attribute name="opacity" is="share" default="1">How strongly.</attribute>
        <attribute name="height" number="-10 10" default="0">Its relief, which shades but doesn't change the outline.</attribute>
      </element>
    </element>
  </set>

  <set name="changes">How a picture differs from the model at rest.
    <element name="change" with="placement" open="attributes" many="yes">Replaces the attributes that it gives, which may be any that the part has.
      <attribute name="part" not="name ref" is="name" required="yes">Every part with this name is changed.</attribute>
    </element>
  </set>

  <format name="model" version="1">
    A shape model, in a mod's `gfx/models/`, is baked to the sprites of a monster, an item, a missile or a prop. [The guide](../models.md) has an example.
    <element name="model" with="coats parts">One thing, seen from several sides.
      <attribute name="views" is="text" pattern="none|((front|side|back)[ ,]*)+" default="front side back">Which to bake, or `none`.</attribute>
      <attribute name="library" is="name">The stem of a file beside it whose root is `&lt;materials&gt;`. The model's own materials win.</attribute>
      <attribute name="density" integer="1 16" default="6">Image pixels to a classic pixel, of which 143 make a cell.</attribute>
      <attribute name="feet" integer="-200 200" default="9">Classic pixels from the image's bottom edge up to the origin. Negative for what hangs in the air.</attribute>
      <attribute name="colour_step" also="color_step" integer="1 16" default="1">Rounds the red, green and blue of its sprites to multiples of this, which makes their files smaller.</attribute>
      <attribute name="pitch" number="-89 89" default="14">Degrees that the camera looks down.</attribute>
      <element name="define" with="grouping" many="yes">A group that shows only where it is used. It needs a `name`, and may use those above it.</element>
      <element name="pose" with="changes" many="yes">One more picture, from the front, or one from each of some views.
        <attribute name="name" is="name" pattern="[a-z0-9\-]{1,32}" required="yes">Ends the picture's name: small letters, digits and hyphens.</attribute>
        <attribute name="extends" is="text">Poses above it, parted by spaces, whose changes are made first, in that order.</attribute>
        <attribute name="views" is="text" pattern="none|((front|side|back)[ ,]*)+" default="one picture, from the front">Each bakes to `NAME_POSE_VIEW.png`. With `none` it serves only to be extended.</attribute>
        <attribute name="density" integer="1 16" default="the model's">Of its pictures.</attribute>
      </element>
      <element name="icon" with="changes">A pose that bakes to `NAME_icon.png`: seen level, with no floor, and scaled to fill a square.
        <attribute name="turn" is="turning" default="0 0 0">Turns the whole model, after the changes.</attribute>
        <attribute name="size" integer="16 1024" default="128">The side in pixels.</attribute>
      </element>
    </element>
    <element name="materials" with="coats">What several models share.</element>
  </format>
</descriptions>
