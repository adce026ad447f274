<!-- Keeps the expected pictures and conversions apart from the shipped monsters, art and mapping. -->
<frozen format="1">
  <game>
    <torch colour="#ffdcb0" radius="6" strength="1.1" flicker="0.12" height="0.45"/>
  </game>
  <foreign_format name="warlocks-gauntlet" theme="plain">
    <life>0 0, 100 50</life>
    <damage>0 0, 100 50</damage>
    <experience>0 0, 100 100</experience>
    <step_time>1 1, 2 0.5</step_time>
  </foreign_format>
  <foreign_format name="tilemap" theme="plain"/>
  <foreign_format name="encounterplus" theme="plain" cave_theme="plain"/>
  <foreign_format name="lv" theme="plain"/>

  <fixture name="portcullis" remove="yes"/>
  <monster name="golden_gnome"><img_front>golden_gnome.png</img_front></monster>
  <prop name="golden_post"><img_front>golden_post.png</img_front></prop>
  <item name="golden_token"><img_front>golden_token.png</img_front></item>
  <counterpart name="golden" for="gnome, post, token, lair, last exit" monster="golden_gnome" prop="golden_post"
               item="golden_token"/>
</frozen>
