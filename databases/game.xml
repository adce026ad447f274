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
  </game>
</game_rules>
