<!-- Blades, hafts, staves and what flies. Weights are in kilograms, and times in seconds. -->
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

  <item name="rapier">
    <title>Rapier</title>
    <about>It seldom misses, and armour laughs at it.</about>
    <img_front>rapier_front.png</img_front>
    <icon>rapier_icon.png</icon>
    <sprite density="5" feet="7" shadow="0.7"/>
    <weight>0.9</weight>
    <weapon damage="5-8" type="piercing" accuracy="20" cooldown="1.2" stamina="2" skill="blades"/>
    <sounds attack="swing_blade" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="frost_blade">
    <title>Frost Blade</title>
    <about>The smiths kept it for a golem that wouldn’t stop. The hand that holds it feels every flame.</about>
    <img_front>frost_blade_front.png</img_front>
    <icon>frost_blade_icon.png</icon>
    <sprite density="5" feet="7" shadow="0.7"/>
    <weight>2</weight>
    <weapon damage="9-14" type="frost" accuracy="5" cooldown="2" stamina="3" skill="blades">
      <afflict condition="slow" time="4" chance="30"/>
    </weapon>
    <resists type="fire" percent="-25"/>
    <sounds attack="swing_blade" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="ember_sword">
    <title>Ember Sword</title>
    <about>Drawn from the first fire and never quenched. What was born in a furnace won’t feel it.</about>
    <img_front>ember_sword_front.png</img_front>
    <icon>ember_sword_icon.png</icon>
    <sprite density="5" feet="7" shadow="0.7"/>
    <weight>2.6</weight>
    <weapon damage="12-19" type="fire" accuracy="5" cooldown="2.2" stamina="4" skill="blades">
      <afflict condition="burning" time="3" chance="40"/>
    </weapon>
    <sounds attack="cast_fire" take="take_metal" drop="drop_metal" land="drop_metal"/>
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

  <item name="war_hammer">
    <title>War Hammer</title>
    <about>For what is made of stone. It tires the arm.</about>
    <img_front>war_hammer_front.png</img_front>
    <icon>war_hammer_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>4.5</weight>
    <weapon damage="11-19" type="blunt" cooldown="2.7" stamina="5" skill="hafts"/>
    <sounds attack="swing_heavy" take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="great_axe">
    <title>Great Axe</title>
    <about>Whoever swings it stands wide open. Best swung from behind.</about>
    <img_front>great_axe_front.png</img_front>
    <icon>great_axe_icon.png</icon>
    <sprite density="5" feet="5" shadow="0.7"/>
    <weight>6</weight>
    <weapon damage="15-30" type="edged" accuracy="-10" cooldown="3.2" stamina="6" skill="hafts"/>
    <boons evasion="-10"/>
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

  <item name="halberd">
    <title>Halberd</title>
    <about>An axe for the back row, if the back row is strong.</about>
    <img_front>halberd_front.png</img_front>
    <icon>halberd_icon.png</icon>
    <sprite density="5" feet="7" shadow="0.7"/>
    <weight>4</weight>
    <weapon range="reach" damage="8-15" type="edged" accuracy="-5" cooldown="2.8" stamina="4" skill="hafts"/>
    <sounds attack="swing_heavy" take="take_metal" drop="drop_metal" land="drop_metal"/>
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

  <item name="wardens_staff">
    <title>Warden’s Staff</title>
    <about>She put out four fires with it. It lends its bearer her wits, and her weariness.</about>
    <img_front>wardens_staff_front.png</img_front>
    <icon>wardens_staff_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>2</weight>
    <weapon range="reach" damage="4-8" type="blunt" cooldown="2.2" stamina="2" skill="hafts"/>
    <boons mana="10" wits="2" stamina="-8"/>
  </item>

  <item name="storm_rod">
    <title>Storm Rod</title>
    <about>Its spark leaps past a friend and through any armour. It feeds on its bearer, and it hums.</about>
    <img_front>storm_rod_front.png</img_front>
    <icon>storm_rod_icon.png</icon>
    <sprite density="5" feet="3" shadow="0.7"/>
    <weight>1.4</weight>
    <weapon range="reach" damage="6-14" type="shock" accuracy="10" cooldown="2.2" stamina="3" skill="sorcery"/>
    <boons mana="-6" stealth="-1"/>
    <sounds attack="cast_shock" take="take_metal" drop="drop_metal" land="drop_metal"/>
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

  <item name="longbow">
    <title>Longbow</title>
    <about>Twice the bow, and twice the pull.</about>
    <img_front>longbow_front.png</img_front>
    <icon>longbow_icon.png</icon>
    <sprite density="5" feet="7" shadow="0.7"/>
    <weight>1.6</weight>
    <weapon range="shot" ammunition="arrow" damage="8-13" type="piercing" cooldown="2.3" stamina="4" skill="missiles"/>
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

  <item name="crossbow">
    <title>Crossbow</title>
    <about>Slow to wind. Make the first bolt count.</about>
    <img_front>crossbow_front.png</img_front>
    <icon>crossbow_icon.png</icon>
    <sprite density="5" feet="6" shadow="0.7"/>
    <weight>3.5</weight>
    <weapon range="shot" ammunition="bolt" damage="11-17" type="piercing" accuracy="10" cooldown="3.8" stamina="1"
            skill="missiles"/>
    <sounds attack="crossbow"/>
  </item>

  <item name="bolt">
    <title>Crossbow Bolt</title>
    <about>Too short for a bow.</about>
    <img_front>bolt_front.png</img_front>
    <icon>bolt_icon.png</icon>
    <sprite density="5" feet="6" shadow="0.7"/>
    <weight>0.08</weight>
    <stacks>yes</stacks>
    <flies_as>bolt</flies_as>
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

  <item name="throwing_axe">
    <title>Throwing Axe</title>
    <about>Three are a load, and one is an argument.</about>
    <img_front>throwing_axe_front.png</img_front>
    <icon>throwing_axe_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.7"/>
    <weight>0.9</weight>
    <stacks>yes</stacks>
    <weapon range="thrown" damage="9-15" type="edged" accuracy="-5" cooldown="2.2" stamina="3" skill="missiles"/>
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
