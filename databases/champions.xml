<!-- Portraits are under gfx/3DView/portraits. -->
<champions format="1">
  <skill name="blades"><title>Blades</title><per_level health="3" evasion="1"/></skill>
  <skill name="hafts"><title>Axes and Poles</title><per_level health="4" stamina="2"/></skill>
  <skill name="missiles"><title>Missiles</title><per_level health="2" stamina="3"/></skill>
  <skill name="sorcery"><title>Sorcery</title><per_level health="1" mana="4"/></skill>
  <skill name="warding"><title>Warding</title><per_level health="2" mana="3"/></skill>

  <champion name="Ida">
    <calling>Swordswoman</calling>
    <about>She kept the keep’s gate until the fires went out. Steady in the front row.</about>
    <portrait>ida_front.png</portrait>
    <health>46</health><stamina>36</stamina><mana>0</mana>
    <strength>12</strength><dexterity>12</dexterity><wits>9</wits>
    <skill ref="blades" level="1"/>
    <kit><item ref="short_sword"/><item ref="leather_jerkin"/><item ref="torch"/></kit>
  </champion>

  <champion name="Brannoc">
    <calling>Woodcutter</calling>
    <about>He hits hardest and lasts longest, when he hits at all.</about>
    <portrait>brannoc_front.png</portrait>
    <health>56</health><stamina>40</stamina><mana>0</mana>
    <strength>14</strength><dexterity>8</dexterity><wits>8</wits>
    <skill ref="hafts" level="1"/>
    <kit><item ref="hand_axe"/><item ref="bread"/></kit>
  </champion>

  <champion name="Maud">
    <calling>Poacher</calling>
    <about>She shoots from the back row, and knows a little hedge magic.</about>
    <portrait>maud_front.png</portrait>
    <health>34</health><stamina>34</stamina><mana>12</mana>
    <strength>9</strength><dexterity>14</dexterity><wits>10</wits>
    <skill ref="missiles" level="1"/>
    <spell ref="mend"/>
    <kit><item ref="bow"/><item ref="arrow" count="10"/></kit>
  </champion>

  <champion name="Osric">
    <calling>Scholar</calling>
    <about>He has read all about the fires, and can make small ones of his own.</about>
    <portrait>osric_front.png</portrait>
    <health>28</health><stamina>22</stamina><mana>24</mana>
    <strength>8</strength><dexterity>9</dexterity><wits>14</wits>
    <skill ref="sorcery" level="1"/>
    <spell ref="spark"/>
    <kit><item ref="staff"/><item ref="healing_potion"/></kit>
  </champion>

  <champion name="Tamsin">
    <calling>Burglar</calling>
    <about>Hard to hit and hard to hear. She would rather be behind you.</about>
    <portrait>tamsin_front.png</portrait>
    <health>36</health><stamina>34</stamina><mana>6</mana>
    <strength>10</strength><dexterity>16</dexterity><wits>11</wits>
    <skill ref="blades" level="1"/>
    <skill ref="missiles" level="1"/>
    <kit><item ref="dagger"/><item ref="throwing_knife" count="4"/><item ref="soft_shoes"/></kit>
  </champion>

  <champion name="Halvard">
    <calling>Spearman</calling>
    <about>An old soldier, as good in the back row as in the front.</about>
    <portrait>halvard_front.png</portrait>
    <health>48</health><stamina>38</stamina><mana>0</mana>
    <strength>12</strength><dexterity>10</dexterity><wits>9</wits>
    <skill ref="hafts" level="2"/>
    <kit><item ref="spear"/><item ref="leather_cap"/><item ref="torch"/></kit>
  </champion>

  <champion name="Yseult">
    <calling>Healer</calling>
    <about>She mends what the others break, themselves included.</about>
    <portrait>yseult_front.png</portrait>
    <health>32</health><stamina>26</stamina><mana>24</mana>
    <strength>9</strength><dexterity>10</dexterity><wits>13</wits>
    <skill ref="warding" level="2"/>
    <spell ref="mend"/>
    <spell ref="purge"/>
    <kit><item ref="staff"/><item ref="antidote"/></kit>
  </champion>

  <champion name="Corvin">
    <calling>Sorcerer</calling>
    <about>Frail, ill-tempered, and dangerous at a distance.</about>
    <portrait>corvin_front.png</portrait>
    <health>24</health><stamina>20</stamina><mana>28</mana>
    <strength>7</strength><dexterity>11</dexterity><wits>16</wits>
    <skill ref="sorcery" level="2"/>
    <spell ref="spark"/>
    <spell ref="frost_shard"/>
    <kit><item ref="dagger"/><item ref="mana_potion"/></kit>
  </champion>
</champions>
