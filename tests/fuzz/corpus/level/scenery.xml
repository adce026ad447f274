<level name="Yard" wrap="x" ambient="#404040" theme="grey">
  <grid>
    ....
    ..#.
    ....
  </grid>
  <start x="0" y="1" facing="east"/>
  <sky x="0" y="0" width="2" height="2"/>
  <drape image="../a1.png" left="0.5" width="3" height="2"/>
  <decal image="../b.png" x="1.5" y="1.5" angle="30" opacity="0.5"/>
  <wall x="1" y="0" side="east" stops="movement"/>
  <rock x="2" y="1" look="mossy"/>
  <floor x="1" y="1" image="../a2.png"/>
  <light x="1" y="1" dx="0.2" radius="3"/>
  <mapped x="0" y="0" width="4"/>
  <note x="1" y="1">Here</note>
  <place name="gate" x="3" y="2" facing="north"><area x="0" y="0" width="2" height="3"/></place>
  <lives count="2"/>
  <prize name="gem" ref="ring" x="0" y="1" hidden="yes"/>
  <obstacle name="cask" x="1" y="2" life="2"/>
  <door name="door" x="0" y="1" side="east" key="key"><leaf x="0" y="0" side="east"/></door>
  <teleporter x="0" y="0" to="gate"/>
  <spinner x="0" y="2"/>
  <group name="pack" monster="rat" x="3" y="0" life="3" when="door"/>
  <region name="in" x="0" y="0" height="3"><appear ref="gem"/><reward experience="50"/><secret/></region>
  <wire when="in and not (gem or cask)" after="0.5" once="yes"><move to="gate" group="pack"/><vanish ref="gem"/><open ref="door"/></wire>
  <solution x="0" y="1" until="door">use wait:10</solution>
</level>
