<!-- What the cistern's props are made of. -->
<materials format="1">
  <material name="stone" colour="#98a8a0" gloss="0.25">
    <mottle size="6" share="0.5" height="0.35" colour="#748480"/>
    <mottle size="1" share="0.45" height="0.08" colour="#5c6c68" opacity="0.4"/>
    <mottle size="2 14 2" share="0.3" colour="#3c5844" opacity="0.7"/>
    <edges size="1.2" share="0.3" colour="#bcc8c0" opacity="0.6"/>
    <grime size="2" share="0.5" colour="#20302c" opacity="0.85"/>
  </material>
  <material name="brick" colour="#689c94" gloss="0.5">
    <mottle size="5 2 5" share="0.5" height="0.15" colour="#587078"/>
    <spots size="4 2 4" share="0.2" height="-0.1" colour="#887c64"/>
    <mottle size="2 16 2" share="0.25" colour="#34503c" opacity="0.7"/>
    <grime share="0.5" colour="#202c28"/>
  </material>
  <material name="copper" colour="#80583c" gloss="0.6" metal="0.6">
    <mottle size="1.2 6 1.2" share="0.55" colour="#3c7c6c" opacity="0.95" gloss="0.15" metal="0"/>
    <edges size="0.8" share="0.25" colour="#d89860" opacity="0.7"/>
    <grime share="0.45" colour="#183028" gloss="0.1"/>
  </material>
  <material name="iron" colour="#444c4c" gloss="0.5" metal="0.35">
    <mottle size="1.8" share="0.45" height="0.06" colour="#704428" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.15" colour="#848884" opacity="0.5"/>
  </material>
  <material name="weed" colour="#34583c" gloss="0.5"><mottle size="1 3 1" share="0.5" height="0.25" colour="#608844"/></material>
  <material name="water" colour="#286870" gloss="1" glow="#0c3c44">
    <veins size="3" share="0.25" height="0.1" colour="#a0e0e0" glow="#48b0b0"/>
  </material>
  <material name="stream" colour="#78b8c0" gloss="1" glow="#288890"><mottle size="0.6 4 0.6" share="0.4" colour="#e0ffff" glow="#90e8e8"/></material>
  <material name="glass" colour="#58b0a8" gloss="0.8" glow="#38d0c0"><mottle size="2" share="0.4" glow="#c0fff0"/></material>
</materials>
