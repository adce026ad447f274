<!-- What is found only in the Foundry. -->
<story format="1">
  <item name="sweepers_note" extends="note">
    <title>Sweeper’s Note</title>
    <about>“What falls off the belt is mine. I keep it in the ash pit, behind the wall between the two pours.”</about>
  </item>

  <item name="makers_reckoning" extends="note">
    <title>Maker’s Reckoning</title>
    <about>“To kill it: four fires, one night, and perhaps forty dead. To lull it: one a year. The council chose the smaller figure.”</about>
  </item>

  <item name="makers_trial" extends="note">
    <title>Record of a Trial</title>
    <about>“At four steps from the cresset, the axe went through it like smoke. At three, it bled. So will its sire.”</about>
  </item>

  <!-- A vent shoots once in each step’s time while it burns, and facing vents reach each other’s cells. -->
  <missile name="vent_fire" extends="fire_bolt">
    <cell_time>0.04</cell_time>
    <range>1</range>
    <blow damage="1"/>
    <sounds launch="none" land="none"/>
  </missile>

  <prop name="vent_flame">
    <img_front>motes_front.png</img_front>
    <sprite density="3" feet="0" shadow="0"/>
    <wall_gap>0.5</wall_gap>
    <light colour="#ff9040" radius="2.5" strength="2" flicker="0.3" height="0.3"/>
    <flame image="flame_#.png" frames="12" width="0.75" bottom="-0.1"/>
  </prop>

  <sound name="vent_roar">
    <play volume="0.12" vary="0.1" range="5"/>
    <noise colour="pink" time="0.45" low_pass="500 1100 500" attack="0.15" fall="0" release="0.2"/>
  </sound>

  <fixture name="fire_vent">
    <title>Fire vent</title>
    <prop on="vent_flame"/>
    <sounds launcher="vent_roar"/>
  </fixture>

  <!-- Slow enough to follow on foot. -->
  <missile name="flue_spark" extends="fire_bolt">
    <cell_time>0.4</cell_time>
    <blow damage="1-2"/>
  </missile>

  <prop name="cold_flue_bowl">
    <img_front>forge/great_cresset_front.png</img_front>
    <sprite density="7" feet="5" shadow="1.1"/>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="flue_bowl" extends="cold_flue_bowl">
    <img_front>forge/great_cresset_lit.png</img_front>
    <sprite density="7" feet="5" shadow="1.1"/>
    <light colour="#ffc080" radius="4" strength="3" flicker="0.15" height="0.4"/>
    <flame image="flame_#.png" frames="12" width="0.34" bottom="0.16"/>
  </prop>

  <fixture name="flue_bowl">
    <title>Flue bowl</title>
    <prop off="cold_flue_bowl" on="flue_bowl"/>
  </fixture>

  <missile name="quench_jet" extends="frost_shard">
    <cell_time>0.1</cell_time>
    <blow damage="20-26" accuracy="100"/>
  </missile>

  <fixture name="quench_tread" extends="plate"><title>Golem’s tread</title></fixture>

  <monster name="ash_hound" extends="hound">
    <title>Ash Hound</title>
    <about>
      The makers fed it on the Sleeper’s ash, to learn what would cut it. It is flesh only within three steps of a lit
      cresset.
    </about>
    <tint>#c8a8a0</tint>
    <when name="ash" in_firelight="no" do="harden"/>
    <remove rule="flee"/>
  </monster>
</story>
