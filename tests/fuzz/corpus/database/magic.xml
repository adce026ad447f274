<database format="1">
  <damage_type name="fire"><pierces_armour>yes</pierces_armour></damage_type>
  <condition name="poison"><each time="1"><harm amount="1" /></each></condition>
  <condition name="slow"><boons speed="-40" /></condition>
  <condition name="blind"><blinds>yes</blinds></condition>
  <skill name="arms"><per_level health="2" accuracy="1" /></skill>
  <skill name="lore"><per_level mana="3" /></skill>
  <missile name="dart"><img_front>../grey.png</img_front><blow damage="1-3" /></missile>
  <missile name="spit">
    <img_front>../grey.png</img_front>
    <blow damage="1-2"><afflict condition="blind" time="2" chance="50" /></blow>
  </missile>
  <missile name="flame">
    <img_front>../grey.png</img_front>
    <bursts>yes</bursts>
    <blow damage="2-5" type="fire"><kindle /><afflict condition="slow" time="3" /></blow>
  </missile>
  <spell name="flame">
    <runes>ash ash</runes><mana>4</mana><skill>lore</skill>
    <effects><launch missile="flame" /></effects>
  </spell>
  <spell name="mend">
    <runes>well ash</runes><mana>3</mana><skill>lore</skill>
    <effects><restore amount="3-6" on="weakest" /><cure condition="poison" on="party" /></effects>
  </spell>
</database>
