<descriptions>
  <type name="pixels" integer="8 1000000000" count="2" label="width and height in pixels"/>
  <type name="point" number="-1000 1000" count="2" label="x y"/>
  <type name="height" number="-100 100"/>
  <type name="width" number="0 200"/>
  <type name="widths" number="0 200" count="1 2"/>
  <type name="tally" integer="1 64"/>

  <set name="grain">Noise.
    <attribute name="size" number="0.05 1000" count="1 2" required="yes">Of its features: one number, or a width and a height.</attribute>
  </set>

  <set name="octaves" with="grain">Noise with finer noise on top.
    <attribute name="octaves" integer="1 6" default="4">How many layers of it.</attribute>
  </set>

  <set name="islands" with="octaves">Noise that is cut off at a shore.
    <attribute name="share" is="share" default="0.5">0.2 takes about a tenth of the area, 0.5 half, and 0.8 nine tenths.</attribute>
    <attribute name="soft" number="0.01 2" default="0.2">How soft the shores are.</attribute>
  </set>

  <set name="detail">What a material's detail does where it is strongest.
    <attribute name="height" is="height" default="0">Raises it.</attribute>
    <attribute name="shade" number="-1 1" default="0">Lightens it, or darkens it.</attribute>
    <attribute name="colour" also="color" is="colour">Tints it.</attribute>
    <attribute name="opacity" is="share" default="1">Of that colour.</attribute>
  </set>

  <set name="bond">Divides a layer into blocks. A layer has at most one.
    <attribute name="gap" is="width" default="0.5">The width of a joint.</attribute>
    <attribute name="skew corners" is="width" default="0">How far sides and corners are out of true.</attribute>
    <attribute name="jut tilt" is="width" default="0">How far a block stands out, and leans.</attribute>
    <attribute name="cracked" is="share" default="0">The chance of a crack.</attribute>
  </set>

  <set name="layer">A layer covers the whole picture, or one shape: a band, rect, arch, disc, line or polygon.
    <attribute name="material" is="name">Required, except to emboss and to cut.</attribute>
    <attribute name="band" number="-1000 1000" count="2">Top and bottom.</attribute>
    <attribute name="rect arch" number="-1000 1000" count="4">Left, top, right and bottom.</attribute>
    <attribute name="disc" not="circle" number="-1000 1000" count="3 4">x, y and a radius. A second radius makes an ellipse.</attribute>
    <attribute name="line" number="-1000 1000" count="4 128">Pairs of x and y.</attribute>
    <attribute name="polygon" number="-1000 1000" count="6 128">Pairs of x and y.</attribute>
    <attribute name="round" is="width" default="0">The radius of a rect's corners.</attribute>
    <attribute name="rise" is="width" default="half the width">The height of an arch's curve.</attribute>
    <attribute name="width" is="widths" default="1">Of a line, or one for each end.</attribute>
    <attribute name="smooth" not="curved" is="flag" default="no">Curves a line or a polygon.</attribute>
    <attribute name="height" is="height" default="0">Of its face.</attribute>
    <attribute name="slope" number="-10 10" count="2">The height gained for each unit of x and of y.</attribute>
    <attribute name="opacity" is="share" default="1">How much it covers what is below.</attribute>
    <attribute name="outline" is="width">Keeps only this much of the rim.</attribute>
    <attribute name="bevel" is="widths">The edge's width, and its drop if that differs.</attribute>
    <attribute name="profile" choice="round straight" default="round">Of the bevel.</attribute>
    <attribute name="fade" is="width" default="0">The width over which it thins out.</attribute>
    <attribute name="wobble ragged chips" is="widths">Noise that bends the shape, eats its outline, or flakes its face: a reach, and a size, which is 5 reaches by default.</attribute>
    <attribute name="seed" is="seed" default="0">Other noise for this layer alone.</attribute>
    <element name="patches" with="islands">Breaks the layer into islands.
      <attribute name="hollows" number="-2 2" default="0">Gathers them where the surface lies below `level`, or above it if negative.</attribute>
      <attribute name="level" is="height" default="0">That height.</attribute>
    </element>
    <element name="courses" with="bond">Rows of blocks.
      <attribute name="rows blocks" is="tally" default="1">How many rows, and how many blocks in each.</attribute>
      <attribute name="uneven" is="share" default="0">How much their sizes differ.</attribute>
      <attribute name="split" is="share" default="0">The chance of two thin blocks.</attribute>
      <attribute name="upright" is="flag" default="no">For planks.</attribute>
    </element>
    <element name="flagstones" with="bond">Rectangles of several sizes.
      <attribute name="count" is="tally" required="yes">How many.</attribute>
    </element>
    <element name="cobbles" with="bond">Uneven stones.
      <attribute name="columns rows" is="tally" required="yes">How many.</attribute>
    </element>
    <element name="wedges" with="bond">Blocks round a point, as in an arch.
      <attribute name="centre" also="center" is="point" required="yes">That point.</attribute>
      <attribute name="count" integer="2 64" required="yes">How many.</attribute>
      <attribute name="from to" is="angle" default="a full turn">With 0 at the top.</attribute>
    </element>
  </set>

  <set name="layers">They go on in the order written.
    <element name="lay" with="layer" many="yes">Replaces what is below.</element>
    <element name="heap" with="layer" many="yes">Replaces what is below, where it is higher.</element>
    <element name="emboss" with="layer" many="yes">Adds its height, which may be negative.</element>
    <element name="paint" with="layer" many="yes">Covers the colour below.</element>
    <element name="stain" with="layer" many="yes">Multiplies the colour below.</element>
    <element name="cut" with="layer" many="yes">Makes a hole.</element>
    <element name="group" with="layers" many="yes">Places the layers inside it.
      <attribute name="motif" not="ref" is="name">Places that motif's layers too.</attribute>
      <attribute name="at" is="point" default="0 0">Moves them.</attribute>
      <attribute name="turn" is="angle" default="0">Clockwise.</attribute>
      <attribute name="scale" number="0.01 100" default="1">Of their size.</attribute>
      <attribute name="lift" is="height" default="0">Adds height.</attribute>
      <attribute name="mirror" is="flag" default="no">Adds a copy that is flipped about the group's x = 0.</attribute>
      <attribute name="repeat" not="copies" integer="1 100" default="1">How many copies there are.</attribute>
      <attribute name="step" is="point">Moves each copy from the last.</attribute>
      <attribute name="spin" is="angle" default="0">Turns each copy from the last.</attribute>
    </element>
  </set>

  <set name="stock">What is named once, above its first use.
    <element name="material" many="yes">What a layer is made of, with up to 12 details.
      <attribute name="name" is="name" required="yes">By which layers ask for it.</attribute>
      <attribute name="colour" also="color" is="colour" required="yes">Of its blocks.</attribute>
      <attribute name="second" is="colour">Each block takes a colour between the two.</attribute>
      <attribute name="vary" is="share" default="0">How much lighter or darker a block may be.</attribute>
      <attribute name="gloss" is="share" default="0">Adds a highlight.</attribute>
      <attribute name="luminous" is="share" default="0">How much of its colour shows in the dark. As a stain, it makes what is below glow.</attribute>
      <element name="bumps" with="detail octaves" many="yes">Rolling noise.</element>
      <element name="facets" with="detail grain" many="yes">Chisel marks.</element>
      <element name="spots" with="detail islands" many="yes">Islands.</element>
    </element>
    <element name="motif" with="layers" many="yes">Holds layers for groups to place.
      <attribute name="name" is="name" required="yes">By which groups ask for it.</attribute>
    </element>
  </set>

  <format name="surface" version="1">
    These recipes, in a mod's `gfx/models/`, are baked to walls, floors, doors, skies and flames. [The guide](../surfaces.md) has an example.
    <element name="surface" with="stock layers">A height field, with x to the right and y down. Heights grow towards the viewer, and angles are in degrees, clockwise.
      <attribute name="size" is="pixels" required="yes">Up to 2048 by 2048.</attribute>
      <attribute name="units" number="1 1000" default="100">Its width in the units of its layers.</attribute>
      <attribute name="tile" choice="no sideways all" default="no">The edges across which light wraps and variants agree.</attribute>
      <attribute name="seed" is="seed" default="0">Another number gives other stones.</attribute>
      <attribute name="library" is="name">The stem of a file beside it whose root is `&lt;library&gt;`.</attribute>
      <attribute name="jpeg" integer="1 100">A quality, at which each picture that has no hole is saved as `.jpg`.</attribute>
      <element name="light">Is baked in. Without it, colours come out flat.
        <attribute name="from" is="angle" default="0">Where the lamp is: 0 is the top of the picture.</attribute>
        <attribute name="elevation" number="10 90" default="45">Of the lamp, above the surface.</attribute>
        <attribute name="ambient" is="share" default="0.4">The share of light that comes from all round.</attribute>
        <attribute name="occlusion" number="0 4" default="1">How dark hollows are.</attribute>
        <attribute name="edges" is="share" default="0.3">How pale ridges are.</attribute>
        <attribute name="brightness" number="0 4" default="1">Multiplies the light.</attribute>
      </element>
      <element name="variant" with="layers" many="yes">Adds `NAME_variant.png`: the base's layers, and then its own, which fade out within 8% of the width from a tiled edge.
        <attribute name="name" is="name" pattern="[a-z0-9_]{1,40}" required="yes">Small letters, digits and underscores.</attribute>
        <attribute name="seed" is="seed" default="0">For other blocks and patches.</attribute>
      </element>
    </element>
    <element name="library" with="stock">What several surfaces share.</element>

    <element name="sky">The north, east, south and west faces of a box, from the horizon up to 45 degrees. It has up to 8 clouds and hills together.
      <attribute name="size" is="pixels" required="yes">8 times as wide as high, up to 8192 by 1024.</attribute>
      <attribute name="horizon zenith" is="colour" required="yes">Of the air, low and high.</attribute>
      <attribute name="seed" is="seed" default="0">For other stars, clouds and hills.</attribute>
      <element name="stars">Points of light.
        <attribute name="share" is="share" default="0.3">How many.</attribute>
        <attribute name="colour" also="color" is="colour" default="#ffffff">Of their light.</attribute>
      </element>
      <element name="moon">It lights the clouds.
        <attribute name="bearing" is="angle" default="0">From north.</attribute>
        <attribute name="elevation" number="0 45" default="15">In degrees.</attribute>
        <attribute name="radius" number="0.1 20" default="3">In degrees.</attribute>
        <attribute name="colour" also="color" is="colour" default="#ffffff">Of its face.</attribute>
        <attribute name="glow" is="colour" default="#000000">Of the air round it.</attribute>
      </element>
      <element name="clouds" many="yes">One bank. They go from high to low.
        <attribute name="colour" also="color" is="colour" required="yes">In shadow.</attribute>
        <attribute name="lit" is="colour" default="the same">Towards the moon.</attribute>
        <attribute name="share" is="share" default="0.5">Of the sky that they cover.</attribute>
        <attribute name="opacity" is="share" default="1">How much they hide.</attribute>
        <attribute name="size" number="0.1 10" default="1">Of their billows.</attribute>
        <attribute name="soft" number="0.01 1" default="0.22">How soft their edges are.</attribute>
      </element>
      <element name="hills" many="yes">One ridge. They go from far to near.
        <attribute name="colour" also="color" is="colour" required="yes">At their top.</attribute>
        <attribute name="mist" is="colour" default="the same">At their foot.</attribute>
        <attribute name="height" number="0.1 45" default="5">In degrees.</attribute>
        <attribute name="trees" number="0 10" default="0">The height of the trees on them, in degrees.</attribute>
        <attribute name="peaks" number="1 100" default="12">All the way round.</attribute>
      </element>
    </element>

    <element name="flame">Bakes to `NAME_1.png` and so on: a loop on black, to be added to the scene.
      <attribute name="size" is="pixels" required="yes">Up to 512 by 512.</attribute>
      <attribute name="frames" integer="1 32" default="12">In the loop.</attribute>
      <attribute name="base" number="0 512" count="2" default="fitted to the picture">Where the fire stands, in pixels.</attribute>
      <attribute name="extent" number="1 512" count="2" default="fitted to the picture">Its width and height, in pixels.</attribute>
      <attribute name="tongues" integer="1 12" default="5">How many.</attribute>
      <attribute name="sparks" integer="0 32" default="6">How many.</attribute>
      <attribute name="turbulence" number="0 2" default="1">How much it is torn.</attribute>
      <attribute name="halo" is="share" default="0.2">The glow round it.</attribute>
      <attribute name="tips body heart core" is="colour" default="red to white">From coolest to hottest.</attribute>
      <attribute name="seed" is="seed" default="0">For another fire.</attribute>
    </element>
  </format>
</descriptions>
