<level format="1" theme="plain">
  <grid>
    .
    .
    .
    .
    .
    .
  </grid>
  <start x="0" y="5" facing="north"/>
</level>
