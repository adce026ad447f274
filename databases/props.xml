<!-- Images are under gfx/3DView/props. Lengths are in cells, except `feet`, which is the model's. -->
<props format="1">
  <prop name="cresset">
    <img_front>cresset_front.png</img_front>
    <img_side>cresset_side.png</img_side>
    <sprite density="6" feet="-22" shadow="0"/>
    <wall_gap>0.11</wall_gap>
    <light colour="#ffa858" radius="4.5" strength="1.5" flicker="0.2" height="0.52"/>
    <flame image="flame_#.png" frames="12" width="0.22" bottom="0.4"/>
  </prop>
</props>
