<!-- A hooded cloak of grey silk, ragged at the hem, with a crescent for a clasp. -->
<model format="1" views="front" pitch="36" density="5" feet="13" colour_step="10" library="materials">
  <material name="silk" colour="#707088" gloss="0.3">
    <grime share="0.35" colour="#201c30"/>
  </material>
  <material name="inside" colour="#48286c" gloss="0.4"/>

  <group name="item" at="0 3.6 0" turn="-76 -20 0">
    <group material="silk">
      <group blend="0.9">
        <lathe points="11 -13, 8.4 -5, 6.2 3, 4.8 6, 2 7.6" curved="true" scale="1 1 0.36" lumps="0.8 2.6 30 2.6"/>
        <limb points="0 9 0 3.4, 1 12 -1 1.7, 4 13 -1 0.3" curved="true"/>
      </group>
      <cut material="lining" blend="0.3"><ball at="0 8.8 2.6" radius="2.1 2.4 2.6"/></cut>
      <cut material="inside"><plate at="0 0 4.6" points="0 4.6, 4.4 -14, -4.4 -14" thickness="8"/></cut>
      <cut><plate at="-9.6 0 0" points="0 -10.4, 1.6 -14, -1.6 -14" thickness="14" copies="7" step="3.2 0 0"
            scatter="0.3 0.8 0"/></cut>
    </group>
    <group at="0 4.8 2.4" material="silver">
      <ball radius="1.8 1.8 0.6"/>
      <cut><ball at="0.9 0.5 0" radius="1.4"/></cut>
    </group>
  </group>

  <icon size="112"><change part="item" turn="4 -14 0"/></icon>
</model>
