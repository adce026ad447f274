<!-- What is found only in the Grotto. -->
<story format="1">
  <!-- A weeper that has stopped for good. It has the monster's own pictures, so that the two can't be told apart. -->
  <prop name="mourner">
    <img_front>../monsters/weeper_front.png</img_front>
    <img_side>../monsters/weeper_side.png</img_side>
    <img_back>../monsters/weeper_back.png</img_back>
    <sprite density="5" feet="9" shadow="0.8"/>
    <blocks>yes</blocks>
  </prop>

  <!-- With only a front, it faces the party wherever that stands. -->
  <prop name="watcher">
    <img_front>../monsters/weeper_front.png</img_front>
    <sprite density="5" feet="9" shadow="0.8"/>
  </prop>

  <fixture name="rift" extends="grotto_pit"><shaft kerb="0"/></fixture>

  <fixture name="watcher">
    <title>Statue</title>
    <secret>true</secret>
    <prop off="watcher"/>
  </fixture>

  <fixture name="brittle_stalagmite">
    <title>Brittle stalagmite</title>
    <prop off="stalagmite"/>
  </fixture>

  <item name="runaways_first_page" extends="note">
    <title>Runaway’s First Page</title>
    <about>“They drew my name, so I ran. There are others here who did. They stand very still, and I think they are shy.”</about>
  </item>

  <item name="runaways_second_page" extends="note">
    <title>Runaway’s Second Page</title>
    <about>“When one runs, they draw again. Ansa learned that it was her brother. She covered her face. That was in May.”</about>
  </item>

  <item name="runaways_last_page" extends="note">
    <title>Runaway’s Last Page</title>
    <about>“I asked who went instead of me. It starts at the feet, and doesn’t hurt. Only please don’t look at me.”</about>
  </item>

  <item name="searchers_report" extends="note">
    <title>Searcher’s Report</title>
    <about>“No runaways found, only statues. Counted nineteen on the way in. Counted twenty on the way out, and we are one short.”</about>
  </item>

  <item name="lamplighters_note" extends="note">
    <title>Lamplighter’s Note</title>
    <about>“My things are beside the one fire that nobody would dare put out, down by the mere.”</about>
  </item>
</story>
