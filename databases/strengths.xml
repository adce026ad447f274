<!-- How far along a party is, for `cresset monster duel`. Seats 1 and 2 are the front row. -->
<database format="1">
  <strength name="fresh"/>

  <strength name="seasoned">
    <levels>2</levels>
    <gear seat="1" ref="buckler"/>
    <gear seat="2" ref="mace"/>
    <gear seat="2" ref="leather_jerkin"/>
    <gear seat="3" ref="arrow" count="10"/>
  </strength>

  <strength name="veteran" extends="seasoned">
    <levels>5</levels>
    <gear seat="1" ref="long_sword"/>
    <gear seat="1" ref="iron_helm"/>
    <gear seat="2" ref="mail_shirt"/>
    <gear seat="2" ref="ring_of_vigour"/>
    <gear seat="3" ref="leather_jerkin"/>
    <gear seat="4" ref="robe"/>
  </strength>
</database>
