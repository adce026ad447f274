<!-- The open air, as maps from other programs have it. -->
<database format="1">
  <theme name="wilds">
    <ambient>#c8c4b8</ambient>
    <ambience>still_air</ambience>
    <wall name="hedge" image="wilds/hedge.jpg" weight="10"/>
    <wall image="wilds/hedge_b.jpg" weight="10"/>
    <wall name="flowering" image="wilds/hedge_flowering.jpg" weight="2"/>
    <wall name="trunks" image="wilds/hedge_trunks.jpg" weight="2"/>
    <wall name="crag" image="wilds/crag.jpg"/>
    <wall name="palisade" image="wilds/palisade.jpg"/>
    <wall name="masonry" image="crypt/wall_mossy.png"/>
    <floor image="wilds/grass.jpg" weight="10"/>
    <floor name="grass" image="wilds/grass.jpg"/>
    <floor name="worn" image="wilds/grass_worn.jpg" weight="1"/>
    <floor name="flowers" image="wilds/grass_flowers.jpg"/>
    <floor name="earth" image="wilds/earth.jpg"/>
    <floor name="sand" image="wilds/sand.jpg"/>
    <floor name="shallows" image="wilds/shallows.jpg"/>
    <floor name="paving" image="crypt/floor.png"/>
    <ceiling image="crypt/ceiling_b.png"/>
    <grate image="crypt/grate.png"/>
    <door image="crypt/door.png"/>
    <door_frame image="crypt/door_open.png"/>
    <sky image="wilds/sky.png"/>
  </theme>

  <theme name="ruins" extends="crypt">
    <ambient>#c8c4b8</ambient>
    <ambience>still_air</ambience>
    <sky image="wilds/sky.png"/>
  </theme>

  <prop name="tree">
    <img_front>tree_front.png</img_front>
    <sprite density="3" feet="3" shadow="0.7"/>
  </prop>

  <prop name="dead_tree">
    <img_front>dead_tree_front.png</img_front>
    <sprite density="4" feet="3" shadow="0.5"/>
  </prop>

  <prop name="bush">
    <img_front>bush_front.png</img_front>
    <sprite density="5" feet="6" shadow="1.1"/>
  </prop>

  <prop name="logs">
    <img_front>logs_front.png</img_front>
    <sprite density="5" feet="9" shadow="1"/>
  </prop>
</database>
