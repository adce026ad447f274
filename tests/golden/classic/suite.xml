<!-- These pictures are promised for every release. A change to one is a fault, not a reason to update it. -->
<scenes mod="../mod">
  <!-- Starting slots, seen from the south. -->
  <scene name="one-in-the-centre" map="slots" x="1" y="2" lens="classic"/>
  <scene name="two-facing-up" map="slots" x="5" y="2" lens="classic"/>
  <scene name="two-facing-down" map="slots" x="9" y="2" lens="classic"/>
  <scene name="two-facing-left" map="slots" x="13" y="2" lens="classic"/>
  <scene name="two-facing-right" map="slots" x="17" y="2" lens="classic"/>
  <scene name="three-facing-up" map="slots" x="21" y="2" lens="classic"/>
  <scene name="three-facing-down" map="slots" x="25" y="2" lens="classic"/>
  <scene name="three-facing-left" map="slots" x="29" y="2" lens="classic"/>
  <scene name="three-facing-right" map="slots" x="33" y="2" lens="classic"/>
  <scene name="four-far-row-first" map="slots" x="37" y="2" lens="classic"/>

  <!-- The three that face left, from the other sides. -->
  <scene name="three-from-the-west" map="slots" x="28" y="1" facing="east" lens="classic"/>
  <scene name="three-from-the-north" map="slots" x="29" y="0" facing="south" lens="classic"/>
  <scene name="three-from-the-east" map="slots" x="30" y="1" facing="west" lens="classic"/>

  <!-- Which image, and what stands in for a missing one. -->
  <scene name="back" map="images" x="1" y="0" facing="south" lens="classic"/>
  <scene name="side-facing-right" map="images" x="0" y="1" facing="east" lens="classic"/>
  <scene name="side-facing-left-is-mirrored" map="images" x="2" y="1" facing="west" lens="classic"/>
  <scene name="attack" map="images" lens="classic" pose="attack"/>
  <scene name="attack-from-the-side" map="images" x="0" y="1" facing="east" lens="classic" pose="attack"/>
  <scene name="no-attack-image" map="images" x="5" y="2" lens="classic" pose="attack"/>
  <scene name="no-side-image-facing-right" map="images" x="8" y="1" facing="east" lens="classic"/>
  <scene name="no-side-image-facing-left" map="images" x="10" y="1" facing="west" lens="classic"/>
  <scene name="no-back-image" map="images" x="13" y="0" facing="south" lens="classic"/>

  <!-- Size and place. -->
  <scene name="default-feet-and-density" map="sprites" lens="classic"/>
  <scene name="density-four" map="sprites" x="5" y="2" lens="classic"/>
  <scene name="feet-from-the-database" map="sprites" x="9" y="2" lens="classic"/>
  <scene name="near-and-far-rows" map="ranks" lens="classic"/>
  <scene name="centres-at-each-distance" map="centres" lens="classic"/>
  <scene name="both-screen-edges" map="edges" lens="classic"/>
  <scene name="two-cells-aside" map="outermost" lens="classic"/>
  <scene name="none-beside-behind-or-past-reach" map="out-of-reach" lens="classic"/>

  <!-- What hides what. -->
  <scene name="corners-hide-monsters" map="corners" lens="classic"/>
  <scene name="rock-hides-monsters" map="block" x="2" y="3" lens="classic"/>
  <scene name="rock-seen-from-aside" map="block" x="1" y="3" lens="classic"/>
  <scene name="wide-monster-in-a-corridor" map="narrow" lens="classic"/>
  <scene name="props-and-items" map="things" lens="classic"/>

  <!-- Masonry. -->
  <scene name="corridor-into-darkness" map="corridor" lens="classic"/>
  <scene name="wall-three-cells-ahead" map="corridor" x="0" y="3" lens="classic"/>
  <scene name="wall-just-ahead" map="corridor" x="0" y="0" lens="classic"/>
  <scene name="hall-to-its-far-wall" map="hall" lens="classic"/>
  <scene name="hall-along-a-wall" map="hall" x="0" y="4" lens="classic"/>
  <scene name="side-walls-of-the-outermost-cells" map="outer-rock" lens="classic"/>
  <scene name="pillars" map="pillars" lens="classic"/>
  <scene name="edge-walls" map="thin-walls" lens="classic"/>
  <scene name="edge-walls-from-behind" map="thin-walls" x="0" y="3" lens="classic"/>
  <scene name="door-shut" map="gates" lens="classic"/>
  <scene name="door-shut-just-ahead" map="gates" x="0" y="2" lens="classic"/>
  <scene name="door-open" map="gates" x="2" y="3" lens="classic"/>
  <scene name="door-open-just-ahead" map="gates" x="2" y="2" lens="classic"/>
  <scene name="grate-between-monsters" map="gates" x="4" y="3" lens="classic"/>
  <scene name="doors-and-grates-at-a-slant" map="side-gates" lens="classic"/>
  <scene name="own-pictures-and-drape" map="pictures" lens="classic"/>
  <scene name="own-pictures-facing-south" map="pictures" x="1" y="1" facing="south" lens="classic"/>
  <scene name="across-the-wrap-seam" map="seam" lens="classic"/>
  <scene name="one-monster-repeated-by-wrap" map="ring" lens="classic"/>
  <scene name="open-sky" map="yard" lens="classic"/>
  <scene name="open-sky-facing-east" map="yard" x="0" y="3" facing="east" lens="classic"/>
  <scene name="skylight" map="skylight" lens="classic"/>

  <!-- A glow is the one light that the classic lens adds. -->
  <scene name="glow" map="dark" x="2" y="8" lens="classic"/>
</scenes>
