<!-- Test pictures are compared with this theme pixel by pixel, so it must never change. -->
<sky size="256 32" horizon="#a8b8c8" zenith="#5878b0" seed="1">
  <moon bearing="20" elevation="22" radius="7" colour="#fff8e0" glow="#404038"/>
  <clouds share="0.4" opacity="0.7" colour="#d0d4dc"/>
  <hills height="12" peaks="10" colour="#506860" mist="#788c90"/>
</sky>
