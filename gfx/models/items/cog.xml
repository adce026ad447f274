<!-- A worn bronze cog with curved spokes and a square socket. -->
<model format="1" views="front" pitch="36" density="5" feet="6" colour_step="10" library="materials">
  <material name="bronze" colour="#a87030" gloss="0.45" metal="0.5">
    <mottle size="1.6" share="0.35" colour="#503818" opacity="0.7"/>
    <edges size="0.5" share="0.2" colour="#f0c878" opacity="0.7"/>
    <grime share="0.4" colour="#181408"/>
  </material>

  <group name="item" at="0 2.4 0" turn="-76 -20 0">
    <group material="bronze">
      <lathe points="5.4 -0.8, 5.4 0.8, 4.2 0.8" turn="90 0 0" round="0.1"/>
      <cut><ball radius="4.1 4.1 30"/></cut>
      <plate points="-0.9 5, -0.55 6.9, 0.55 6.9, 0.9 5" thickness="1.4" round="0.12" copies="12" spin="0 0 30"/>
      <limb points="0 1 0 0.65, 0.8 2.8 0 0.55, 0.3 4.5 0 0.55" curved="true" copies="5" spin="0 0 72"/>
      <cylinder at="0 0 -1" radius="1.9" height="2.3" round="0.3" turn="90 0 0" material="iron"/>
      <cut><box size="1.5 1.5 6"/></cut>
    </group>
  </group>

  <icon size="112"><change part="item" turn="16 28 0"/></icon>
</model>
