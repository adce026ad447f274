<!-- Images are under gfx/3DView/items. Weights are in kilograms, and times in seconds. -->
<items format="1">
  <item name="dagger">
    <title>Dagger</title>
    <about>Quick, and sure of its mark.</about>
    <img_front>dagger_front.png</img_front>
    <icon>dagger_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.6"/>
    <weight>0.4</weight>
    <weapon damage="2-5" type="edged" accuracy="15" cooldown="1.1" stamina="1" skill="blades"/>
    <sounds attack="swing_blade" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="short_sword">
    <title>Short Sword</title>
    <about>The keep’s guards all carried one.</about>
    <img_front>short_sword_front.png</img_front>
    <icon>short_sword_icon.png</icon>
    <sprite density="8" feet="5" shadow="0.7"/>
    <weight>1.2</weight>
    <weapon damage="4-8" type="edged" accuracy="5" cooldown="1.8" stamina="2" skill="blades"/>
    <sounds attack="swing_blade" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="long_sword">
    <title>Warden’s Sword</title>
    <about>It was buried with the last warden, and has kept its edge.</about>
    <img_front>long_sword_front.png</img_front>
    <icon>long_sword_icon.png</icon>
    <sprite density="8" feet="7" shadow="0.7"/>
    <weight>1.8</weight>
    <weapon damage="7-12" type="edged" accuracy="5" cooldown="2" stamina="3" skill="blades"/>
    <sounds attack="swing_blade" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="mace">
    <title>Mace</title>
    <about>Made for breaking bones.</about>
    <img_front>mace_front.png</img_front>
    <icon>mace_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.7"/>
    <weight>2.5</weight>
    <weapon damage="5-10" type="blunt" cooldown="2.2" stamina="3" skill="hafts"/>
    <sounds attack="swing_heavy" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="hand_axe">
    <title>Hand Axe</title>
    <about>Slow to swing, and hard to stop.</about>
    <img_front>hand_axe_front.png</img_front>
    <icon>hand_axe_icon.png</icon>
    <sprite density="8" feet="5" shadow="0.7"/>
    <weight>1.8</weight>
    <weapon damage="4-11" type="edged" accuracy="-5" cooldown="2.3" stamina="3" skill="hafts"/>
    <sounds attack="swing_heavy" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="spear">
    <title>Spear</title>
    <about>Long enough to strike from the back row.</about>
    <img_front>spear_front.png</img_front>
    <icon>spear_icon.png</icon>
    <sprite density="8" feet="8" shadow="0.7"/>
    <weight>2.2</weight>
    <weapon range="reach" damage="3-8" type="piercing" cooldown="2.1" stamina="3" skill="hafts"/>
  </item>

  <item name="staff">
    <title>Ash Staff</title>
    <about>Long enough to strike from the back row, and it steadies the mind.</about>
    <img_front>staff_front.png</img_front>
    <icon>staff_icon.png</icon>
    <sprite density="8" feet="7" shadow="0.7"/>
    <weight>1.5</weight>
    <weapon range="reach" damage="1-4" type="blunt" cooldown="2" stamina="2" skill="hafts"/>
    <boons mana="4"/>
  </item>

  <item name="bow">
    <title>Hunting Bow</title>
    <about>Shoots the arrows that its archer carries.</about>
    <img_front>bow_front.png</img_front>
    <icon>bow_icon.png</icon>
    <sprite density="8" feet="8" shadow="0.4"/>
    <weight>1</weight>
    <weapon range="shot" ammunition="arrow" damage="3-7" type="piercing" cooldown="2.2" stamina="2" skill="missiles"/>
    <sounds attack="bow"/>
  </item>

  <item name="arrow">
    <title>Arrow</title>
    <about>Pick them up after a fight.</about>
    <img_front>arrow_front.png</img_front>
    <icon>arrow_icon.png</icon>
    <sprite density="8" feet="5" shadow="0.4"/>
    <weight>0.05</weight>
    <stacks>yes</stacks>
    <flies_as>arrow</flies_as>
  </item>

  <item name="throwing_knife">
    <title>Throwing Knife</title>
    <about>Balanced to fly point first.</about>
    <img_front>throwing_knife_front.png</img_front>
    <icon>throwing_knife_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.5"/>
    <weight>0.2</weight>
    <stacks>yes</stacks>
    <weapon range="thrown" damage="3-6" type="edged" accuracy="10" cooldown="1.5" stamina="1" skill="missiles"/>
    <sounds attack="none" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="rock">
    <title>Rock</title>
    <about>It holds a plate down. Thrown, its clatter draws a guard from its post.</about>
    <img_front>rock_front.png</img_front>
    <icon>rock_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>0.8</weight>
    <stacks>yes</stacks>
    <weapon range="thrown" damage="2-5" type="blunt" cooldown="1.8" stamina="2" skill="missiles"/>
    <sounds attack="none"/>
  </item>
</items>
