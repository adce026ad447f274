<!-- All that the tomb adds to the game: a theme, three monsters made from what the game has, and a treasure. -->
<database format="1">
  <theme name="sandstone">
    <ambient>#2c2620</ambient>
    <ambience>still_air</ambience>
    <wall image="sandstone/wall.png"/>
    <wall image="sandstone/wall_b.png"/>
    <wall name="sun" image="sandstone/wall_sun.png"/>
    <wall name="gateway" image="sandstone/door_frame.png"/>
    <floor image="sandstone/floor.png"/>
    <floor image="sandstone/floor_b.png"/>
    <floor name="sun" image="sandstone/floor_sun.png"/>
    <ceiling image="sandstone/ceiling.png"/>
    <grate image="sandstone/grate.png"/>
    <door image="sandstone/door.png"/>
    <door_frame image="sandstone/door_frame.png"/>
    <sky image="sandstone/sky.png"/>
  </theme>

  <monster name="sand_scorpion" extends="MONSTER01">
    <title>Sand Scorpion</title>
    <about>Small, but never alone.</about>
    <size>0.55</size>
    <life>12</life>
    <armour>0</armour>
    <experience>8</experience>
    <attack name="claws" damage="2-4"/>
    <remove attack="sting"/>
  </monster>

  <!-- It borrows the images of the prop, so it can't be told from the real statues. -->
  <monster name="watcher">
    <title>Watcher</title>
    <about>It is stone for as long as you look at it. There is seldom only one.</about>
    <img_front>../props/statue_front.png</img_front>
    <img_side>../props/statue_side.png</img_side>
    <img_back>../props/statue_back.png</img_back>
    <sprite density="6" feet="5" shadow="1.4"/>
    <life>35</life>
    <armour>2</armour>
    <experience>25</experience>
    <step_time>0.6</step_time>
    <memory>20</memory>
    <attack damage="5-9" type="blunt"/>
    <resists type="poison" percent="100"/>
    <when seen="yes" do="freeze"/>
    <sounds step="stone_slide" hurt="door_hit" death="break" strike="swing_heavy"/>
  </monster>

  <monster name="sun_eater" extends="MONSTER01">
    <title>The Sun Eater</title>
    <about>It has swallowed the sun stone, and spits its fire. Keep out of a straight line with it.</about>
    <size>1.15</size>
    <tint>#ffc890</tint>
    <light colour="#ff9838" radius="3" strength="1.5" flicker="0.2" height="0.3"/>
    <life>110</life>
    <attack missile="fire_spit" weight="2"/>
    <resists type="fire" percent="100"/>
    <when life_below="50" do="summon" monster="sand_scorpion" count="2"/>
  </monster>

  <item name="sun_stone" extends="ember_gem">
    <title>Sun Stone</title>
    <about>It belongs in the niche at the head of the tomb.</about>
  </item>
</database>
