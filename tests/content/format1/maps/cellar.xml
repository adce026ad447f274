<?xml version="1.0" encoding="UTF-8"?>
<!-- Every element and attribute of format 1. Never edit this file: every release must read it alike. -->
<level format="1" name="Cave à vin" theme="cellar" wrap="x" ambient="#102030">
  <grid>
    #######
    .......
    #.....#
    #######
  </grid>
  <start x="1" y="1" facing="east"/>
  <wall x="2" y="2" side="east"/>
  <wall x="3" y="1" side="north" look="damp"/>
  <wall x="3" y="1" side="south" stops="movement"/>
  <wall x="4" y="1" side="south" stops="sight" image="art/curtain.png"/>
  <door x="0" y="1" side="west" open="yes"/>
  <floor x="1" y="1" width="1" height="2" look="damp"/>
  <floor x="2" y="1" image="art/rug.png"/>
  <ceiling x="2" y="2" look="damp"/>
  <sky x="4" y="1" width="2" height="1"/>
  <drape image="art/plan.png"/>
  <prop ref="barrel" x="5" y="2" slot="NE" facing="west"/>
  <prop ref="barrel" x="4" y="2" blocks="no" dx="0.125" dy="-0.25"/>
  <prop ref="candle" x="2" y="1" side="north"/>
  <light x="1" y="2" slot="SW" dx="0.125" colour="#4080ff" radius="2.5" strength="0.5" flicker="0.125" height="0.25"/>
  <place name="well" x="5" y="2"/>
  <place name="view" x="3" y="2" facing="Right"><area x="2" y="1" width="3" height="2"/></place>
  <item ref="key" x="2" y="2" slot="SE"/>
  <group monster="MONSTER01" x="4" y="1" nbMonsters="3" Dir="Left">
    <item ref="key"/>
  </group>
  <group monster="king" x="3" y="2" life="20" gold="-5" asleep="yes" mood="cross"/>
</level>
