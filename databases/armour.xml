<!-- Shields, and what covers the head, the body and the feet. Weights are in kilograms. -->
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

  <item name="kite_shield">
    <title>Kite Shield</title>
    <about>It covers the knee, and crowds the sword arm.</about>
    <img_front>kite_shield_front.png</img_front>
    <icon>kite_shield_icon.png</icon>
    <sprite density="5" feet="11" shadow="0.7"/>
    <weight>4</weight>
    <worn>hand</worn>
    <boons evasion="12" armour="2" accuracy="-5"/>
    <sounds take="take_metal" drop="drop_metal"/>
  </item>

  <item name="tower_shield">
    <title>Tower Shield</title>
    <about>A furnace door with a handle on the back.</about>
    <img_front>tower_shield_front.png</img_front>
    <icon>tower_shield_icon.png</icon>
    <sprite density="5" feet="13" shadow="0.7"/>
    <weight>8</weight>
    <worn>hand</worn>
    <boons evasion="15" armour="5" accuracy="-10" stealth="-1"/>
    <resists type="fire" percent="25"/>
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

  <item name="great_helm">
    <title>Great Helm</title>
    <about>Safe, dark and stuffy.</about>
    <img_front>great_helm_front.png</img_front>
    <icon>great_helm_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>3.5</weight>
    <worn>head</worn>
    <boons armour="5" accuracy="-8" wits="-2"/>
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

  <item name="scale_coat">
    <title>Scale Coat</title>
    <about>Cut from something that lived in the lake. Quieter than mail, and it dreads the cold.</about>
    <img_front>scale_coat_front.png</img_front>
    <icon>scale_coat_icon.png</icon>
    <sprite density="5" feet="9" shadow="0.7"/>
    <weight>6</weight>
    <worn>body</worn>
    <boons armour="5"/>
    <resists type="frost" percent="-25"/>
  </item>

  <item name="smiths_apron">
    <title>Smith’s Apron</title>
    <about>Scorched all over, and nowhere through.</about>
    <img_front>smiths_apron_front.png</img_front>
    <icon>smiths_apron_icon.png</icon>
    <sprite density="5" feet="12" shadow="0.7"/>
    <weight>3.5</weight>
    <worn>body</worn>
    <boons armour="3" strength="1"/>
    <resists type="fire" percent="50"/>
  </item>

  <item name="plate_armour">
    <title>Plate Armour</title>
    <about>Little gets through it but lightning. Everything hears it coming.</about>
    <img_front>plate_armour_front.png</img_front>
    <icon>plate_armour_icon.png</icon>
    <sprite density="5" feet="9" shadow="0.7"/>
    <weight>14</weight>
    <worn>body</worn>
    <boons armour="10" evasion="-8" stealth="-2"/>
    <resists type="shock" percent="-25"/>
    <sounds take="take_metal" drop="drop_metal" equip="take_metal"/>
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

  <item name="shadow_cloak">
    <title>Shadow Cloak</title>
    <about>Woven from moth silk. It stops nothing, if anything finds it.</about>
    <img_front>shadow_cloak_front.png</img_front>
    <icon>shadow_cloak_icon.png</icon>
    <sprite density="5" feet="13" shadow="0.7"/>
    <weight>0.8</weight>
    <worn>body</worn>
    <boons evasion="12" stealth="2"/>
    <resists type="fire" percent="-25"/>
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
    <sprite density="5" feet="2" shadow="0.9"/>
    <weight>0.3</weight>
    <worn>feet</worn>
    <boons stealth="1" evasion="3"/>
  </item>

  <item name="iron_greaves">
    <title>Iron Greaves</title>
    <about>Proof against hounds. They ring on every stone.</about>
    <img_front>iron_greaves_front.png</img_front>
    <icon>iron_greaves_icon.png</icon>
    <sprite density="5" feet="3" shadow="0.7"/>
    <weight>3.5</weight>
    <worn>feet</worn>
    <boons armour="3" stealth="-1"/>
    <sounds take="take_metal" drop="drop_metal"/>
  </item>
</items>
