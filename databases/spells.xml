<!-- Runes are numbered in this order. Times are in seconds. -->
<magic format="1">
  <rune name="kel"><title>Kel</title><meaning>Flame</meaning><strokes>729 486</strokes></rune>
  <rune name="isk"><title>Isk</title><meaning>Frost</meaning><strokes>28 19 37</strokes></rune>
  <rune name="var"><title>Var</title><meaning>Flight</meaning><strokes>82 426</strokes></rune>
  <rune name="ama"><title>Ama</title><meaning>Life</meaning><strokes>24862 58</strokes></rune>
  <rune name="tor"><title>Tor</title><meaning>Ward</meaning><strokes>136841</strokes></rune>
  <rune name="nul"><title>Nul</title><meaning>Shade</meaning><strokes>3179 45</strokes></rune>

  <spell name="spark">
    <title>Spark</title>
    <about>A cheap, quick dart of lightning.</about>
    <runes>var var</runes>
    <mana>3</mana>
    <cooldown>1.8</cooldown>
    <skill>sorcery</skill>
    <effects><launch missile="spark"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="fire_bolt">
    <title>Fire Bolt</title>
    <about>The lamplighters’ answer to a cresset that no torch can reach.</about>
    <runes>kel var</runes>
    <mana>9</mana>
    <cooldown>2.6</cooldown>
    <skill>sorcery</skill>
    <level>1</level>
    <effects><launch missile="fire_bolt"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="frost_shard">
    <title>Frost Shard</title>
    <about>What is slowed is easily flanked.</about>
    <runes>isk var</runes>
    <mana>7</mana>
    <cooldown>2.4</cooldown>
    <skill>sorcery</skill>
    <level>1</level>
    <effects><launch missile="frost_shard"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="smother">
    <title>Smother</title>
    <about>For those who would rather not be seen.</about>
    <runes>nul var</runes>
    <mana>6</mana>
    <cooldown>2</cooldown>
    <skill>sorcery</skill>
    <effects><launch missile="smoke"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="kindle">
    <title>Kindle</title>
    <about>It takes even on a torch that has gone cold.</about>
    <runes>kel ama</runes>
    <mana>6</mana>
    <cooldown>2</cooldown>
    <skill>sorcery</skill>
    <effects><fuel time="120"/></effects>
    <sounds cast="cast_fire"/>
  </spell>

  <spell name="mend">
    <title>Mend</title>
    <about>The first thing that a novice learns, and the last that one regrets.</about>
    <runes>ama ama</runes>
    <mana>7</mana>
    <cooldown>2.5</cooldown>
    <skill>warding</skill>
    <effects><restore amount="9-13" on="weakest"/></effects>
    <sounds cast="cast_heal"/>
  </spell>

  <spell name="purge">
    <title>Purge</title>
    <about>Bitter, but kinder than a scorpion.</about>
    <runes>ama isk</runes>
    <mana>6</mana>
    <cooldown>2</cooldown>
    <skill>warding</skill>
    <effects><cure condition="poison" on="party"/></effects>
    <sounds cast="cast_heal"/>
  </spell>

  <spell name="stone_skin">
    <title>Stone Skin</title>
    <about>Best spoken before the door is opened.</about>
    <runes>tor ama</runes>
    <mana>10</mana>
    <cooldown>2.5</cooldown>
    <skill>warding</skill>
    <effects><afflict condition="warded" time="30" on="party"/></effects>
  </spell>

  <spell name="quicken">
    <title>Quicken</title>
    <about>For a gate that won’t wait, or a foe that won’t die.</about>
    <runes>ama var kel</runes>
    <mana>16</mana>
    <cooldown>2.5</cooldown>
    <skill>warding</skill>
    <effects><afflict condition="haste" time="20" on="party"/></effects>
  </spell>

  <spell name="flare">
    <title>Flare</title>
    <about>A sheet of flame that burns and dazzles all who stand before the party.</about>
    <runes>kel kel kel</runes>
    <mana>14</mana>
    <cooldown>3</cooldown>
    <skill>sorcery</skill>
    <level>2</level>
    <effects>
      <harm amount="10-16" type="fire" on="ahead"/>
      <afflict condition="blind" time="4" on="ahead"/>
    </effects>
  </spell>

  <spell name="echo">
    <title>Echo</title>
    <about>It flies unheard and lands like a dropped pan. Guards go to look.</about>
    <runes>var nul</runes>
    <mana>2</mana>
    <cooldown>1.5</cooldown>
    <skill>sorcery</skill>
    <effects><launch missile="echo"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="veil">
    <title>Veil</title>
    <about>Steps make no sound under it, and blows go astray.</about>
    <runes>nul tor</runes>
    <mana>12</mana>
    <cooldown>2.5</cooldown>
    <skill>warding</skill>
    <effects><afflict condition="veiled" time="20" on="party"/></effects>
    <sounds cast="cast_dark"/>
  </spell>

  <spell name="lightning">
    <title>Lightning</title>
    <about>Spark’s elder sister. She strikes one, from far off, and at once.</about>
    <runes>var var var</runes>
    <mana>12</mana>
    <cooldown>2.8</cooldown>
    <skill>sorcery</skill>
    <level>2</level>
    <effects><launch missile="lightning"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="fireball">
    <title>Fireball</title>
    <about>Slow to speak and slow to arrive. Save it for a crowd.</about>
    <runes>kel kel var</runes>
    <mana>20</mana>
    <cooldown>3.6</cooldown>
    <skill>sorcery</skill>
    <level>3</level>
    <effects><launch missile="fireball"/></effects>
    <sounds cast="none"/>
  </spell>

  <spell name="hoarfrost">
    <title>Hoarfrost</title>
    <about>All who stand before the party grow a white fur, and can hardly lift an arm.</about>
    <runes>isk isk isk</runes>
    <mana>18</mana>
    <cooldown>3</cooldown>
    <skill>sorcery</skill>
    <level>3</level>
    <effects>
      <harm amount="12-18" type="frost" on="ahead"/>
      <afflict condition="frozen" time="6" on="ahead"/>
    </effects>
    <sounds cast="cast_hoarfrost"/>
  </spell>

  <spell name="renewal">
    <title>Renewal</title>
    <about>It mends everyone, and is in no hurry.</about>
    <runes>ama ama ama</runes>
    <mana>18</mana>
    <cooldown>3</cooldown>
    <skill>warding</skill>
    <level>1</level>
    <effects><afflict condition="renewing" time="20" on="party"/></effects>
    <sounds cast="cast_heal"/>
  </spell>
</magic>
