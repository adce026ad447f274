<!-- What is found only in the Cistern. -->
<story format="1">
  <item name="shrine_key" extends="iron_key">
    <title>Shrine Key</title>
    <about>A bell is stamped on its bow.</about>
    <img_front>shrine_key_front.png</img_front>
    <icon>shrine_key_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.6"/>
  </item>

  <item name="wardens_coal" extends="ember_gem">
    <title>Living Coal</title>
    <about>It has lain in the wet for a year, and is still warm.</about>
    <img_front>wardens_coal_front.png</img_front>
    <icon>wardens_coal_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.6"/>
  </item>

  <item name="keepers_note" extends="note">
    <title>Keeper’s Note</title>
    <about>“She forgets a noise in four breaths. She hates a spark more than any blade, and frost she hardly feels.”</about>
  </item>

  <item name="tally_of_years" extends="note">
    <title>Tally</title>
    <about>Forty names, one to a year, each struck through. The next is a child’s, and under it: “No.”</about>
  </item>
</story>
