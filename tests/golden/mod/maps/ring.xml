<level format="1" theme="plain" wrap="both">
  <grid>
    .
    .
  </grid>
  <start x="0" y="1" facing="north"/>
  <group monster="golden_knight" x="0" y="0" Dir="Right"/>
</level>
