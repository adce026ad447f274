<!-- Images are under gfx/3DView/missiles. Times are in seconds. -->
<missiles format="1">
  <missile name="arrow">
    <img_front>arrow_front.png</img_front>
    <img_side>arrow_side.png</img_side>
    <img_back>arrow_back.png</img_back>
    <sprite density="8" feet="-5" shadow="0"/>
    <cell_time>0.14</cell_time>
    <range>8</range>
    <blow damage="4-8" type="piercing"/>
  </missile>

  <missile name="dart">
    <img_front>dart_front.png</img_front>
    <img_side>dart_side.png</img_side>
    <img_back>dart_back.png</img_back>
    <sprite density="8" feet="-7" shadow="0"/>
    <cell_time>0.2</cell_time>
    <blow damage="3-6" type="piercing"/>
  </missile>

  <missile name="spark">
    <img_front>spark_front.png</img_front>
    <sprite density="8" feet="0" shadow="0"/>
    <light colour="#b8d0ff" radius="2.5" strength="2" height="0.35"/>
    <cell_time>0.17</cell_time>
    <range>6</range>
    <blow damage="3-6" type="shock" accuracy="15"/>
    <sounds launch="cast_shock" land="burst"/>
  </missile>

  <missile name="fire_bolt">
    <img_front>fire_bolt_front.png</img_front>
    <sprite density="8" feet="0" shadow="0"/>
    <light colour="#ff9040" radius="3.5" strength="3" flicker="0.3" height="0.35"/>
    <cell_time>0.27</cell_time>
    <bursts>yes</bursts>
    <blow damage="6-10" type="fire"><kindle/></blow>
    <sounds launch="cast_fire" land="burst_fire"/>
  </missile>

  <missile name="cinder" extends="fire_bolt">
    <cell_time>0.37</cell_time>
    <range>7</range>
    <blow damage="3-6"><afflict condition="blind" time="5" chance="20"/></blow>
  </missile>

  <missile name="fire_spit" extends="fire_bolt">
    <range>5</range>
    <bursts>no</bursts>
    <blow damage="5-9"/>
  </missile>

  <missile name="frost_shard">
    <img_front>frost_shard_front.png</img_front>
    <sprite density="8" feet="0" shadow="0"/>
    <light colour="#70d0ff" radius="3" strength="2" height="0.35"/>
    <cell_time>0.2</cell_time>
    <blow damage="5-9" type="frost" accuracy="15"><afflict condition="slow" time="8"/></blow>
    <sounds launch="cast_frost" land="burst_frost"/>
  </missile>

  <missile name="smoke" extends="frost_shard">
    <img_front>smoke_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <light colour="#8060c0" strength="1"/>
    <bursts>yes</bursts>
    <blow damage="0" accuracy="0"><afflict condition="blind" time="10"/><douse/></blow>
    <sounds launch="cast_dark" land="douse"/>
  </missile>

  <missile name="venom_glob">
    <img_front>venom_glob_front.png</img_front>
    <sprite density="8" feet="0" shadow="0"/>
    <light colour="#80e040" radius="1.5" strength="1" height="0.35"/>
    <cell_time>0.35</cell_time>
    <range>3</range>
    <blow damage="2-4" type="poison"><afflict condition="slow" time="4" chance="50"/></blow>
    <sounds launch="cast_venom" land="slime_hurt"/>
  </missile>

  <missile name="bolt" extends="dart">
    <img_front>bolt_front.png</img_front>
    <img_side>bolt_side.png</img_side>
    <img_back>bolt_back.png</img_back>
    <sprite density="8" feet="-6" shadow="0"/>
    <cell_time>0.1</cell_time>
    <range>10</range>
  </missile>

  <!-- Whatever a champion sends makes a noise where it lands. This does nothing else. -->
  <missile name="echo">
    <img_front>echo_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <cell_time>0.17</cell_time>
    <blow damage="0" accuracy="-100"/>
    <noise>9</noise>
    <sounds launch="cast_echo" land="burst_echo"/>
  </missile>

  <missile name="lightning" extends="spark">
    <img_front>lightning_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <light radius="5" strength="4" flicker="0.6"/>
    <cell_time>0.07</cell_time>
    <range>12</range>
    <blow damage="12-24" accuracy="25"/>
    <sounds land="thunder"/>
  </missile>

  <missile name="fireball" extends="fire_bolt">
    <img_front>fireball_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <light radius="5" strength="4"/>
    <cell_time>0.3</cell_time>
    <range>8</range>
    <blow damage="14-20"><afflict condition="burning" time="3"/><kindle/></blow>
    <sounds land="burst_fireball"/>
  </missile>

  <missile name="fire_flask" extends="fire_bolt">
    <img_front>fire_flask_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <light radius="2" strength="1.5"/>
    <range>5</range>
    <blow damage="14-20"><afflict condition="burning" time="4"/><kindle/></blow>
    <sounds launch="throw"/>
  </missile>

  <missile name="frost_flask" extends="frost_shard">
    <img_front>frost_flask_front.png</img_front>
    <sprite density="6" feet="0" shadow="0"/>
    <light radius="2" strength="1"/>
    <cell_time>0.27</cell_time>
    <range>5</range>
    <bursts>yes</bursts>
    <blow damage="16-22" accuracy="0"><afflict condition="frozen" time="5"/><douse/></blow>
    <sounds launch="throw"/>
  </missile>
</missiles>
