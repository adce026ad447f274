<!-- The default lens may get better. When it does, update these pictures and look at each. -->
<scenes mod="../mod">
  <scene name="rows-and-contact-shadows" map="ranks" size="320x180"/>
  <scene name="coloured-light-and-its-shadows" map="lit" size="320x180"/>
  <scene name="glow-in-the-dark" map="dark" size="320x180"/>
  <scene name="fine-art-is-filtered" map="sprites" x="5" y="2" size="320x180"/>
  <scene name="doors-and-grates-at-a-slant" map="side-gates" size="320x180"/>
  <scene name="open-sky" map="yard" size="320x180"/>
  <scene name="across-the-wrap-seam" map="seam" size="320x180"/>
  <scene name="stairs-down" map="mechanisms" size="320x180"/>
  <scene name="pit-before-stairs-up" map="mechanisms" x="2" y="2" size="320x180"/>
  <scene name="fixtures-on-walls-and-floors" map="mechanisms" x="5" y="2" size="320x180"/>
  <scene name="portcullis-before-a-door" map="mechanisms" x="8" y="2" size="320x180"/>
</scenes>
