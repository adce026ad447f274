<!-- Rings, amulets and a circlet. Weights are in kilograms. -->
<items format="1">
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

  <item name="ring_of_wits">
    <title>Ring of Wits</title>
    <about>The mind grows sharp on what the body goes without.</about>
    <img_front>ring_of_wits_front.png</img_front>
    <icon>ring_of_wits_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.02</weight>
    <worn>finger</worn>
    <boons wits="3" mana="4" health="-4"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="ring_of_haste">
    <title>Ring of Haste</title>
    <about>The hand is quicker, and sooner spent.</about>
    <img_front>ring_of_haste_front.png</img_front>
    <icon>ring_of_haste_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.02</weight>
    <worn>finger</worn>
    <boons speed="20" stamina="-8"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="amulet">
    <title>Serpent Amulet</title>
    <about>The well-keepers wore these against the scorpions.</about>
    <img_front>amulet_front.png</img_front>
    <icon>amulet_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.5"/>
    <weight>0.1</weight>
    <worn>neck</worn>
    <boons dexterity="2"/>
    <resists type="poison" percent="75"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="moth_amulet">
    <title>Moth Amulet</title>
    <about>Its wearer flits from a blow, and is drawn to a flame.</about>
    <img_front>moth_amulet_front.png</img_front>
    <icon>moth_amulet_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <weight>0.1</weight>
    <worn>neck</worn>
    <boons evasion="8" stealth="1"/>
    <resists type="fire" percent="-25"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="circlet">
    <title>Circlet</title>
    <about>It clears the head, and leaves it bare.</about>
    <img_front>circlet_front.png</img_front>
    <icon>circlet_icon.png</icon>
    <sprite density="5" feet="3" shadow="0.7"/>
    <weight>0.2</weight>
    <worn>head</worn>
    <boons mana="10" wits="1"/>
    <sounds take="take_keys" drop="drop_small"/>
  </item>
</items>
