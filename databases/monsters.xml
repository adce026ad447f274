<!-- The monsters of the crypt. Images are under gfx/3DView/monsters. Times are in seconds. -->
<monsters format="1">
  <monster name="MONSTER01">
    <title>Giant Scorpion</title>
    <about>
      It whirls on anything at its side, so it can’t be circled. Step away while its tail is raised, and strike before
      it recovers.
    </about>
    <img_front>scorpion_front.png</img_front>
    <img_side>scorpion_side.png</img_side>
    <img_back>scorpion_back.png</img_back>
    <img_attack>scorpion_attack.png</img_attack>
    <sprite density="6" feet="10" shadow="1.05"/>
    <walk front="scorpion_walk#_front.png" side="scorpion_walk#_side.png" back="scorpion_walk#_back.png" density="3"/>
    <life>90</life>
    <armour>2</armour>
    <experience>45</experience>
    <sight>6</sight>
    <step_time>0.7</step_time>
    <turn_time>0.45</turn_time>
    <strike_time>0.7</strike_time>
    <recover_time>1.1</recover_time>
    <rest_time>1.3</rest_time>
    <memory>8</memory>
    <turns_and_strikes>yes</turns_and_strikes>
    <attack name="claws" damage="6-11" type="edged" weight="3"/>
    <attack name="sting" damage="4-8" type="piercing"><afflict condition="poison" time="10"/></attack>
    <resists type="poison" percent="100"/>
    <resists type="frost" percent="-50"/>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
    <param type="int">life</param>
    <sounds step="scorpion_step" alert="scorpion_alert" wind_up="scorpion_wind_up" hurt="scorpion_hurt"
            death="scorpion_death" strike="swing"/>
  </monster>

  <monster name="MONSTER02">
    <title>Swamp Slime</title>
    <about>None of its eyes can see, so it goes by sound. Blades sink in and do little, but it burns well.</about>
    <img_front>slime_front.png</img_front>
    <img_side>slime_side.png</img_side>
    <img_back>slime_back.png</img_back>
    <img_attack>slime_attack.png</img_attack>
    <sprite density="6" feet="10" shadow="1.3"/>
    <walk front="slime_walk#_front.png" side="slime_walk#_side.png" back="slime_walk#_back.png" density="3"/>
    <life>34</life>
    <experience>20</experience>
    <sight>0</sight>
    <hearing>160</hearing>
    <step_time>1.4</step_time>
    <turn_time>0.9</turn_time>
    <strike_time>1</strike_time>
    <recover_time>1.2</recover_time>
    <rest_time>2.2</rest_time>
    <memory>7</memory>
    <attack name="slap" damage="4-7" type="poison" weight="3"/>
    <attack name="spit" missile="venom_glob"/>
    <resists type="edged" percent="25"/>
    <resists type="poison" percent="100"/>
    <resists type="fire" percent="-75"/>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
    <param type="int">life</param>
    <param type="int">hearing</param>
    <sounds step="slime_step" alert="slime_alert" wind_up="slime_wind_up" hurt="slime_hurt" death="slime_death"/>
  </monster>

  <monster name="rat">
    <title>Crypt Rat</title>
    <about>
      Bold in the dark and in numbers. It hangs back from a torch until it is hurt, and runs when the pack is thinned.
    </about>
    <img_front>rat_front.png</img_front>
    <img_side>rat_side.png</img_side>
    <img_back>rat_back.png</img_back>
    <img_attack>rat_attack.png</img_attack>
    <sprite density="6" feet="9" shadow="0.9"/>
    <walk front="rat_walk#_front.png" side="rat_walk#_side.png" back="rat_walk#_back.png" density="3"/>
    <life>11</life>
    <evasion>10</evasion>
    <experience>7</experience>
    <sight>4</sight>
    <hearing>130</hearing>
    <step_time>0.55</step_time>
    <turn_time>0.3</turn_time>
    <strike_time>0.6</strike_time>
    <recover_time>0.8</recover_time>
    <rest_time>1.7</rest_time>
    <memory>5</memory>
    <attack name="bite" damage="2-5" type="piercing"/>
    <when name="shy" in_light="yes" hurt="no" param="bold" is="no" do="back_away"/>
    <when name="flee" life_below="25" do="flee"/>
    <param type="bool">bold</param>
    <param type="int">life</param>
    <sounds step="rat_step" alert="rat_alert" wind_up="rat_wind_up" hurt="rat_hurt" death="rat_death" strike="swing"/>
  </monster>

  <monster name="bone_guard">
    <title>Bone Guard</title>
    <about>
      It still keeps its watch, opens doors and calls its fellows. Its sweep takes in both of its sides. A mace does
      best.
    </about>
    <img_front>bone_guard_front.png</img_front>
    <img_side>bone_guard_side.png</img_side>
    <img_back>bone_guard_back.png</img_back>
    <img_attack>bone_guard_attack.png</img_attack>
    <sprite density="6" feet="7" shadow="0.8"/>
    <walk front="bone_guard_walk#_front.png" side="bone_guard_walk1_side.png"
          back="bone_guard_walk#_back.png" density="3"/>
    <life>42</life>
    <armour>3</armour>
    <evasion>12</evasion>
    <experience>30</experience>
    <sight>6</sight>
    <step_time>0.9</step_time>
    <turn_time>0.6</turn_time>
    <strike_time>0.85</strike_time>
    <recover_time>1.2</recover_time>
    <rest_time>1.7</rest_time>
    <memory>9</memory>
    <call>6</call>
    <opens_doors>yes</opens_doors>
    <attack name="cut" damage="6-11" type="edged" weight="2"/>
    <attack name="sweep" range="sweep" damage="5-9" type="edged"/>
    <resists type="blunt" percent="-50"/>
    <resists type="piercing" percent="30"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="guard_step" alert="bones_alert" wind_up="guard_wind_up" hurt="bones_hurt" death="bones_death"
            strike="swing_blade"/>
  </monster>

  <monster name="bone_archer">
    <title>Bone Archer</title>
    <about>
      It shoots down any straight line, and gives ground between shots. Step out of the line as it draws, or catch it
      at a corner.
    </about>
    <img_front>bone_archer_front.png</img_front>
    <img_side>bone_archer_side.png</img_side>
    <img_back>bone_archer_back.png</img_back>
    <img_attack>bone_archer_attack.png</img_attack>
    <sprite density="6" feet="7" shadow="0.8"/>
    <walk front="bone_archer_walk#_front.png" side="bone_archer_walk1_side.png"
          back="bone_archer_walk#_back.png" density="3"/>
    <life>24</life>
    <armour>1</armour>
    <experience>22</experience>
    <sight>8</sight>
    <step_time>0.9</step_time>
    <turn_time>0.45</turn_time>
    <strike_time>0.9</strike_time>
    <recover_time>0.8</recover_time>
    <rest_time>2.2</rest_time>
    <memory>9</memory>
    <call>5</call>
    <opens_doors>yes</opens_doors>
    <attack name="bow" missile="arrow"/>
    <when name="keep_off" party_within="2" do="back_away"/>
    <resists type="blunt" percent="-50"/>
    <resists type="piercing" percent="30"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="bones_step" alert="bones_alert" wind_up="archer_wind_up" hurt="bones_hurt" death="bones_death"
            strike="bow"/>
  </monster>

  <monster name="tomb_knight">
    <title>Tomb Knight</title>
    <about>
      Next to nothing gets past its shield, but it is slow to turn, and its back is open. Go round it while the mace is
      up.
    </about>
    <img_front>tomb_knight_front.png</img_front>
    <img_side>tomb_knight_side.png</img_side>
    <img_back>tomb_knight_back.png</img_back>
    <img_attack>tomb_knight_attack.png</img_attack>
    <sprite density="5" feet="8" shadow="0.95"/>
    <walk front="tomb_knight_walk#_front.png" side="tomb_knight_walk1_side.png"
          back="tomb_knight_walk#_back.png" density="3"/>
    <life>80</life>
    <armour>3</armour>
    <shield>85</shield>
    <experience>60</experience>
    <sight>5</sight>
    <hearing>70</hearing>
    <step_time>1.15</step_time>
    <turn_time>1.1</turn_time>
    <strike_time>0.95</strike_time>
    <recover_time>1.5</recover_time>
    <rest_time>2</rest_time>
    <memory>10</memory>
    <opens_doors>yes</opens_doors>
    <attack name="mace" damage="10-16" type="blunt"/>
    <resists type="shock" percent="-50"/>
    <resists type="poison" percent="100"/>
    <param type="int">life</param>
    <sounds step="knight_step" alert="knight_alert" wind_up="knight_wind_up" hurt="knight_hurt"
            death="knight_death" strike="swing_heavy"/>
  </monster>
</monsters>
