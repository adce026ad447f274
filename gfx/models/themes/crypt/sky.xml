<!-- A moonlit night, seen from the crypt's open yards. -->
<sky size="4096 512" horizon="#465878" zenith="#0e1630" seed="3">
  <stars share="0.35" colour="#e8ecff"/>
  <moon bearing="14" elevation="15.5" radius="3.2" colour="#fffcec" glow="#8494b4"/>
  <clouds share="0.42" size="1.2" soft="0.35" opacity="0.6" colour="#303c5a" lit="#506084"/>
  <clouds share="0.41" size="0.6" soft="0.1" opacity="0.97" colour="#1a2238" lit="#7484a8"/>
  <hills height="10" peaks="22" colour="#232c44" mist="#42526e"/>
  <hills height="5" peaks="11" trees="1.4" colour="#10161f" mist="#283448"/>
</sky>
