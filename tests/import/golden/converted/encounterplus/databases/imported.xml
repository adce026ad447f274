<database format="1">
  <prop name="cask">
    <img_front>module/cask.png</img_front>
    <sprite density="0.671" feet="0"/>
  </prop>
  <monster name="cellar_gnome" extends="golden_gnome">
    <title>Cellar gnome</title>
  </monster>
</database>
