<?xml version="1.0" encoding="UTF-8"?>
<!-- Every element and attribute of format 1. Never edit this file: every release must read it alike. -->
<database format="1">
  <game>
    <first_level>cellar</first_level>
    <theme>cellar</theme>
    <party>
      <champion ref="Zoé"/>
      <champion ref="Bran"/>
    </party>
    <step_time>0.25</step_time>
    <turn_time>0.1</turn_time>
    <bump_time>0.05</bump_time>
    <door_time>1</door_time>
    <torch colour="#ffc080" radius="5" strength="1.5" flicker="0.25" height="0.5"/>
  </game>
  <champion name="Zoé"><health>30</health></champion>
  <champion name="Bran" extends="Zoé"/>

  <monster name = "MONSTER01">
    <img_front>rat_front.png</img_front>
    <img_side>rat_side.png</img_side>
    <img_back>rat_back.png</img_back>
    <img_attack>rat_attack.png</img_attack>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
  </monster>
  <monster name="king" extends="MONSTER01">
    <title>Rat géant &amp; roi</title>
    <sprite density="4" feet="20" shadow="0.5"/>
    <life>12</life>
    <sight>9</sight>
    <step_time>0.5</step_time>
    <turn_time>0.25</turn_time>
    <strike_time>0.75</strike_time>
    <rest_time>2</rest_time>
    <memory>10</memory>
    <param type="int">life</param>
    <param type="int">gold</param>
    <param type="bool">asleep</param>
    <param type="enum" values="calm;cross">mood</param>
  </monster>

  <prop name="barrel">
    <img_front>barrel.png</img_front>
    <blocks>yes</blocks>
  </prop>
  <prop name="candle">
    <img_front>candle.png</img_front>
    <wall_gap>0.25</wall_gap>
    <light colour="#ff8020" radius="3" strength="2" flicker="0.5" height="0.25"/>
    <flame image="fire_#.png" frames="2" width="0.125" bottom="0.25"/>
  </prop>
  <item name="key">
    <title>Iron key</title>
    <img_front>key.png</img_front>
  </item>

  <theme name="cellar">
    <ambient>#203040</ambient>
    <wall image="cellar/wall.png" weight="5"/>
    <wall name="damp" image="cellar/damp.png" weight="1"/>
    <floor image="cellar/floor.png"/>
    <floor name="damp" image="cellar/damp.png"/>
    <ceiling image="cellar/ceiling.png"/>
    <ceiling name="damp" image="cellar/damp.png"/>
    <grate image="cellar/grate.png"/>
    <door image="cellar/door.png"/>
    <door_frame image="cellar/frame.png"/>
    <sky image="cellar/sky.png"/>
  </theme>
</database>
