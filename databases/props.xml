<!-- Images are under gfx/3DView/props. Lengths are in cells, except `feet`, which is the model's. -->
<props format="1">
  <prop name="cresset">
    <img_front>cresset_front.png</img_front>
    <img_side>cresset_side.png</img_side>
    <sprite density="6" feet="-22" shadow="0"/>
    <wall_gap>0.11</wall_gap>
    <light colour="#ffb068" radius="4" strength="3" flicker="0.2" height="0.52"/>
    <flame image="flame_#.png" frames="12" width="0.22" bottom="0.4"/>
  </prop>

  <prop name="cold_cresset">
    <img_front>cresset_cold_front.png</img_front>
    <img_side>cresset_cold_side.png</img_side>
    <sprite density="6" feet="-22" shadow="0"/>
    <wall_gap>0.11</wall_gap>
  </prop>

  <prop name="chest">
    <img_front>chest_front.png</img_front>
    <sprite density="5" feet="7" shadow="1.15"/>
    <wall_gap>0.14</wall_gap>
  </prop>

  <prop name="open_chest" extends="chest">
    <img_front>chest_open.png</img_front>
    <sprite density="5" feet="7" shadow="1.1"/>
  </prop>

  <prop name="shimmer">
    <img_front>motes_front.png</img_front>
    <sprite density="3" feet="0" shadow="0"/>
    <light colour="#68a8ff" radius="3" strength="2.2" flicker="0.25" height="0.3"/>
    <flame image="shimmer_#.png" frames="12" width="0.8" bottom="-0.07"/>
  </prop>

  <prop name="brazier">
    <img_front>brazier_front.png</img_front>
    <sprite density="6" feet="5" shadow="1.1"/>
    <blocks>true</blocks>
    <wall_gap>0.18</wall_gap>
    <light colour="#ffb470" radius="4.5" strength="3" flicker="0.25" height="0.4"/>
    <flame image="flame_#.png" frames="12" width="0.32" bottom="0.215"/>
  </prop>

  <prop name="pillar">
    <img_front>pillar_front.png</img_front>
    <sprite density="6" feet="5" shadow="1.4"/>
    <blocks>true</blocks>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="statue">
    <img_front>statue_front.png</img_front>
    <img_side>statue_side.png</img_side>
    <img_back>statue_back.png</img_back>
    <sprite density="6" feet="5" shadow="1.4"/>
    <blocks>true</blocks>
    <wall_gap>0.15</wall_gap>
  </prop>

  <prop name="barrel">
    <img_front>barrel_front.png</img_front>
    <sprite density="6" feet="5" shadow="1.3"/>
    <wall_gap>0.14</wall_gap>
  </prop>

  <prop name="urn">
    <img_front>urn_front.png</img_front>
    <sprite density="6" feet="5" shadow="1"/>
    <wall_gap>0.14</wall_gap>
  </prop>

  <prop name="bones">
    <img_front>bones_front.png</img_front>
    <sprite density="6" feet="8" shadow="0.7"/>
    <wall_gap>0.2</wall_gap>
  </prop>

  <prop name="rubble">
    <img_front>rubble_front.png</img_front>
    <sprite density="6" feet="9" shadow="0.9"/>
    <wall_gap>0.22</wall_gap>
  </prop>

  <prop name="mushrooms">
    <img_front>mushrooms_front.png</img_front>
    <sprite density="6" feet="5" shadow="0.6"/>
    <wall_gap>0.16</wall_gap>
    <light colour="#58c8f0" radius="2.5" strength="1.2" height="0.16"/>
  </prop>

  <prop name="chains">
    <img_front>chains_front.png</img_front>
    <sprite density="6" feet="-36" shadow="0"/>
    <wall_gap>0.13</wall_gap>
  </prop>
</props>
