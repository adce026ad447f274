<database format="1">
  <theme name="grey">
    <wall name="mossy" image="../a1.png" weight="1"/>
    <floor name="mossy" image="../a1.png"/>
    <sky image="../a1.png"/>
  </theme>
  <prop name="lamp">
    <img_front>../b.png</img_front>
    <light radius="3" flicker="0.5"/>
    <flame image="../a#.png" frames="2" width="0.2" bottom="0.25"/>
  </prop>
  <fixture name="lever"><wall off="../a1.png" on="../a2.png" width="0.2" bottom="0.2"/></fixture>
  <fixture name="portcullis"><leaf image="../a1.png" broken="../a2.png" see_through="yes"/></fixture>
  <fixture name="alcove"><wall image="../a1.png" width="0.6"/><shelf height="0.26" width="0.26"/></fixture>
  <fixture name="cresset"><prop off="pillar" on="lamp"/></fixture>
  <fixture name="pit"><floor off="../a1.png" on="../a2.png"/><shaft kerb="0.12"/></fixture>
  <fixture name="stairs"><wall image="../a1.png"/><steps image="../a1.png" count="3" rise="-0.2" rail="../a2.png"/></fixture>

  <foreign_format name="warlocks-gauntlet" theme="grey">
    <life>0 0, 100 50</life>
    <damage>0 0, 100 50</damage>
    <experience>0 0, 100 100</experience>
    <step_time>1 1, 2 0.5</step_time>
  </foreign_format>
  <foreign_format name="encounterplus" theme="grey" cave_theme="grey"><life>1 4, 100 90</life></foreign_format>
  <counterpart name="any" for="*" monster="soldier" item="key" prop="pillar"/>
  <counterpart name="gnomes" for="gnome" monster="thief" size="0.7" tint="#a0c888" life="30" damage="6"/>
</database>
