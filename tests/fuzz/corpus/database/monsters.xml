<database format="1">
  <monster name="soldier" extends="rat">
    <life>9</life><armour>1</armour><call>6</call><step_time>0.6</step_time>
    <opens_doors>yes</opens_doors><turns_and_strikes>yes</turns_and_strikes>
    <attack range="reach" damage="1-4" />
    <attack range="sweep" damage="2-3" />
  </monster>
  <monster name="spitter" extends="rat">
    <life>5</life><when in_light="yes" hurt="no" do="back_away" />
    <attack missile="spit" />
  </monster>
  <monster name="ooze" extends="rat">
    <life>2</life><shield>30</shield><light radius="3" />
    <when event="death" do="split" generations="2" />
    <when event="death" do="cast" spell="flame" chance="30" />
    <when do="douse" />
    <loot item="key" count="0-2" />
  </monster>
  <monster name="thief" extends="rat">
    <attack damage="1" wind_up="0.2" every="3" />
    <when event="blow_lands" do="steal" />
    <when event="theft" do="flee" />
    <when param="coat" is="black" do="flank" />
    <loot chance="70"><choice item="arrow" count="1-3" weight="2" /><choice item="oil" /></loot>
  </monster>
  <monster name="witch" extends="rat">
    <life>12</life>
    <attack spell="flame" />
    <attack spell="mend" />
    <when event="alert" do="say" text="Begone" />
    <when event="wounded" do="heal" amount="1-2" chance="50" />
    <when do="summon" monster="ooze" every="4" times="2" />
    <when in_light="yes" do="become" into="wraith" />
  </monster>
</database>
