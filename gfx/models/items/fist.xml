<!-- An empty hand, clenched, with a wrapped wrist. -->
<model format="1" views="none" library="materials">
  <material name="skin" colour="#d09c78" gloss="0.25">
    <mottle size="2" colour="#b87c5c" opacity="0.6"/>
    <grime share="0.4" colour="#603424"/>
  </material>

  <group name="item">
    <group material="skin">
      <group blend="1">
        <box at="0 0 -0.4" size="7 6.4 3.2" round="1.5"/>
        <limb points="0 -3 -0.4 2.3, 0 -6.4 -0.4 2.3"/>
        <ball at="2 -1.7 0.9" radius="1.9 2 1.5"/>
      </group>
      <limb points="0 3.2 -0.4 1.1, 0 3.5 2.1 1.02, 0 1.2 2.6 0.9, 0 0.6 1.4 0.8" at="0.85 0.3 0" copies="3"
            step="-1.9 -0.25 0" grow="0.97"/>
      <limb points="2.75 3.2 -0.4 1.1, 2.75 3.5 2.1 1.02, 2.7 1.4 2.5 0.9"/>
      <limb points="2.8 -1.8 0.8 1.4, 3.8 -0.2 2.4 1.1, 1.9 0.3 3.7 1, 0.4 0.1 3.7 0.85"/>
    </group>
    <ring at="0 -4.4 -0.4" radius="2.25" thickness="1.2" copies="5" step="0 -0.85 0" tumble="7" material="wrap"/>
  </group>

  <icon><change part="item" turn="8 -14 -18"/></icon>
</model>
