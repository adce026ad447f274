<!-- The monsters of the grotto, with what they cast. Images are under gfx/3DView/monsters. Times are in seconds. -->
<monsters format="1">
  <monster name="snuffer">
    <title>Snuffer</title>
    <about>
      It flies to any lit cresset and beats it out, and the dust of its wings blinds. Light a fire to draw it, and
      strike as it passes. It burns well.
    </about>
    <img_front>snuffer_front.png</img_front>
    <img_side>snuffer_side.png</img_side>
    <img_back>snuffer_back.png</img_back>
    <img_attack>snuffer_attack.png</img_attack>
    <sprite density="5" feet="3" shadow="0.6"/>
    <walk front="snuffer_walk#_front.png" side="snuffer_walk#_side.png" back="snuffer_walk#_back.png" density="3"/>
    <life>130</life>
    <evasion>20</evasion>
    <experience>70</experience>
    <sight>7</sight>
    <seeks_light>yes</seeks_light>
    <step_time>0.6</step_time>
    <turn_time>0.3</turn_time>
    <strike_time>0.7</strike_time>
    <recover_time>0.9</recover_time>
    <rest_time>1.6</rest_time>
    <flies>yes</flies>
    <attack name="wings" damage="16-24" type="blunt"><afflict condition="blind" time="6" chance="60"/></attack>
    <when name="douse" do="douse"/>
    <resists type="fire" percent="-50"/>
    <param type="int">life</param>
    <sounds step="snuffer_step" alert="snuffer_alert" wind_up="snuffer_wind_up" hurt="snuffer_hurt"
            death="snuffer_death" strike="swing"/>
  </monster>

  <monster name="weeper">
    <title>Weeper</title>
    <about>
      While you can see it, it is a statue, and as hard as one. Turn your back or lose your light, and it is very quick.
      Keep it in view, and bring a mace.
    </about>
    <img_front>weeper_front.png</img_front>
    <img_side>weeper_side.png</img_side>
    <img_back>weeper_back.png</img_back>
    <img_attack>weeper_attack.png</img_attack>
    <sprite density="5" feet="9" shadow="0.8"/>
    <walk front="weeper_walk#_front.png" side="weeper_walk1_side.png" back="weeper_walk#_back.png" density="3"/>
    <life>240</life>
    <armour>8</armour>
    <experience>90</experience>
    <sight>9</sight>
    <hearing>150</hearing>
    <step_time>0.35</step_time>
    <turn_time>0.2</turn_time>
    <strike_time>0.55</strike_time>
    <recover_time>0.9</recover_time>
    <rest_time>1.2</rest_time>
    <memory>20</memory>
    <attack name="clutch" damage="28-40" type="edged"/>
    <when name="statue" seen="yes" do="freeze"/>
    <resists type="blunt" percent="-25"/>
    <resists type="edged" percent="50"/>
    <resists type="piercing" percent="75"/>
    <resists type="fire" percent="75"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="weeper_step" alert="weeper_alert" wind_up="weeper_wind_up" hurt="weeper_hurt"
            death="weeper_death" strike="swing"/>
  </monster>

  <monster name="hound">
    <title>Cave Hound</title>
    <about>
      One holds your eye while the rest go round. Put a wall at your back, or meet them in a passage. The last of a pack
      loses heart.
    </about>
    <img_front>hound_front.png</img_front>
    <img_side>hound_side.png</img_side>
    <img_back>hound_back.png</img_back>
    <img_attack>hound_attack.png</img_attack>
    <sprite density="5" feet="9" shadow="1.1"/>
    <walk front="hound_walk#_front.png" side="hound_walk#_side.png" back="hound_walk#_back.png" density="3"/>
    <life>135</life>
    <evasion>10</evasion>
    <experience>55</experience>
    <sight>7</sight>
    <hearing>150</hearing>
    <step_time>0.45</step_time>
    <turn_time>0.25</turn_time>
    <strike_time>0.6</strike_time>
    <recover_time>0.8</recover_time>
    <rest_time>1.7</rest_time>
    <memory>12</memory>
    <call>10</call>
    <attack name="bite" damage="17-24" type="piercing"/>
    <when name="flank" alone="no" do="flank"/>
    <when name="flee" alone="yes" life_below="30" do="flee"/>
    <param type="int">life</param>
    <sounds step="hound_step" alert="hound_alert" wind_up="hound_wind_up" hurt="hound_hurt"
            death="hound_death" strike="swing"/>
  </monster>

  <monster name="puffball">
    <title>Puffball</title>
    <about>
      Killed, it bursts over whoever is next to it, and its buds get up and walk. Finish it from two steps off, with
      fire if you have it.
    </about>
    <img_front>puffball_front.png</img_front>
    <img_side>puffball_side.png</img_side>
    <img_back>puffball_back.png</img_back>
    <img_attack>puffball_attack.png</img_attack>
    <sprite density="5" feet="9" shadow="0.9"/>
    <walk front="puffball_walk#_front.png" side="puffball_walk1_side.png" back="puffball_walk#_back.png" density="3"/>
    <life>170</life>
    <experience>70</experience>
    <sight>3</sight>
    <step_time>1.2</step_time>
    <turn_time>0.7</turn_time>
    <strike_time>1</strike_time>
    <recover_time>1.2</recover_time>
    <rest_time>2.2</rest_time>
    <attack name="butt" damage="20-28" type="blunt" weight="2"/>
    <attack name="puff" spell="spores" every="8"/>
    <when name="burst" event="death" do="cast" spell="spores"/>
    <when name="split" event="death" do="split"/>
    <resists type="blunt" percent="40"/>
    <resists type="fire" percent="-75"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="puffball_step" alert="puffball_alert" wind_up="puffball_wind_up" hurt="puffball_hurt"
            death="puffball_death" strike="swing"/>
  </monster>

  <spell name="spores">
    <title>Spores</title>
    <runes>none</runes>
    <effects>
      <harm amount="3-5" type="poison" on="ahead"/>
      <afflict condition="poison" time="8" chance="30" on="ahead"/>
    </effects>
    <sounds cast="puffball_burst"/>
  </spell>
</monsters>
