<!-- A torch that lies on the floor, unlit: pitched rag in an iron collar, on a stave with a leather grip. -->
<model format="1" views="front" pitch="30" feet="4" colour_step="8">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="ash" colour="#a87c4a" gloss="0.25">
    <mottle size="0.5 8 0.5" share="0.5" height="0.05" colour="#5c3c20"/>
  </material>
  <material name="leather" colour="#7a3420" gloss="0.4">
    <edges size="0.6" share="0.15" colour="#b06c40"/>
    <grime share="0.5" colour="#1c0c08"/>
  </material>
  <material name="rag" colour="#c8b48c">
    <veins size="2 0.4 2" share="0.6" height="-0.04" colour="#7c6844"/>
    <grime share="0.5" colour="#2c2014"/>
  </material>
  <material name="pitch" colour="#201a16" gloss="0.65"><warts size="0.7" height="0.08"/></material>

  <group name="item" at="0 2 0" turn="0 24 -85">
    <limb points="0 -13 0 0.85, 0 -4 0 0.9, 0 8 0 1.35" material="ash" lumps="0.1 2"/>
    <ring at="0 -11 0" radius="0.85" thickness="0.75" turn="0 0 12" copies="10" step="0 0.68 0" material="leather"/>
    <lathe points="1.2 2, 1.4 4.2, 2.3 5.8, 2.3 6.4" round="0.12" material="iron"/>
    <group material="rag">
      <ball at="0 9.6 0" radius="2.2 4 2.2"/>
      <ring at="0 7.2 0" radius="1.95" thickness="1.3" copies="6" step="0 0.95 0" tumble="16" vary="0.1"
            lumps="0.15 1"/>
      <paint material="pitch" blend="1.2"><ball at="0 14 0" radius="4" lumps="1 1.4"/></paint>
    </group>
    <limb points="0 6 2.2 0.3, 0 9 2.8 0.27, 0 11 2.7 0.1" copies="5" spin="0 72 0" material="iron"/>
  </group>

  <icon><change part="item" turn="0 0 -45" scale="1.3 1 1.3"/></icon>
</model>
