<!-- The monsters of the forge, with what they cast. Images are under gfx/3DView/monsters. Times are in seconds. -->
<monsters format="1">
  <monster name="slag_golem">
    <title>Slag Golem</title>
    <about>
      Its arms sweep both its sides, so step back and not round. It is a long time recovering. Fire is nothing to it,
      but frost cracks it like a hot pot.
    </about>
    <img_front>slag_golem_front.png</img_front>
    <img_side>slag_golem_side.png</img_side>
    <img_back>slag_golem_back.png</img_back>
    <img_attack>slag_golem_attack.png</img_attack>
    <sprite density="5" feet="10" shadow="0.85"/>
    <walk front="slag_golem_walk#_front.png" side="slag_golem_walk1_side.png"
          back="slag_golem_walk#_back.png" density="3"/>
    <light colour="#ff6820" radius="2.5" strength="0.5" flicker="0.2" height="0.3"/>
    <life>800</life>
    <armour>7</armour>
    <experience>220</experience>
    <sight>5</sight>
    <hearing>60</hearing>
    <step_time>1.4</step_time>
    <turn_time>0.9</turn_time>
    <strike_time>1.2</strike_time>
    <recover_time>2</recover_time>
    <rest_time>2.4</rest_time>
    <memory>12</memory>
    <attack name="sweep" range="sweep" damage="42-58" type="blunt"/>
    <attack name="slag" missile="slag" party_beyond="1" every="7"/>
    <resists type="fire" percent="100"/>
    <resists type="frost" percent="-300"/>
    <resists type="piercing" percent="40"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="golem_step" alert="golem_alert" wind_up="golem_wind_up" hurt="golem_hurt"
            death="golem_death" strike="swing_heavy"/>
  </monster>

  <monster name="sleeper">
    <title>The Sleeper</title>
    <about>
      In the dark it is only ash, and nothing harms ash. Within three steps of a lit cresset it is flesh. Its chains
      still slow it.
    </about>
    <img_front>sleeper_front.png</img_front>
    <img_side>sleeper_side.png</img_side>
    <img_back>sleeper_back.png</img_back>
    <img_attack>sleeper_attack.png</img_attack>
    <sprite density="4" feet="14" shadow="0.9"/>
    <walk front="sleeper_walk#_front.png" side="sleeper_walk1_side.png" back="sleeper_walk#_back.png" density="2"/>
    <size>1.08</size>
    <life>3200</life>
    <armour>4</armour>
    <experience>1000</experience>
    <sight>12</sight>
    <hearing>200</hearing>
    <step_time>1.5</step_time>
    <turn_time>1</turn_time>
    <strike_time>1.05</strike_time>
    <recover_time>1.7</recover_time>
    <rest_time>2.4</rest_time>
    <memory>120</memory>
    <attack name="claw" damage="40-56" type="edged"/>
    <attack name="chain" range="sweep" damage="30-42" type="blunt" wind_up="1.5" every="7"
            wind_up_sound="sleeper_chains"/>
    <attack name="ash" missile="ash" party_beyond="1" every="6"/>
    <when name="ash" in_firelight="no" do="harden"/>
    <when name="greet" event="alert" do="say" text="I was never asleep." times="1"/>
    <when name="phase" life_below="67" do="become" into="sleeper_2" sound="sleeper_chains"/>
    <param type="int">life</param>
    <sounds step="sleeper_step" alert="sleeper_alert" wind_up="sleeper_wind_up" hurt="sleeper_hurt"
            death="sleeper_death" strike="swing_heavy"/>
  </monster>

  <monster name="sleeper_2" extends="sleeper">
    <title>The Sleeper, Unbound</title>
    <about>
      Its chains are off, and it breathes out moths to put out the fires. Kill them, or light the fires again.
    </about>
    <img_front>sleeper_unbound_front.png</img_front>
    <img_side>sleeper_unbound_side.png</img_side>
    <img_back>sleeper_unbound_back.png</img_back>
    <img_attack>sleeper_unbound-attack.png</img_attack>
    <sprite density="4" feet="14" shadow="0.9"/>
    <walk front="sleeper_unbound-walk#_front.png" side="sleeper_unbound-walk1_side.png"
          back="sleeper_unbound-walk#_back.png" density="2"/>
    <step_time>1.1</step_time>
    <turn_time>0.8</turn_time>
    <strike_time>0.9</strike_time>
    <remove attack="chain" rule="greet"/>
    <when name="moths" do="summon" monster="snuffer" every="25" times="3" sound="sleeper_alert"/>
    <when name="phase" life_below="34" do="become" into="sleeper_3" sound="sleeper_alert"/>
  </monster>

  <monster name="sleeper_3" extends="sleeper_2">
    <title>The Sleeper, Burning</title>
    <about>
      The fires have taken hold of it. It whirls on whatever is at its side, and breathes flame over all before it.
    </about>
    <img_front>sleeper_blazing_front.png</img_front>
    <img_side>sleeper_blazing_side.png</img_side>
    <img_back>sleeper_blazing_back.png</img_back>
    <img_attack>sleeper_blazing-attack.png</img_attack>
    <sprite density="4" feet="14" shadow="0.9"/>
    <walk front="sleeper_blazing-walk#_front.png" side="sleeper_blazing-walk1_side.png"
          back="sleeper_blazing-walk#_back.png" density="2"/>
    <light colour="#ff5820" radius="4" strength="1.5" flicker="0.35" height="0.45"/>
    <armour>0</armour>
    <step_time>0.9</step_time>
    <strike_time>0.8</strike_time>
    <recover_time>1.4</recover_time>
    <turns_and_strikes>yes</turns_and_strikes>
    <remove rule="moths"/>
    <attack name="breath" spell="sleepers_breath" wind_up="1.5" every="9" weight="3" wind_up_sound="sleeper_breath"/>
    <when name="farewell" event="death" do="say" text="So warm."/>
  </monster>

  <missile name="slag" extends="fire_spit">
    <cell_time>0.35</cell_time>
    <range>4</range>
    <blow damage="22-30"/>
  </missile>

  <missile name="ash" extends="cinder">
    <blow damage="7-11"/>
  </missile>

  <spell name="sleepers_breath">
    <title>Sleeper’s Breath</title>
    <runes>none</runes>
    <effects><harm amount="18-26" type="fire" on="ahead"/></effects>
    <sounds cast="burst_fire"/>
  </spell>
</monsters>
