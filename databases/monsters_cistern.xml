<!-- The monsters of the cistern, with what they cast. Images are under gfx/3DView/monsters. Times are in seconds. -->
<monsters format="1">
  <monster name="listener">
    <title>Listener</title>
    <about>
      It has no eyes, and hears a footstep from across the hall. Creep by hooded, or throw a stone and take it from
      behind. Do not be bitten.
    </about>
    <img_front>listener_front.png</img_front>
    <img_side>listener_side.png</img_side>
    <img_back>listener_back.png</img_back>
    <img_attack>listener_attack.png</img_attack>
    <sprite density="5" feet="12" shadow="0.9"/>
    <walk front="listener_walk#_front.png" side="listener_walk#_side.png" back="listener_walk#_back.png" density="3"/>
    <size>1.2</size>
    <life>190</life>
    <experience>80</experience>
    <sight>0</sight>
    <hearing>200</hearing>
    <step_time>0.6</step_time>
    <turn_time>0.55</turn_time>
    <strike_time>0.8</strike_time>
    <recover_time>1.4</recover_time>
    <rest_time>1.9</rest_time>
    <memory>4</memory>
    <attack name="bite" damage="22-32" type="piercing"/>
    <resists type="frost" percent="50"/>
    <resists type="shock" percent="-50"/>
    <param type="int">life</param>
    <sounds step="listener_step" alert="listener_alert" wind_up="listener_wind_up" hurt="listener_hurt"
            death="listener_death" strike="swing_heavy"/>
  </monster>

  <monster name="filcher">
    <title>Filcher</title>
    <about>
      One scratch, and it is off with something of yours. Corner it, slow it or shoot it in the back: all that it took
      is still in the sack.
    </about>
    <img_front>filcher_front.png</img_front>
    <img_side>filcher_side.png</img_side>
    <img_back>filcher_back.png</img_back>
    <img_attack>filcher_attack.png</img_attack>
    <sprite density="6" feet="8" shadow="0.8"/>
    <walk front="filcher_walk#_front.png" side="filcher_walk1_side.png" back="filcher_walk#_back.png" density="3"/>
    <life>34</life>
    <evasion>30</evasion>
    <experience>35</experience>
    <sight>7</sight>
    <hearing>130</hearing>
    <step_time>0.42</step_time>
    <turn_time>0.2</turn_time>
    <strike_time>0.55</strike_time>
    <recover_time>0.5</recover_time>
    <rest_time>1.4</rest_time>
    <memory>9</memory>
    <opens_doors>yes</opens_doors>
    <attack name="snatch" damage="2-5" type="edged" accuracy="10"/>
    <when name="steal" event="blow_lands" do="steal" sound="filcher_cackle"/>
    <when name="run" event="theft" do="flee"/>
    <loot name="sack">
      <choice item="torch" weight="2"/>
      <choice item="throwing_knife" count="1-2" weight="2"/>
      <choice item="healing_potion"/>
    </loot>
    <param type="int">life</param>
    <sounds step="filcher_step" alert="filcher_alert" wind_up="filcher_wind_up" hurt="filcher_hurt"
            death="filcher_death" strike="swing"/>
  </monster>

  <monster name="acolyte">
    <title>Ash Acolyte</title>
    <about>
      One of those whom the Warden spared from the fires. Any flame draws its eye, even from behind, and its cinders
      burst over the whole party.
    </about>
    <img_front>acolyte_front.png</img_front>
    <img_side>acolyte_side.png</img_side>
    <img_back>acolyte_back.png</img_back>
    <img_attack>acolyte_attack.png</img_attack>
    <sprite density="6" feet="7" shadow="0.9"/>
    <walk front="acolyte_walk#_front.png" side="acolyte_walk1_side.png" back="acolyte_walk#_back.png" density="3"/>
    <life>85</life>
    <evasion>5</evasion>
    <experience>50</experience>
    <sight>7</sight>
    <seeks_light>yes</seeks_light>
    <step_time>0.8</step_time>
    <turn_time>0.4</turn_time>
    <strike_time>1.1</strike_time>
    <recover_time>1</recover_time>
    <rest_time>2.6</rest_time>
    <memory>10</memory>
    <call>8</call>
    <opens_doors>yes</opens_doors>
    <attack name="cinder" missile="cinder"/>
    <when name="keep_off" party_within="1" do="back_away"/>
    <resists type="fire" percent="60"/>
    <resists type="frost" percent="-50"/>
    <param type="int">life</param>
    <sounds step="acolyte_step" alert="acolyte_alert" wind_up="acolyte_wind_up" hurt="acolyte_hurt"
            death="acolyte_death" strike="swing"/>
  </monster>

  <monster name="warden">
    <title>The Last Warden</title>
    <about>
      She put the fires out. She keeps behind her guards, mends them, and throws the cold of her dead cresset down any
      clear line. Get round them.
    </about>
    <img_front>warden_front.png</img_front>
    <img_side>warden_side.png</img_side>
    <img_back>warden_back.png</img_back>
    <img_attack>warden_attack.png</img_attack>
    <sprite density="5" feet="9" shadow="0.8"/>
    <walk front="warden_walk#_front.png" side="warden_walk1_side.png" back="warden_walk#_back.png" density="3"/>
    <life>900</life>
    <armour>2</armour>
    <experience>400</experience>
    <sight>9</sight>
    <step_time>0.75</step_time>
    <turn_time>0.4</turn_time>
    <strike_time>0.85</strike_time>
    <recover_time>1</recover_time>
    <rest_time>2.4</rest_time>
    <memory>60</memory>
    <opens_doors>yes</opens_doors>
    <attack name="cold" missile="dead_fire" weight="2"/>
    <attack name="mend" spell="wardens_mercy" alone="no" every="12"/>
    <when name="greet" event="alert" do="say" text="Go home. I will send no more of you to burn." times="1"/>
    <when name="guards" do="summon" monster="bone_guard" count="2" every="25" times="2" sound="warden_alert"/>
    <when name="keep_off" alone="no" party_within="1" do="back_away"/>
    <when name="phase" life_below="67" do="become" into="warden_2" sound="douse"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="warden_step" alert="warden_alert" wind_up="warden_wind_up" hurt="warden_hurt"
            death="warden_death" strike="swing_heavy"/>
  </monster>

  <monster name="warden_2" extends="warden">
    <title>The Warden, Veiled</title>
    <about>She puts out every fire, blinds you, and comes at your side with the staff. Watch for her eyes.</about>
    <tint>#585878</tint>
    <evasion>15</evasion>
    <step_time>0.55</step_time>
    <strike_time>0.7</strike_time>
    <rest_time>1.7</rest_time>
    <turns_and_strikes>yes</turns_and_strikes>
    <remove attack="all" rule="all"/>
    <attack name="staff" damage="20-30" type="blunt" weight="3"/>
    <attack name="veil" missile="smoke" every="18"/>
    <when name="greet" do="say" text="You wanted the dark gone. Look at it first."/>
    <when name="douse" party_beyond="1" do="douse"/>
    <when name="flank" do="flank"/>
    <when name="phase" life_below="34" do="become" into="warden_3" sound="kindle"/>
  </monster>

  <monster name="warden_3" extends="warden">
    <title>The Warden, Burning</title>
    <about>
      She has lit the cresset with herself. Her fire takes in both her sides, so step back from it. Frost bites deep.
    </about>
    <img_front>warden_burning_front.png</img_front>
    <img_side>warden_burning_side.png</img_side>
    <img_back>warden_burning_back.png</img_back>
    <img_attack>warden_burning-attack.png</img_attack>
    <sprite density="5" feet="9" shadow="0.8"/>
    <walk front="warden_burning-walk#_front.png" side="warden_burning-walk1_side.png"
          back="warden_burning-walk#_back.png" density="3"/>
    <light colour="#ff8838" radius="4" strength="1.2" flicker="0.3" height="0.45"/>
    <strike_time>0.9</strike_time>
    <recover_time>1.3</recover_time>
    <rest_time>1.8</rest_time>
    <remove attack="all" rule="all"/>
    <attack name="brand" range="sweep" damage="18-26" type="fire" wind_up_sound="warden_blaze"/>
    <attack name="bolt" missile="fire_bolt" party_beyond="1"/>
    <when name="greet" do="say" text="A life a year. Then see what it looks like."/>
    <when name="farewell" event="death" do="say" text="Light them, then. Who will feed them?"/>
    <resists type="fire" percent="100"/>
    <resists type="frost" percent="-50"/>
  </monster>

  <missile name="dead_fire" extends="frost_shard">
    <cell_time>0.2</cell_time>
    <blow damage="12-18"><afflict condition="slow" time="4"/></blow>
  </missile>

  <spell name="wardens_mercy">
    <title>Warden’s Mercy</title>
    <runes>none</runes>
    <effects><restore amount="12-18" on="party"/></effects>
    <sounds cast="cast_heal"/>
  </spell>
</monsters>
