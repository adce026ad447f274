<database format="1">
  <game>
    <first_level>keep</first_level>
    <theme>grey</theme>
    <party><champion ref="Ida" /><champion ref="Bran" /><champion ref="Maud" /><champion ref="Osric" /></party>
    <step_time>0.3</step_time>
    <turn_time>0.2</turn_time>
    <bump_time>0.15</bump_time>
    <door_time>0.6</door_time>
    <torch colour="#ffdcb0" radius="6" />
    <torch_time>60</torch_time>
  </game>
  <item name="sword" extends="key"><weapon damage="3-7" skill="arms" cooldown="1" /></item>
  <item name="knife" extends="key"><stacks>yes</stacks><weapon range="thrown" damage="2-4" /></item>
  <item name="bow" extends="key"><weapon range="shot" ammunition="arrow" damage="2-6" skill="arms" /></item>
  <item name="ring" extends="key"><worn>finger</worn><boons health="10" /><resists type="fire" percent="50" /></item>
  <item name="potion" extends="key"><stacks>yes</stacks><use><restore amount="5-10" /></use></item>
  <item name="scroll" extends="key"><use><teach spell="mend" /></use></item>
  <champion name="Ida"><health>40</health><kit><item ref="sword" /><item ref="helm" /><item ref="key" /></kit></champion>
  <champion name="Bran"><health>48</health><kit><item ref="spear" /><item ref="potion" count="2" /></kit></champion>
  <champion name="Maud">
    <health>32</health><skill ref="arms" />
    <kit><item ref="bow" /><item ref="arrow" count="6" /></kit>
  </champion>
  <champion name="Osric">
    <health>28</health><mana>30</mana><skill ref="lore" /><spell ref="flame" />
    <kit><item ref="knife" count="3" /><item ref="ring" /></kit>
  </champion>
  <champion name="Wisp"><health>3</health></champion>
</database>
