<!-- The open air, as maps from other programs have it. -->
<database format="1">
  <theme name="wilds">
    <ambient>#c8c4b8</ambient>
    <ambience>still_air</ambience>
    <wall name="hedge" image="wilds/hedge.png" weight="10"/>
    <wall image="wilds/hedge_b.png" weight="10"/>
    <wall name="flowering" image="wilds/hedge_flowering.png" weight="2"/>
    <wall name="trunks" image="wilds/hedge_trunks.png" weight="2"/>
    <wall name="crag" image="wilds/crag.png"/>
    <wall name="palisade" image="wilds/palisade.png"/>
    <wall name="masonry" image="crypt/wall_mossy.png"/>
    <floor image="wilds/grass.png" weight="10"/>
    <floor name="grass" image="wilds/grass.png"/>
    <floor name="worn" image="wilds/grass_worn.png" weight="1"/>
    <floor name="flowers" image="wilds/grass_flowers.png"/>
    <floor name="earth" image="wilds/earth.png"/>
    <floor name="sand" image="wilds/sand.png"/>
    <floor name="shallows" image="wilds/shallows.png"/>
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
