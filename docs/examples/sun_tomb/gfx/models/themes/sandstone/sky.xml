<sky size="2048 256" horizon="#e89858" zenith="#28305c" seed="3">
  <stars share="0.15"/>
  <clouds colour="#8c5060" lit="#f0a878" share="0.35" opacity="0.7"/>
</sky>
