<!-- Fallen masonry: a pillar's drum and broken blocks in a heap of grit. -->
<model format="1" views="front" pitch="18" feet="9">
  <material name="stone" colour="#a49a88" gloss="0.08">
    <mottle size="7" share="0.5" height="0.5" colour="#847e72"/>
    <mottle size="1" share="0.45" height="0.09" colour="#6c665a" opacity="0.4"/>
    <mottle size="2.5 16 2.5" share="0.25" colour="#564c3c" opacity="0.6"/>
    <spots size="0.8" share="0.06" height="-0.06" colour="#48423a" opacity="0.6"/>
    <cracks size="11" share="0.13" height="-0.12" colour="#2a2620"/>
    <edges size="1.5" share="0.3" colour="#c4baa4" opacity="0.6"/>
    <grime size="2" share="0.5" colour="#38322a" opacity="0.85"/>
  </material>
  <material name="grit" colour="#6c6456">
    <mottle size="2" share="0.5" height="0.4" colour="#484238"/>
    <warts size="0.8" share="0.6" height="0.2" colour="#8c8472" opacity="0.7"/>
  </material>

  <define name="block">
    <box size="11 6 7" round="0.4" lumps="0.3 2.5"/>
    <cut>
      <box at="6.6 3 2" size="6 8 9" turn="20 25 38" lumps="0.7 2"/>
      <box at="-6 -2 4.6" size="4" turn="35 40 10" lumps="0.5 2"/>
    </cut>
  </define>
  <define name="chip">
    <box size="3 2.2 2.6" round="0.15"/>
    <keep><box size="2.8" turn="35 40 20"/></keep>
  </define>

  <ball at="0 -1 0" radius="18 5.4 11" lumps="1.2 4" material="grit"/>
  <group material="stone">
    <group at="-4 7 -4" turn="68 42 0">
      <cylinder at="0 -6 0" radius="7.2" height="12" round="0.4" lumps="0.15 3"/>
      <cut blend="0.3"><limb points="0 -7 7.6 1.1, 0 7 7.6 1.1" copies="16" spin="0 22.5 0"/></cut>
      <cut><box at="0 8.6 0" size="20 8 20" turn="10 0 12" lumps="1.1 3"/></cut>
    </group>
    <use shape="block" at="10 4.6 0" turn="8 -28 -20"/>
    <use shape="block" at="-12 2.4 6" turn="-6 24 12" scale="0.8"/>
    <use shape="block" at="3 2.6 8" turn="14 160 8" scale="0.62"/>
    <use shape="chip" at="0 1 5" copies="16" scatter="18 0.4 7" tumble="90" vary="0.45" seed="3"/>
    <use shape="chip" at="0 0.3 8" scale="0.42" copies="30" scatter="21 0 7" tumble="90" vary="0.5"/>
  </group>
</model>
