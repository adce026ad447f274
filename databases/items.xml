<!-- Images are under gfx/3DView/items. Weights are in kilograms, and times in seconds. -->
<items format="1">
  <item name="torch">
    <title>Torch</title>
    <about>Use it when the party’s torch burns low.</about>
    <img_front>torch_front.png</img_front>
    <icon>torch_icon.png</icon>
    <sprite density="6" feet="4" shadow="0.7"/>
    <weight>0.5</weight>
    <stacks>yes</stacks>
    <use><fuel time="600"/></use>
    <sounds use="kindle"/>
  </item>

  <item name="healing_potion">
    <title>Healing Potion</title>
    <about>It tastes of iron.</about>
    <img_front>healing_potion_front.png</img_front>
    <icon>healing_potion_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.8"/>
    <weight>0.3</weight>
    <stacks>yes</stacks>
    <use><restore amount="25-30"/></use>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="mana_potion">
    <title>Mana Potion</title>
    <about>It tastes of the air before a storm.</about>
    <img_front>mana_potion_front.png</img_front>
    <icon>mana_potion_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.8"/>
    <weight>0.3</weight>
    <stacks>yes</stacks>
    <use><restore pool="mana" amount="25-30"/></use>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="antidote">
    <title>Antidote</title>
    <about>Bitter, and quick.</about>
    <img_front>antidote_front.png</img_front>
    <icon>antidote_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.8"/>
    <weight>0.3</weight>
    <stacks>yes</stacks>
    <use><cure condition="poison"/><cure condition="blind"/><restore amount="5"/></use>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="bread">
    <title>Bread</title>
    <about>Hard, but it puts the strength back in an arm.</about>
    <img_front>bread_front.png</img_front>
    <icon>bread_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.9"/>
    <weight>0.4</weight>
    <stacks>yes</stacks>
    <use><restore amount="6"/><restore pool="stamina" amount="25"/></use>
    <sounds use="eat"/>
  </item>

  <item name="cheese">
    <title>Cheese</title>
    <about>The rats have missed it.</about>
    <img_front>cheese_front.png</img_front>
    <icon>cheese_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>0.4</weight>
    <stacks>yes</stacks>
    <use><restore amount="10"/><afflict condition="hearty" time="90"/></use>
    <sounds use="eat"/>
  </item>

  <item name="iron_key">
    <title>Iron Key</title>
    <about>For an iron lock.</about>
    <img_front>iron_key_front.png</img_front>
    <icon>iron_key_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.5"/>
    <weight>0.1</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="brass_key">
    <title>Brass Key</title>
    <about>For a brass lock.</about>
    <img_front>brass_key_front.png</img_front>
    <icon>brass_key_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.5"/>
    <weight>0.1</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="ember_gem">
    <title>Ember Gem</title>
    <about>A spark turns over inside it.</about>
    <img_front>ember_gem_front.png</img_front>
    <icon>ember_gem_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.6"/>
    <weight>0.1</weight>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="skull">
    <title>Skull</title>
    <about>A skull, still grinning. Someone has lost it.</about>
    <img_front>skull_front.png</img_front>
    <icon>skull_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>0.8</weight>
  </item>

  <item name="note">
    <title>Note</title>
    <about>The damp has taken the words.</about>
    <img_front>note_front.png</img_front>
    <icon>note_icon.png</icon>
    <sprite density="8" feet="8" shadow="0.5"/>
    <weight>0.01</weight>
    <sounds take="take_paper" drop="take_paper" use="take_paper"/>
  </item>

  <item name="scroll">
    <title>Scroll</title>
    <about>Nothing is written on it.</about>
    <img_front>scroll_front.png</img_front>
    <icon>scroll_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.8"/>
    <weight>0.1</weight>
    <sounds take="take_paper" drop="take_paper" use="take_paper"/>
  </item>

  <item name="scroll_of_fire_bolt" extends="scroll">
    <title>Scroll of Fire Bolt</title>
    <about>“Flame, then Flight.” Read it to learn the spell.</about>
    <use><teach spell="fire_bolt"/></use>
  </item>

  <item name="scroll_of_frost_shard" extends="scroll">
    <title>Scroll of Frost Shard</title>
    <about>“Frost, then Flight.” Read it to learn the spell.</about>
    <use><teach spell="frost_shard"/></use>
  </item>

  <item name="scroll_of_stone_skin" extends="scroll">
    <title>Scroll of Stone Skin</title>
    <about>“Ward, then Life.” Read it to learn the spell.</about>
    <use><teach spell="stone_skin"/></use>
  </item>

  <item name="scroll_of_purge" extends="scroll">
    <title>Scroll of Purge</title>
    <about>“Life, then Frost.” Read it to learn the spell.</about>
    <use><teach spell="purge"/></use>
  </item>

  <item name="scroll_of_smother" extends="scroll">
    <title>Scroll of Smother</title>
    <about>“Shade, then Flight.” Read it to learn the spell.</about>
    <use><teach spell="smother"/></use>
  </item>
</items>
