<level format="1" name="yard" theme="plain" goal="Reach the black start.">
  <grid>
    ######
    #....#
    ##...#
    ######
  </grid>
  <start x="1" y="1" facing="east"/>

  <!-- Places -->
  <place name="white" x="1" y="1"/>
  <place name="black" x="4" y="2"/>

  <!-- Exits -->
  <stairs x="4" y="2" level="tower" to="0,0" facing="east"/>

  <!-- Wires and the like -->
  <lives count="3"/>

  <!-- Surfaces -->
  <rock x="0" y="0" image="level_list/pack_10.png"/>
  <rock x="1" y="0" image="level_list/pack_12.png"/>
  <rock x="2" y="0" image="level_list/pack_13.png"/>
  <rock x="3" y="0" image="level_list/pack_14.png"/>
  <rock x="4" y="0" image="level_list/pack_20.png"/>
  <rock x="5" y="0" image="level_list/pack_21.png"/>
  <rock x="0" y="1" image="level_list/pack_22.png"/>
  <rock x="5" y="1" image="level_list/pack_23.png"/>
  <rock x="0" y="2" image="level_list/pack_24.png"/>
  <rock x="1" y="2" image="level_list/pack_30.png"/>
  <rock x="5" y="2" image="level_list/pack_31.png"/>
  <rock x="0" y="3" image="level_list/pack_32.png"/>
  <rock x="1" y="3" image="level_list/pack_33.png"/>
  <rock x="2" y="3" image="level_list/pack_34.png"/>
  <rock x="3" y="3" image="level_list/pack_40.png"/>
  <rock x="4" y="3" image="level_list/pack_41.png"/>
  <rock x="5" y="3" image="level_list/pack_54.png"/>
</level>
