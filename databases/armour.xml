<!-- Images are under gfx/3DView/items. Weights are in kilograms. -->
<items format="1">
  <item name="buckler">
    <title>Buckler</title>
    <about>Turns blows that come from the front.</about>
    <img_front>buckler_front.png</img_front>
    <icon>buckler_icon.png</icon>
    <sprite density="8" feet="7" shadow="0.9"/>
    <weight>2</weight>
    <worn>hand</worn>
    <boons evasion="10"/>
    <sounds take="take_metal" drop="drop_metal"/>
  </item>

  <item name="leather_cap">
    <title>Leather Cap</title>
    <about>Better than hair.</about>
    <img_front>leather_cap_front.png</img_front>
    <icon>leather_cap_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>0.4</weight>
    <worn>head</worn>
    <boons armour="1"/>
  </item>

  <item name="iron_helm">
    <title>Iron Helm</title>
    <about>Dented, but not holed.</about>
    <img_front>iron_helm_front.png</img_front>
    <icon>iron_helm_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.9"/>
    <weight>2</weight>
    <worn>head</worn>
    <boons armour="3" accuracy="-3"/>
    <sounds take="take_metal" drop="drop_metal"/>
  </item>

  <item name="leather_jerkin">
    <title>Leather Jerkin</title>
    <about>Boiled hard and stitched double.</about>
    <img_front>leather_jerkin_front.png</img_front>
    <icon>leather_jerkin_icon.png</icon>
    <sprite density="8" feet="9" shadow="0.9"/>
    <weight>3</weight>
    <worn>body</worn>
    <boons armour="2"/>
  </item>

  <item name="mail_shirt">
    <title>Mail Shirt</title>
    <about>It stops most blows, and jingles at every step.</about>
    <img_front>mail_shirt_front.png</img_front>
    <icon>mail_shirt_icon.png</icon>
    <sprite density="8" feet="10" shadow="0.9"/>
    <weight>9</weight>
    <worn>body</worn>
    <boons armour="5" evasion="-3" stealth="-1"/>
    <sounds take="take_keys" equip="take_keys"/>
  </item>

  <item name="robe">
    <title>Scholar’s Robe</title>
    <about>Singed at the cuffs.</about>
    <img_front>robe_front.png</img_front>
    <icon>robe_icon.png</icon>
    <sprite density="8" feet="14" shadow="0.9"/>
    <weight>1</weight>
    <worn>body</worn>
    <boons mana="5" wits="1"/>
  </item>

  <item name="leather_boots">
    <title>Leather Boots</title>
    <about>Stout, and nearly dry.</about>
    <img_front>leather_boots_front.png</img_front>
    <icon>leather_boots_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>1.2</weight>
    <worn>feet</worn>
    <boons armour="1"/>
  </item>

  <item name="soft_shoes">
    <title>Soft Shoes</title>
    <about>A scout who wears them shows the others where to tread.</about>
    <img_front>soft_shoes_front.png</img_front>
    <icon>soft_shoes_icon.png</icon>
    <sprite density="8" feet="5" shadow="0.9"/>
    <weight>0.3</weight>
    <worn>feet</worn>
    <boons stealth="1" evasion="3"/>
  </item>

  <item name="ring_of_vigour">
    <title>Ring of Vigour</title>
    <about>It beats faintly, like a second heart.</about>
    <img_front>ring_of_vigour_front.png</img_front>
    <icon>ring_of_vigour_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.6"/>
    <weight>0.02</weight>
    <worn>finger</worn>
    <boons health="10" strength="2"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="ring_of_embers">
    <title>Ring of Embers</title>
    <about>Always warm.</about>
    <img_front>ring_of_embers_front.png</img_front>
    <icon>ring_of_embers_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.6"/>
    <weight>0.02</weight>
    <worn>finger</worn>
    <boons wits="2"/>
    <resists type="fire" percent="50"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="amulet">
    <title>Serpent Amulet</title>
    <about>The well-keepers wore these against the scorpions.</about>
    <img_front>amulet_front.png</img_front>
    <icon>amulet_icon.png</icon>
    <sprite density="8" feet="8" shadow="0.5"/>
    <weight>0.1</weight>
    <worn>neck</worn>
    <boons dexterity="2"/>
    <resists type="poison" percent="75"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>
</items>
