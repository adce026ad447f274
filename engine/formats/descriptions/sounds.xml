<descriptions>
  <type name="cue" is="text" label="sound"/>
  <type name="sweep" number="1 16000" count="1 16" label="sweep"/>
  <type name="wobble" number="0 200" count="2" label="a rate to 200, and a depth to 1"/>

  <set name="voice">A source goes through filters and then an envelope. Times are in seconds. A sweep is 1 to 16 frequencies, from 1 to 16000 hertz, at even steps through the voice's time.
    <attribute name="at" number="0 30" default="0">When it starts.</attribute>
    <attribute name="time" number="0.002 30" default="0.2">How long it lasts.</attribute>
    <attribute name="gain" not="volume" number="0 10" default="1">Its loudness beside the other voices.</attribute>
    <attribute name="low_pass high_pass band_pass" is="sweep">Filters.</attribute>
    <attribute name="resonance" number="0.3 50" default="0.7">Their Q: the higher, the more they whistle.</attribute>
    <attribute name="formants" number="20 16000" count="1 4">Pitches at which a throat or a box rings; "ah" is `700 1200 2500`.</attribute>
    <attribute name="attack" number="0.0005 30" default="0.002">The time to fade in: never none, which would click.</attribute>
    <attribute name="fall" number="-60 120" default="40">Decibels lost from then to the end; 0 holds, and less swells.</attribute>
    <attribute name="release" number="0.0005 30" default="0.01">The time to fade out.</attribute>
    <attribute name="tremolo" is="wobble">Of its loudness.</attribute>
    <attribute name="grains" integer="1 200" default="1">How many times it sounds.</attribute>
    <attribute name="over" number="0 30">From the first grain's start to the last's. Required with grains.</attribute>
    <attribute name="scatter" is="share" default="0">How much the grains' timing and strength are left to chance.</attribute>
    <attribute name="detune" number="0 3" default="0">Octaves by which a grain's pitch and filters may be off.</attribute>
    <attribute name="fade" number="-60 60" default="0">Decibels lost from the first grain to the last.</attribute>
  </set>

  <set name="voices">A recipe has up to 16. Giving a file or any voice replaces the earlier file and all the earlier voices.
    <element name="tone" with="voice" many="yes">For throats, creaks and bubbles.
      <attribute name="pitch" is="sweep" required="yes">Of the wave.</attribute>
      <attribute name="wave" choice="sine triangle saw square" default="sine">Its shape.</attribute>
      <attribute name="vibrato" is="wobble">Of its pitch, in octaves.</attribute>
      <attribute name="rough" number="0 0.9" default="0">The share by which each cycle is off pitch.</attribute>
    </element>
    <element name="noise" with="voice" many="yes">For air, fire and thuds.
      <attribute name="colour" also="color" choice="white pink brown" default="white">Each is deeper than the last.</attribute>
    </element>
    <element name="strike" with="voice" many="yes">For metal, stone, wood and bone.
      <attribute name="pitch" number="1 16000" required="yes">In hertz.</attribute>
      <attribute name="modes" number="1 64" count="1 12" default="1">Multiples of the pitch; an iron bar has `1 2.76 5.4 8.9`.</attribute>
      <attribute name="damping" number="0 100" default="12">Decibels more that a mode falls for each octave above the pitch.</attribute>
    </element>
    <element name="crackle" with="voice" many="yes">For grit, sparks and splinters.
      <attribute name="rate" is="sweep" required="yes">Cracks a second.</attribute>
    </element>
  </set>

  <set name="monster_cues">When a monster is heard. Each cue names a `sound`, or is `none` for silence. One that is left out is taken from `&lt;game&gt;`.
    <attribute name="step" not="walk move" is="cue">Its group steps, unless the party is resting.</attribute>
    <attribute name="alert" is="cue">It starts to hunt, or calls for help.</attribute>
    <attribute name="wind_up strike" is="cue">Before its blow, and with it.</attribute>
    <attribute name="hit hurt" is="cue">Together when it is wounded: the blow's sound, and its own.</attribute>
    <attribute name="death" not="die" is="cue">A member dies.</attribute>
  </set>

  <set name="flight_cues">When a missile or a thrown item is heard. An item's cues win over its missile's.
    <attribute name="launch land" is="cue">Its flight starts, and ends.</attribute>
  </set>

  <set name="item_cues" with="flight_cues">When an item is heard.
    <attribute name="attack" is="cue">A champion attacks with it. The game's is also for fists.</attribute>
    <attribute name="take drop equip" is="cue">It is picked up, put down, or put in a pocket.</attribute>
    <attribute name="use" is="cue">It is eaten, drunk or otherwise used up.</attribute>
  </set>

  <set name="spell_cues">When a spell is heard.
    <attribute name="cast" is="cue">It is cast.</attribute>
  </set>

  <set name="fixture_cues">When a mechanism is heard.
    <attribute name="door_open door_close" is="cue">A door moves.</attribute>
    <attribute name="portcullis_open portcullis_close" is="cue">The same for a door that can be seen through.</attribute>
    <attribute name="secret_door" is="cue">Either way.</attribute>
    <attribute name="door_hit door_break unlock" is="cue">A door is struck, or gives way; a key turns.</attribute>
    <attribute name="lever chest pit" is="cue">Either way.</attribute>
    <attribute name="button plate_down plate_up launcher" is="cue">It works.</attribute>
    <attribute name="kindle douse" is="cue">A cresset is lit, or put out.</attribute>
  </set>

  <set name="party_cues">What only `&lt;game&gt;` gives sounds to.
    <attribute name="party_step hooded_step turn bump fall stairs teleport rest" is="cue">The party moves or rests.</attribute>
    <attribute name="hood unhood torch_out torch_renewed" is="cue">Its torch changes.</attribute>
    <attribute name="miss" is="cue">Anyone dodges.</attribute>
    <attribute name="champion_hurt champion_suffers" is="cue">From a blow, and from a condition or a fall.</attribute>
    <attribute name="champion_death revive skill" is="cue">A champion falls, rises, or gains a level.</attribute>
    <attribute name="fizzle learn" is="cue">Runes make no spell, or a new one.</attribute>
    <attribute name="secret defeat victory" is="cue">A secret is found, or the game ends.</attribute>
    <attribute name="refusal" is="cue">The player asks for what can't be done.</attribute>
    <attribute name="focus press page" is="cue">On a page: the focus moves; a button is pressed or a value changed; the page opens or closes.</attribute>
  </set>
</descriptions>
