<!-- What is found only in the Chasm. -->
<story format="1">
  <!-- The grotto's rock in the foundry's light. Its sky is a roof too high for a torch, and its void a floor too far
       down for one, so both are pictures that are nearly black. -->
  <theme name="chasm" extends="grotto">
    <ambient>#30221c</ambient>
    <floor name="void" image="grotto/ceiling_glowworms_glow.jpg"/>
    <sky image="cistern/floor_puddle_glow.jpg"/>
  </theme>

  <fixture name="chasm_stairs" extends="grotto_stairs"/>
  <fixture name="chasm_stairs_up" extends="grotto_stairs_up"/>
  <fixture name="chasm_alcove" extends="grotto_alcove"/>
  <fixture name="chasm_pit" extends="grotto_pit"/>

  <!-- A pit with no rim, so that many side by side are one drop. Shut, it is a span of boards. -->
  <fixture name="abyss">
    <title>The drop</title>
    <floor off="../themes/grotto/pit.png" on="../themes/grotto/ceiling_glowworms_glow.jpg"/>
    <shaft/>
  </fixture>

  <!-- The third fire is first seen from across the gulf, and so is larger than the others. -->
  <prop name="cold_stack_cresset" extends="cold_great_cresset">
    <sprite density="3" feet="7" shadow="1.1"/>
    <wall_gap>0.3</wall_gap>
  </prop>

  <prop name="stack_cresset" extends="great_cresset">
    <sprite density="3" feet="7" shadow="1.1"/>
    <wall_gap>0.3</wall_gap>
    <light radius="14"/>
    <flame width="0.8" bottom="0.37"/>
  </prop>

  <fixture name="stack_cresset" extends="great_cresset"><prop off="cold_stack_cresset" on="stack_cresset"/></fixture>

  <item name="riggers_note" extends="note">
    <title>Rigger’s Note</title>
    <about>“The Warden had us drop both spans. She says that two fires only make it turn over. The third, it will feel.”</about>
  </item>

  <item name="kennel_book" extends="note">
    <title>Kennel Book</title>
    <about>“Kept for those who run. Eleven have run, and nine were fetched back. The dogs are not fed in spring.”</about>
  </item>

  <item name="runaways_letter" extends="note">
    <title>Unsent Letter</title>
    <about>“I jumped rather than burn, and took the kennel key for spite. If they sent my sister in my place, don’t tell me.”</about>
  </item>
</story>
