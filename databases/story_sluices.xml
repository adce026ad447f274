<!-- What is found only in the Sluices. -->
<story format="1">
  <!-- The cistern's brick under a night sky, with the timber and iron of the works. -->
  <theme name="sluices" extends="cistern">
    <ambient>#1a1c36</ambient>
    <wall name="beam" image="crypt/beam.png"/>
    <wall name="banner" image="crypt/wall_banner.png"/>
    <wall name="soot" image="crypt/wall_soot.png"/>
    <wall name="ashlar" image="crypt/wall.png"/>
    <wall name="gears" image="forge/wall_gears.jpg"/>
    <wall name="plated" image="forge/wall_plated.jpg"/>
    <floor name="flags" image="crypt/floor.png"/>
    <floor name="seal" image="crypt/floor_seal.png"/>
    <floor name="plates" image="forge/floor_plates.jpg"/>
    <ceiling name="slabs" image="crypt/ceiling.png"/>
  </theme>

  <fixture name="sluices_stairs" extends="cistern_stairs"/>
  <fixture name="sluices_stairs_up" extends="cistern_stairs_up"/>

  <!-- A pit that is open while the water is in. -->
  <fixture name="deep_water">
    <title>Deep water</title>
    <floor off="../themes/cistern/floor_drain.jpg" on="../themes/cistern/water.jpg"/>
  </fixture>

  <fixture name="race_water" extends="deep_water"><floor off="../themes/cistern/floor_puddle.jpg"/></fixture>
  <fixture name="fish_basin" extends="deep_water"><floor off="../themes/cistern/floor_mosaic.jpg"/></fixture>
  <fixture name="sheet_basin" extends="deep_water"><floor off="../themes/forge/floor_plates.jpg"/></fixture>

  <fixture name="iron_gate" extends="portcullis"><title>Iron gate</title></fixture>

  <fixture name="brass_gate" extends="portcullis">
    <title>Brass gate</title>
    <leaf image="../themes/forge/grate.png" see_through="yes"/>
  </fixture>

  <fixture name="copper_gate" extends="portcullis">
    <title>Copper gate</title>
    <leaf image="../themes/cistern/grate.png" see_through="yes"/>
  </fixture>

  <fixture name="wardens_gate" extends="door">
    <title>The Warden’s gate</title>
    <leaf image="../themes/forge/door.jpg"/>
  </fixture>

  <fixture name="iron_winch" extends="lever"><title>Iron winch</title></fixture>
  <fixture name="brass_winch" extends="lever"><title>Brass winch</title></fixture>
  <fixture name="copper_winch" extends="lever"><title>Copper winch</title></fixture>

  <prop name="amber_lamp" extends="cage_lamp">
    <light colour="#ff9838" radius="4" strength="2.8" flicker="0.08" height="0.48"/>
  </prop>

  <item name="lock_keepers_log" extends="note">
    <title>Lock-Keeper’s Log</title>
    <about>“The Warden came down with six novices and a child, and had me open every sluice. I asked until when. She said until.”</about>
  </item>

  <item name="spared_letter" extends="note">
    <title>Unsigned Letter</title>
    <about>“Mother, I am alive, and you must not say so. We eat our fish raw. None of us can bear to look at a fire.”</about>
  </item>

  <item name="childs_drawing" extends="note">
    <title>Child’s Drawing</title>
    <about>A tall woman with a stick, and two gold fish. “Me and the Warden. When men come I go in BEHIND THE FISH.”</about>
  </item>

  <item name="childs_lot" extends="note">
    <title>The Lot</title>
    <about>A slip from the spring drawing: “Wren, aged nine.” On the back: “Gone down river in the eel boat. Safe.”</about>
  </item>

  <item name="wardens_testament" extends="note">
    <title>Warden’s Testament</title>
    <about>“Fed, the fires lull it. Unfed, all four will bind it, and it will wake, and it can be killed. I never dared.”</about>
  </item>
</story>
