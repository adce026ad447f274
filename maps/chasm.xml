<level format="1" name="The Chasm" theme="grotto">
  <grid>
    #######
    #.....#
    #######
  </grid>
  <start x="2" y="1" facing="east"/>
  <place name="from_above" x="2" y="1" facing="east"/>
  <stairs x="1" y="1" look="stairs_up" level="grotto" to="from_below"/>
  <place name="from_below" x="4" y="1" facing="west"/>
  <stairs x="5" y="1" level="foundry" to="from_above"/>
</level>
