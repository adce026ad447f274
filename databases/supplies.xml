<!-- What is burnt, drunk, eaten or hurled. Weights are in kilograms, and times in seconds. -->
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

  <item name="lamp_oil">
    <title>Lamp Oil</title>
    <about>Half a torch’s worth, at a fifth of the weight.</about>
    <img_front>lamp_oil_front.png</img_front>
    <icon>lamp_oil_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.1</weight>
    <stacks>yes</stacks>
    <use><fuel time="300"/></use>
    <sounds take="take_glass" drop="drop_small" use="kindle"/>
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

  <item name="greater_healing_potion">
    <title>Greater Healing Potion</title>
    <about>A waste, on a scratch.</about>
    <img_front>greater_healing_potion_front.png</img_front>
    <icon>greater_healing_potion_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.6</weight>
    <stacks>yes</stacks>
    <use><restore amount="55-65"/></use>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="phoenix_draught">
    <title>Phoenix Draught</title>
    <about>One mouthful each, for all who are still standing.</about>
    <img_front>phoenix_draught_front.png</img_front>
    <icon>phoenix_draught_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.5</weight>
    <stacks>yes</stacks>
    <use>
      <restore amount="50" on="party"/>
      <cure condition="burning" on="party"/>
      <afflict condition="renewing" time="20" on="party"/>
    </use>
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

  <item name="stamina_tonic">
    <title>Stamina Tonic</title>
    <about>The sluice crews worked a double shift on it.</about>
    <img_front>stamina_tonic_front.png</img_front>
    <icon>stamina_tonic_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.3</weight>
    <stacks>yes</stacks>
    <use><restore pool="stamina" amount="40"/><afflict condition="tireless" time="30"/></use>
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

  <item name="eye_salve">
    <title>Eye Salve</title>
    <about>It stings the ash out, and there is enough to go round.</about>
    <img_front>eye_salve_front.png</img_front>
    <icon>eye_salve_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.1</weight>
    <stacks>yes</stacks>
    <use><cure condition="blind" on="party"/><afflict condition="keen" time="60" on="party"/></use>
    <sounds take="take_glass" drop="drop_small" use="equip"/>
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

  <item name="dried_fish">
    <title>Dried Fish</title>
    <about>Blind, white and mostly salt.</about>
    <img_front>dried_fish_front.png</img_front>
    <icon>dried_fish_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>0.2</weight>
    <stacks>yes</stacks>
    <use><restore amount="14"/><restore pool="stamina" amount="10"/></use>
    <sounds use="eat"/>
  </item>

  <item name="glowcap">
    <title>Glowcap</title>
    <about>Good for the mind, and not for the stomach.</about>
    <img_front>glowcap_front.png</img_front>
    <icon>glowcap_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.1</weight>
    <stacks>yes</stacks>
    <use><restore pool="mana" amount="14-18"/><afflict condition="poison" time="6" chance="50"/></use>
    <sounds use="eat"/>
  </item>

  <item name="fire_flask">
    <title>Fire Flask</title>
    <about>Use it to hurl it. It burns all in a cell, and lights a cresset.</about>
    <img_front>fire_flask_front.png</img_front>
    <icon>fire_flask_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.5</weight>
    <stacks>yes</stacks>
    <use><launch missile="fire_flask"/></use>
    <sounds take="take_glass" drop="drop_small" use="none"/>
  </item>

  <item name="frost_flask">
    <title>Frost Flask</title>
    <about>Use it to hurl it. The smiths quenched slag with these, and it puts out a cresset too.</about>
    <img_front>frost_flask_front.png</img_front>
    <icon>frost_flask_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.5</weight>
    <stacks>yes</stacks>
    <use><launch missile="frost_flask"/></use>
    <sounds take="take_glass" drop="drop_small" use="none"/>
  </item>
</items>
