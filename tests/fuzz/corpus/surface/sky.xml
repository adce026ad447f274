<sky size="64 16" horizon="#465878" zenith="#0e1630">
  <stars share="0.35"/><moon elevation="15" radius="5"/><clouds colour="#303c5a"/><hills trees="1" colour="#10161f"/>
</sky>
