<level format="1" theme="plain">
  <grid>
    ...
    ...
    ...
    ...
  </grid>
  <start x="1" y="3" facing="north"/>
  <group monster="golden_knight" x="1" y="1" Dir="Down"/>
  <prop ref="golden_post" x="1" y="2" slot="NE"/>
  <prop ref="golden_post" x="1" y="0" slot="SW"/>
  <prop ref="golden_post" x="0" y="1"/>
  <item ref="golden_key" x="1" y="2" slot="SW"/>
  <item ref="golden_key" x="1" y="1" slot="SW"/>
  <item ref="golden_key" x="1" y="3" slot="NE"/>
</level>
