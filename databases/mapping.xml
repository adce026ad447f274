<!-- What the names and numbers in other programs' maps stand for: see docs/importing.md. -->
<mapping format="1">
  <foreign_format name="warlocks-gauntlet" theme="wilds">
    <life>1 3, 5 8, 30 22, 60 36, 120 60, 2000 420</life>
    <damage>1 2, 5 4, 12 6, 30 11, 50 17</damage>
    <experience>0 0, 4 5, 30 24, 100 60, 2000 500</experience>
    <step_time>0.5 1.6, 1 1.1, 1.5 0.8, 2.5 0.55</step_time>
  </foreign_format>
  <foreign_format name="tilemap" theme="wilds"/>
  <foreign_format name="encounterplus" open_air_theme="ruins" cave_theme="cavern">
    <life>1 4, 10 16, 30 36, 100 90, 400 300, 700 450</life>
    <damage>1 2, 5 5, 15 10, 50 22</damage>
  </foreign_format>

  <counterpart name="stand_in" for="*" monster="bone_guard" item="skull" prop="rubble"/>

  <!-- Monsters -->
  <counterpart name="rodents" monster="rat" for="rat, mouse, mice, weasel, badger, cat"/>
  <counterpart name="hounds" monster="hound" life="30" damage="6"
               for="wolf, wolves, wolfbeast, worg, dog, hound, mastiff, hyena, jackal, boar, panther, beast"/>
  <counterpart name="bears" monster="hound" size="1.3" tint="#c8b098" without="flank flee"
               for="bear, owlbear, lion, tiger, ape"/>
  <counterpart name="reptiles" monster="listener" size="0.7" tint="#a0c888" life="30" damage="6"
               for="lizard, frog, toad, newt, crocodile, basilisk, snake, serpent, viper, cobra"/>
  <counterpart name="dragons" monster="listener" size="1.2" tint="#e08868" damage="14" for="dragon, drake, wyvern, hydra"/>
  <counterpart name="creepers" monster="listener" size="0.5" tint="#e8d0a0" life="24" damage="5"
               for="crawler, worm, grub, slug, leech"/>
  <counterpart name="bats" monster="snuffer" size="0.7" tint="#a09098" life="16" damage="4" without="douse"
               for="bat, stirge, raven, crow, owl, hawk, moth"/>
  <counterpart name="stingers" monster="snuffer" size="0.55" tint="#ffd850" life="16" damage="4" without="douse"
               for="bee, hornet, wasp, fly"/>
  <counterpart name="scorpions" monster="MONSTER01" for="scorpion, monstrosity"/>
  <counterpart name="bugs" monster="MONSTER01" size="0.55" tint="#c0b0a0" life="26" damage="5" armour="1" without="sting"
               for="spider, crab, beetle, scarab, cockroach, centipede, ant, insect, bug, chityniak"/>
  <counterpart name="mantises" monster="MONSTER01" size="0.7" tint="#90ff90" life="36" without="sting" for="mantis"/>
  <counterpart name="oozes" monster="MONSTER02" for="slime, ooze, jelly, pudding, blob, cube"/>
  <counterpart name="fungi" monster="puffball" life="36" damage="6" without="split"
               for="mold, mould, fungus, myconid, shrieker, spore, blight, plant"/>
  <counterpart name="fighters" monster="bone_guard" armour="1"
               for="skeleton, zombie, ghoul, wight, mummy, undead, guard, soldier, bandit, thug, orc, hobgoblin, gnoll,
                    timberman, humanoid, melee"/>
  <counterpart name="knights" monster="tomb_knight" life="60" damage="9" for="knight, veteran, paladin, armor, armour"/>
  <counterpart name="small_folk" monster="filcher" life="16" damage="4" without="steal run sack"
               for="goblin, kobold, gremlin, imp"/>
  <counterpart name="thieves" monster="filcher" for="thief, thieves, pickpocket"/>
  <counterpart name="giants" monster="slag_golem" size="0.85" life="90" damage="11" armour="2" without="slag"
               for="ogre, troll, giant, golem, minotaur, ettin, bugbear, elemental, construct"/>
  <counterpart name="gargoyles" monster="weeper" life="50" damage="8" armour="2" for="gargoyle, ghost, wraith, specter"/>
  <counterpart name="archers" monster="bone_archer" for="archer, bowman, scout, ranger, hunter, with knife, ranged"/>
  <counterpart name="casters" monster="acolyte"
               for="warlock, wizard, mage, sorcerer, witch, hag, cultist, acolyte, priest, shaman, druid, lich,
                    necromancer, vampire, fiend, caster"/>

  <!-- Items. One that is named like an item of ours is that item. -->
  <counterpart name="swords" item="short_sword" for="sword, shortsword, scimitar, sabre, rapier, blade"/>
  <counterpart name="long_swords" item="long_sword" for="long sword, longsword, broadsword, greatsword, claymore"/>
  <counterpart name="daggers" item="dagger" for="dagger, knife, dirk"/>
  <counterpart name="axes" item="hand_axe" for="axe, hatchet, battleaxe, pickaxe"/>
  <counterpart name="clubs" item="mace" for="mace, club, hammer, warhammer, flail"/>
  <counterpart name="spears" item="spear" for="spear, pike, halberd, javelin, lance"/>
  <counterpart name="staves" item="staff" for="staff, wand, rod"/>
  <counterpart name="bows" item="bow" for="bow, longbow, shortbow, crossbow"/>
  <counterpart name="arrows" item="arrow" for="arrow, bolt"/>
  <counterpart name="shields" item="buckler" for="shield, buckler"/>
  <counterpart name="helmets" item="iron_helm" for="helm, helmet"/>
  <counterpart name="caps" item="leather_cap" for="cap, hat, hood"/>
  <counterpart name="mail" item="mail_shirt" for="mail, chainmail, breastplate, plate armor, plate armour"/>
  <counterpart name="jerkins" item="leather_jerkin" for="armor, armour, jerkin, tunic"/>
  <counterpart name="robes" item="robe" for="robe, cloak"/>
  <counterpart name="boots" item="leather_boots" for="boot, shoe"/>
  <counterpart name="rings" item="ring_of_vigour" for="ring"/>
  <counterpart name="amulets" item="amulet" for="amulet, necklace, pendant, talisman"/>
  <counterpart name="potions" item="healing_potion" for="potion, elixir, heal, health"/>
  <counterpart name="mana" item="mana_potion" for="mana, mana potion"/>
  <counterpart name="food" item="bread" for="bread, food, ration, apple, meat"/>
  <counterpart name="keys" item="iron_key" for="key"/>
  <counterpart name="writings" item="note" for="note, letter, scroll, book, map"/>
  <counterpart name="gems" item="ember_gem" for="gem, jewel, ruby, crystal, gold, coin, star, orb, ball, xp, tutorial"/>
  <counterpart name="torches" item="torch" prop="brazier" for="torch, lantern, lamp, candle"/>

  <!-- Scenery, and what tiles are made of -->
  <counterpart name="trees" prop="tree" wall="trunks" for="tree, oak, pine, palm, forest"/>
  <counterpart name="dead_trees" prop="dead_tree" wall="trunks" for="dead tree, deadtree, tree strange, tree broken"/>
  <counterpart name="bushes" prop="bush" wall="hedge" for="bush, shrub, foliage, hedge, fern, cactus"/>
  <counterpart name="timber" prop="logs" wall="palisade" for="log, trunk, stump, wood, tree bark, timber"/>
  <counterpart name="huts" prop="logs" wall="palisade" for="hut, shed, cote, tent, ship, boat, cart, fence, palisade"/>
  <counterpart name="buildings" prop="pillar" wall="masonry" for="wall, house, building, tower, castle, brick"/>
  <counterpart name="pillars" prop="pillar" wall="masonry" for="pillar, column, obelisk"/>
  <counterpart name="ruins" prop="rubble" wall="masonry" for="ruin, rubble, ancientblock"/>
  <counterpart name="boulders" prop="rubble" wall="crag" floor="paving" for="rock, boulder, stone, cliff, mountain"/>
  <counterpart name="terrain" wall="stones" for="terrain"/>
  <counterpart name="statues" prop="statue" for="statue, sculpture, idol, npc"/>
  <counterpart name="remains" prop="bones" for="bone, skeleton, skull, corpse, lair"/>
  <counterpart name="fires" prop="brazier" for="fire, bonfire, bonefire, campfire, brazier"/>
  <counterpart name="smithies" prop="anvil" for="anvil, forge, smithy, furnace"/>
  <counterpart name="wells" prop="fountain" for="well, fountain"/>
  <counterpart name="reeds" prop="reeds" wall="hedge" for="reed, rush"/>
  <counterpart name="barrels" prop="barrel" for="barrel, cask, keg, crate, box"/>
  <counterpart name="chests" prop="chest" for="chest, coffer"/>
  <counterpart name="urns" prop="urn" for="urn, vase, pot, jar"/>
  <counterpart name="mushrooms" prop="mushrooms" for="mushroom, toadstool"/>
  <counterpart name="portals" prop="shimmer" for="portal, last exit"/>
  <counterpart name="meadows" floor="grass mossy" for="grass, meadow, field, lawn"/>
  <counterpart name="flowers" floor="flowers mossy" wall="flowering" for="flower"/>
  <counterpart name="roads" floor="earth cracked" for="road, path, intersection, crossing, dirt, earth, mud"/>
  <counterpart name="sands" floor="sand" for="sand, beach, desert"/>
  <counterpart name="paving" floor="paving" for="floor, paving, pavement, cobble, cobblestone, street"/>
  <counterpart name="waters" floor="shallows pool" wall="crag" for="water, river, lake, sea, pond, swamp"/>
</mapping>
