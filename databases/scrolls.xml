<!-- Each teaches a spell. Weights are in kilograms. -->
<items format="1">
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
    <img_front>scroll_of_fire_bolt_front.png</img_front>
    <icon>scroll_of_fire_bolt_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="fire_bolt"/></use>
  </item>

  <item name="scroll_of_frost_shard" extends="scroll">
    <title>Scroll of Frost Shard</title>
    <about>“Frost, then Flight.” Read it to learn the spell.</about>
    <img_front>scroll_of_frost_shard_front.png</img_front>
    <icon>scroll_of_frost_shard_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="frost_shard"/></use>
  </item>

  <item name="scroll_of_stone_skin" extends="scroll">
    <title>Scroll of Stone Skin</title>
    <about>“Ward, then Life.” Read it to learn the spell.</about>
    <img_front>scroll_of_stone_skin_front.png</img_front>
    <icon>scroll_of_stone_skin_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="stone_skin"/></use>
  </item>

  <item name="scroll_of_purge" extends="scroll">
    <title>Scroll of Purge</title>
    <about>“Life, then Frost.” Read it to learn the spell.</about>
    <img_front>scroll_of_purge_front.png</img_front>
    <icon>scroll_of_purge_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="purge"/></use>
  </item>

  <item name="scroll_of_smother" extends="scroll">
    <title>Scroll of Smother</title>
    <about>“Shade, then Flight.” Read it to learn the spell.</about>
    <img_front>scroll_of_smother_front.png</img_front>
    <icon>scroll_of_smother_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="smother"/></use>
  </item>

  <item name="scroll_of_echo" extends="scroll">
    <title>Scroll of Echo</title>
    <about>“Flight, then Shade.” Read it to learn the spell.</about>
    <img_front>scroll_of_echo_front.png</img_front>
    <icon>scroll_of_echo_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="echo"/></use>
  </item>

  <item name="scroll_of_lightning" extends="scroll">
    <title>Scroll of Lightning</title>
    <about>“Flight, three times.” Read it to learn the spell.</about>
    <img_front>scroll_of_lightning_front.png</img_front>
    <icon>scroll_of_lightning_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="lightning"/></use>
  </item>

  <item name="scroll_of_veil" extends="scroll">
    <title>Scroll of Veil</title>
    <about>“Shade, then Ward.” Read it to learn the spell.</about>
    <img_front>scroll_of_veil_front.png</img_front>
    <icon>scroll_of_veil_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="veil"/></use>
  </item>

  <item name="scroll_of_flare" extends="scroll">
    <title>Scroll of Flare</title>
    <about>“Flame, three times.” Read it to learn the spell.</about>
    <img_front>scroll_of_flare_front.png</img_front>
    <icon>scroll_of_flare_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="flare"/></use>
  </item>

  <item name="scroll_of_fireball" extends="scroll">
    <title>Scroll of Fireball</title>
    <about>“Flame, Flame, then Flight.” Read it to learn the spell.</about>
    <img_front>scroll_of_fireball_front.png</img_front>
    <icon>scroll_of_fireball_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="fireball"/></use>
  </item>

  <item name="scroll_of_renewal" extends="scroll">
    <title>Scroll of Renewal</title>
    <about>“Life, three times.” Read it to learn the spell.</about>
    <img_front>scroll_of_renewal_front.png</img_front>
    <icon>scroll_of_renewal_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="renewal"/></use>
  </item>

  <item name="scroll_of_quicken" extends="scroll">
    <title>Scroll of Quicken</title>
    <about>“Life, Flight, then Flame.” Read it to learn the spell.</about>
    <img_front>scroll_of_quicken_front.png</img_front>
    <icon>scroll_of_quicken_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="quicken"/></use>
  </item>

  <item name="scroll_of_hoarfrost" extends="scroll">
    <title>Scroll of Hoarfrost</title>
    <about>“Frost, three times.” Read it to learn the spell.</about>
    <img_front>scroll_of_hoarfrost_front.png</img_front>
    <icon>scroll_of_hoarfrost_icon.png</icon>
    <sprite density="5" feet="8" shadow="0.7"/>
    <use><teach spell="hoarfrost"/></use>
  </item>
</items>
