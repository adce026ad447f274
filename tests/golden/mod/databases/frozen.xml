<!-- The expected pictures depend on every value here and on every image of this mod. Add to it, but change nothing. -->
<frozen format="1">
  <game>
    <torch colour="#ffdcb0" radius="6" strength="1.1" flicker="0.12" height="0.45"/>
  </game>

  <monster name="golden_knight">
    <img_front>golden/knight_front.png</img_front>
    <img_side>golden/knight_side.png</img_side>
    <img_back>golden/knight_back.png</img_back>
    <img_attack>golden/knight_attack.png</img_attack>
  </monster>
  <monster name="golden_sideless" extends="golden_knight"><img_side/></monster>
  <monster name="golden_backless" extends="golden_knight"><img_back/></monster>

  <monster name="golden_toad"><img_front>golden/toad.png</img_front></monster>
  <monster name="golden_hovering_toad" extends="golden_toad"><sprite feet="-30"/></monster>
  <monster name="golden_fine_toad">
    <img_front>golden/fine_toad.png</img_front>
    <sprite density="4"/>
  </monster>
  <monster name="golden_night_toad"><img_front>golden/night_toad.png</img_front></monster>

  <!-- Wider than a cell. -->
  <monster name="golden_worm">
    <img_front>golden/worm.png</img_front>
    <img_side>golden/worm.png</img_side>
  </monster>

  <prop name="golden_post">
    <img_front>golden/post.png</img_front>
    <sprite feet="4"/>
  </prop>
  <item name="golden_key"><img_front>golden/key.png</img_front></item>
</frozen>
