<map>
  <version>3</version>
  <width>7</width>
  <height>4</height>
  <max-living-monsters>6</max-living-monsters>
  <tiletype code="g" image="data/tiles/ground.png" index="0"/>
  <tiletype code="p" image="data/tiles/ground.png" index="1"/>
  <tiles>
    g g g g g g g
    p p p p p p p
    g g g g g g p
    g g g g g g p
  </tiles>
  <objtype code="wall" file="data/things/wall.xml"/>
  <objtype code="gate" file="data/things/gate.xml"/>
  <objtype code="gnome" file="data/things/gnome.xml"/>
  <objtype code="burrow" file="data/things/burrow.xml"/>
  <objtype code="token" file="data/things/token.xml"/>
  <objtype code="post" file="data/things/post.xml"/>
  <obj code="wall" x="4.4" y="3.3"/>
  <obj code="wall" x="2" y="3.1"/>
  <obj code="gate" x="4.5" y="1">
    <cond check="once"><type>killed</type><param>keeper</param></cond>
  </obj>
  <obj code="gnome" x="2.4" y="0.6" rot="90" name="keeper"/>
  <obj code="burrow" x="6.5" y="0.5"><monster-count>4</monster-count></obj>
  <obj code="token" x="1.5" y="1.5"/>
  <obj code="post" x="2.5" y="2.5"/>
  <light x="3.5" y="1.5" radius="3" color="255 120 60"/>
  <region name="entry" x="0.5" y="1.5" rot="270"/>
  <region name="exit" x="6.5" y="3.5"><next-map>data/maps/beyond.xml</next-map></region>
</map>
==> data/tiles/ground.atlas <==
# x y w h
0 0 32 32
32 0 32 32
==> data/things/wall.xml <==
<root type="wall"><size x="0.5" y="2"/></root>
==> data/things/post.xml <==
<root type="obstacle"><maxhp min="8" max="8"/></root>
==> data/things/token.xml <==
<root type="item">
  <effect type="console">
    <text>[
      msg Something stirs.
      delay 2
      spawn-physical data/things/gnome.xml 0.5 3.5
    ]</text>
  </effect>
</root>
==> data/things/gate.xml <==
<root type="door"/>
==> data/things/gnome.xml <==
<root type="enemy">
  <maxhp min="20" max="28"/>
  <strength min="6" max="10"/>
  <speed min="1.5" max="1.5"/>
  <xp min="10" max="10"/>
</root>
==> data/things/burrow.xml <==
<root type="lair">
  <spawnLimit min="2" max="2"/>
  <spawnRate min="0.25" max="0.25"/>
  <grouping-hint>2</grouping-hint>
  <monster filename="data/things/gnome.xml"/>
</root>
