<!-- The numbers that tune the game as a whole. Times are in seconds. -->
<game_rules format="1">
  <game>
    <first_level>undercroft</first_level>
    <theme>crypt</theme>
    <party>
      <champion ref="Ida"/>
      <champion ref="Brannoc"/>
      <champion ref="Maud"/>
      <champion ref="Osric"/>
    </party>
    <step_time>0.3</step_time>
    <turn_time>0.2</turn_time>
    <bump_time>0.15</bump_time>
    <door_time>0.6</door_time>
    <torch colour="#ffdcb0" radius="6" strength="1.1" flicker="0.12" height="0.45"/>
    <back_step>140</back_step>
    <hooded_step>180</hooded_step>
    <torch_time>600</torch_time>
    <unhood_time>1</unhood_time>
    <hit_chance>80</hit_chance>
    <dark_penalty>25</dark_penalty>
    <aim_time>0.3</aim_time>
    <fist damage="1-3" type="blunt" cooldown="1.4" stamina="1"/>
    <exposure front="100" flank="150" rear="200" unaware="400"/>
    <difficulty easy="60" normal="100" hard="140"/>
    <noise step="3" hooded_step="0" door="4" fight="5" clatter="5"/>
    <recovery health="12" stamina="1.2" mana="3"/>
    <rest_speed>60</rest_speed>
    <skill_step>40</skill_step>
  </game>
</game_rules>
