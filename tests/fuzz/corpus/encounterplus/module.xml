<module id="7C1A">
  <map id="52B0">
    <name>Miller's cellar</name>
    <gridSize>48</gridSize>
    <gridOffsetX>10</gridOffsetX>
    <gridOffsetY>-8</gridOffsetY>
    <image>cellar.png</image>
    <scale>2.0</scale>
    <fog>fog.png</fog>
    <daylight>0.0</daylight>
    <marker><name>Start of the stairs</name><label>A</label><x>68</x><y>208</y></marker>
    <marker><name>Pool</name><x>404</x><y>160</y><content ref="/encounter/gnomes"/></marker>
    <tile>
      <x>212</x><y>200</y><width>64</width><height>32</height><rotation>-30</rotation><opacity>0.8</opacity>
      <layer>map</layer>
      <asset><resource>arrow.png</resource></asset>
    </tile>
    <tile>
      <x>200</x><y>250</y><width>16</width><height>20</height>
      <layer>object</layer>
      <asset><resource>cask.png</resource></asset>
      <light><enabled>YES</enabled><radiusMin>5</radiusMin><radiusMax>15</radiusMax><color>#ffff9040</color></light>
    </tile>
    <wall><data>260,140,260,40,44,40,44,344,260,344,260,232</data></wall>
    <wall><data>260,232,260,344</data><type>secretDoor</type><door>locked</door></wall>
    <wall><data>260,140,260,232</data><type>door</type><door>open</door></wall>
    <wall><data>260,140,428,120,452,240,380,352,260,320</data></wall>
    <wall><data>340,256,380,216,420,256,380,296,340,256</data><type>terrain</type></wall>
  </map>
  <encounter>
    <slug>gnomes</slug>
    <combatant><monster ref="/monster/cellar-gnome"/></combatant>
    <combatant><monster ref="/monster/cellar-gnome"/></combatant>
  </encounter>
</module>
