<root type="lair">
  <spawnLimit min="2" max="2"/>
  <spawnRate min="0.25" max="0.25"/>
  <grouping-hint>2</grouping-hint>
  <monster filename="data/things/gnome.xml"/>
</root>
