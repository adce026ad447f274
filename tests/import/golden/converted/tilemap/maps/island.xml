<level format="1" name="Island" theme="plain" wrap="x">
  <grid>
    .#...
    .....
    #..##
  </grid>
  <start x="2" y="1" facing="east"/>

  <!-- Items -->
  <item ref="brass_token" x="0" y="1"/>

  <!-- Props -->
  <prop ref="golden_post" x="0" y="0" blocks="yes"/>

  <!-- Surfaces -->
  <sky/>
</level>
