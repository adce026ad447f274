<monsters format="1">
  <monster name="lantern_toad">
    <title>Lantern Toad</title>
    <about>
      Its light gives away even a hooded party, and its tongue picks pockets. Step aside when its mouth gapes, and
      chase it if it robs you.
    </about>
    <img_front>lantern_toad_front.png</img_front>
    <img_side>lantern_toad_side.png</img_side>
    <img_back>lantern_toad_back.png</img_back>
    <img_attack>lantern_toad_attack.png</img_attack>
    <sprite density="6" feet="12"/>
    <light colour="#70f0d0" radius="3" strength="0.7" flicker="0.1" height="0.4"/>

    <life>75</life>
    <armour>1</armour>
    <experience>40</experience>
    <sight>4</sight>
    <step_time>0.9</step_time>
    <turn_time>0.7</turn_time>
    <strike_time>0.9</strike_time>
    <memory>4</memory>
    <resists type="poison" percent="100"/>
    <resists type="frost" percent="-50"/>

    <attack name="bite" damage="7-12" type="piercing" weight="3"/>
    <attack name="spit" missile="venom_glob" party_beyond="1" every="5"/>

    <when name="rob" event="blow_lands" party_within="1" do="steal" times="1"/>
    <when name="bolt" event="theft" do="flee"/>

    <loot chance="60">
      <choice item="antidote" weight="2"/>
      <choice item="mana_potion"/>
    </loot>
    <sounds step="slime_step" alert="toad_croak" wind_up="slime_wind_up" hurt="slime_hurt" death="slime_death"/>
    <param type="int">life</param>
  </monster>

  <sound name="toad_croak" extends="rat_alert"><play speed="0.3"/></sound>
</monsters>
