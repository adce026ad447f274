<!-- A whole game with one of everything, which owes nothing to the shipped one. Recordings pin it: leave it as it is. -->
<database format="1">
  <game>
    <first_level>keep</first_level>
    <theme>grey</theme>
    <party><champion ref="Ida"/><champion ref="Bran"/><champion ref="Maud"/><champion ref="Osric"/></party>
    <step_time>0.3</step_time>
    <turn_time>0.2</turn_time>
    <bump_time>0.15</bump_time>
    <door_time>0.6</door_time>
    <torch colour="#ffdcb0" radius="6"/>
    <torch_time>60</torch_time>
  </game>
  <theme name="grey">
    <ambient>#101010</ambient>
    <wall image="../grey.png"/>
    <floor image="../grey.png"/>
    <ceiling image="../grey.png"/>
    <grate image="../grey.png"/>
    <door image="../grey.png"/>
    <door_frame image="../grey.png"/>
  </theme>
  <prop name="pillar"><img_front>../grey.png</img_front><blocks>yes</blocks></prop>

  <damage_type name="fire"><pierces_armour>yes</pierces_armour></damage_type>
  <condition name="poison"><each time="1"><harm amount="1"/></each></condition>
  <condition name="slow"><boons speed="-40"/></condition>
  <condition name="blind"><blinds>yes</blinds></condition>
  <skill name="arms"><per_level health="2" accuracy="1"/></skill>
  <skill name="lore"><per_level mana="3"/></skill>

  <missile name="dart"><img_front>../grey.png</img_front><blow damage="1-3"/></missile>
  <missile name="spit">
    <img_front>../grey.png</img_front>
    <blow damage="1-2"><afflict condition="blind" time="2" chance="50"/></blow>
  </missile>
  <missile name="flame">
    <img_front>../grey.png</img_front>
    <bursts>yes</bursts>
    <blow damage="2-5" type="fire"><kindle/><afflict condition="slow" time="3"/></blow>
  </missile>
  <rune name="ash"/>
  <rune name="well"/>
  <spell name="flame">
    <runes>ash ash</runes><mana>4</mana><skill>lore</skill>
    <effects><launch missile="flame"/></effects>
  </spell>
  <spell name="mend">
    <runes>well ash</runes><mana>3</mana><skill>lore</skill>
    <effects><restore amount="3-6" on="weakest"/><cure condition="poison" on="party"/></effects>
  </spell>

  <item name="key"><img_front>../grey.png</img_front><weight>0.1</weight></item>
  <item name="sword" extends="key"><weapon damage="3-7" skill="arms" cooldown="1"/></item>
  <item name="spear" extends="key"><weapon range="reach" damage="2-5" skill="arms"/></item>
  <item name="knife" extends="key"><stacks>yes</stacks><weapon range="thrown" damage="2-4"/></item>
  <item name="arrow" extends="key"><stacks>yes</stacks></item>
  <item name="bow" extends="key"><weapon range="shot" ammunition="arrow" damage="2-6" skill="arms"/></item>
  <item name="helm" extends="key"><worn>head</worn><boons armour="1"/></item>
  <item name="ring" extends="key"><worn>finger</worn><boons health="10"/><resists type="fire" percent="50"/></item>
  <item name="potion" extends="key"><stacks>yes</stacks><use><restore amount="5-10"/></use></item>
  <item name="oil" extends="key"><use><fuel time="20"/></use></item>
  <item name="scroll" extends="key"><use><teach spell="mend"/></use></item>

  <champion name="Ida"><health>40</health><kit><item ref="sword"/><item ref="helm"/><item ref="key"/></kit></champion>
  <champion name="Bran"><health>48</health><kit><item ref="spear"/><item ref="potion" count="2"/></kit></champion>
  <champion name="Maud">
    <health>32</health><skill ref="arms"/>
    <kit><item ref="bow"/><item ref="arrow" count="6"/></kit>
  </champion>
  <champion name="Osric">
    <health>28</health><mana>30</mana><skill ref="lore"/><spell ref="flame"/>
    <kit><item ref="knife" count="3"/><item ref="ring"/></kit>
  </champion>
  <champion name="Wisp"><health>3</health></champion>

  <monster name="rat">
    <img_front>../grey.png</img_front>
    <param type="int">life</param>
    <param type="enum" values="brown;black">coat</param>
  </monster>
  <monster name="soldier" extends="rat">
    <life>9</life><armour>1</armour><call>6</call><step_time>0.6</step_time>
    <opens_doors>yes</opens_doors><turns_and_strikes>yes</turns_and_strikes>
    <attack range="reach" damage="1-4"/>
    <attack range="sweep" damage="2-3"/>
  </monster>
  <monster name="spitter" extends="rat">
    <life>5</life><when in_light="yes" hurt="no" do="back_away"/>
    <attack missile="spit"/>
  </monster>
  <monster name="moth" extends="rat">
    <life>6</life><flies>yes</flies><seeks_light>yes</seeks_light><when life_below="60" do="flee"/>
    <step_time>0.4</step_time><resists type="fire" percent="-100"/>
  </monster>
  <monster name="mole" extends="rat">
    <sight>0</sight><hearing>200</hearing>
    <attack damage="1-2"><afflict condition="poison" time="4"/></attack>
  </monster>
  <monster name="ooze" extends="rat">
    <life>2</life><shield>30</shield><light radius="3"/>
    <when event="death" do="split" generations="2"/>
    <when event="death" do="cast" spell="flame" chance="30"/>
    <when do="douse"/>
    <loot item="key" count="0-2"/>
  </monster>
  <monster name="thief" extends="rat">
    <attack damage="1" wind_up="0.2" every="3"/>
    <when event="blow_lands" do="steal"/>
    <when event="theft" do="flee"/>
    <when param="coat" is="black" do="flank"/>
    <loot chance="70"><choice item="arrow" count="1-3" weight="2"/><choice item="oil"/></loot>
  </monster>
  <monster name="witch" extends="rat">
    <life>12</life>
    <attack spell="flame"/>
    <attack spell="mend"/>
    <when event="alert" do="say" text="Begone"/>
    <when event="wounded" do="heal" amount="1-2" chance="50"/>
    <when do="summon" monster="ooze" every="4" times="2"/>
    <when in_light="yes" do="become" into="wraith"/>
  </monster>
  <monster name="wraith" extends="witch">
    <life>5</life><flies>yes</flies>
    <when seen="yes" do="freeze"/>
    <when event="death" do="become" into="moth"/>
  </monster>
</database>
