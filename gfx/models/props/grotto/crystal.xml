<!-- Amethyst as tall as a child, which shines. -->
<model format="1" views="front" library="materials" density="5" pitch="10" feet="6">
  <define name="prism"><lathe points="3.4 0, 4.8 30, 0.1 38" sides="6" material="amethyst"/></define>
  <ball radius="19 6.4 12" lumps="2 4" material="rock"/>
  <use shape="prism" at="0 2 -2" turn="0 14 4" scale="1.2"/>
  <use shape="prism" at="5 2 0" turn="4 0 -24" scale="0.9"/>
  <use shape="prism" at="-5 2 1" turn="6 20 29" scale="0.8"/>
  <use shape="prism" at="1 3 5" turn="24 10 -6" scale="0.58"/>
  <use shape="prism" at="10 2 3" turn="12 0 -52" scale="0.48"/>
  <use shape="prism" at="-10 2 4" turn="16 0 56" scale="0.42"/>
  <use shape="prism" at="0 2 9" turn="20 0 0" scale="0.22" copies="7" scatter="13 1 1" tumble="20 30 40" vary="0.3"/>
</model>
