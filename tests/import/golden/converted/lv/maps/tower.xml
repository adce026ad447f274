<level format="1" name="tower" theme="plain" goal="Reach the black start.">
  <grid>
    ...
    ###
  </grid>
  <start x="0" y="0" facing="east"/>

  <!-- Places -->
  <place name="white" x="0" y="0"/>
  <place name="black" x="2" y="0"/>

  <!-- Exits -->
  <prop ref="golden_post" x="2" y="0"/>
  <region x="2" y="0">
    <win/>
  </region>

  <!-- Surfaces -->
  <rock x="0" y="1" image="level_list/pack_50.png"/>
  <rock x="1" y="1" image="level_list/pack_51.png"/>
  <rock x="2" y="1" image="level_list/pack_52.png"/>
</level>
