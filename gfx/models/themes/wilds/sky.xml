<!-- A fair afternoon over wooded hills. -->
<sky size="3072 384" horizon="#c4d4dc" zenith="#4878b8" seed="11">
  <clouds share="0.4" size="1.4" soft="0.4" opacity="0.5" colour="#dce4ec" lit="#f4f4f0"/>
  <clouds share="0.36" size="0.7" soft="0.14" opacity="0.95" colour="#d4dae4" lit="#fffcf4"/>
  <hills height="11" peaks="18" colour="#7890a4" mist="#b4c4cc"/>
  <hills height="7" peaks="11" trees="1.3" colour="#48664c" mist="#607c64"/>
  <!-- The view fades to black in the distance, which passes for the shade under these trees. -->
  <hills height="2.6" peaks="30" trees="2.4" colour="#223818" mist="#000000"/>
</sky>
