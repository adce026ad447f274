<root type="item">
  <effect type="console">
    <text>[
      msg Something stirs.
      delay 2
      spawn-physical data/things/gnome.xml 0.5 3.5
    ]</text>
  </effect>
</root>
