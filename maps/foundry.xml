<level format="1" name="The Foundry" theme="forge">
  <grid>
    #######
    #.....#
    #######
  </grid>
  <start x="2" y="1" facing="east"/>
  <place name="from_above" x="2" y="1" facing="east"/>
  <stairs x="1" y="1" look="stairs_up" level="chasm" to="from_below"/>
  <place name="from_below" x="4" y="1" facing="west"/>
  <stairs x="5" y="1" level="vault" to="from_above"/>
</level>
