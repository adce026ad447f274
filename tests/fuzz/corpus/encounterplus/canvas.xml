<map>
  <name>Cave</name><gridSize>10</gridSize><gridScale>5</gridScale><width>60</width><height>50</height>
  <canvas>walls.svg</canvas><floor>fog.png</floor><daylight>0.5</daylight>
  <light><x>25</x><y>25</y><radiusMax>10</radiusMax><opacity>0.4</opacity></light>
  <token><name>Gnome</name><x>35</x><y>25</y><reference>/monster/gnome</reference></token>
</map>
==> walls.svg <==
<svg width="60px" height="50" viewBox="0 0 120 100">
  <g class="wall" transform="translate(2 2) rotate(3)">
    <path d="M0 0H110V90h-110z" stroke="#f00"/>
    <path d="M20 20C30 0 40 40 50 20A10 20 0 0 1 70 60" style="stroke:cyan"/>
  </g>
</svg>
==> compendium.xml <==
<compendium><monster id="1"><name>Gnome</name><slug>gnome</slug><type>humanoid</type><hp>7 (2d6)</hp></monster></compendium>
