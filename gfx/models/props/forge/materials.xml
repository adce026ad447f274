<!-- What the forge's props are made of. -->
<materials format="1">
  <material name="iron" colour="#484a54" gloss="0.6" metal="0.4">
    <warts size="1.6" share="0.9" height="-0.05"/>
    <mottle size="2" share="0.22" height="0.05" colour="#543424" opacity="0.6" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.3" colour="#a8a4a4" opacity="0.6"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="brass" colour="#c09040" gloss="0.7" metal="0.6">
    <mottle size="2.4" share="0.35" colour="#705028" opacity="0.7"/>
    <edges size="0.8" share="0.3" colour="#f0d088" opacity="0.7"/>
    <grime share="0.45" colour="#302010" gloss="0.1"/>
  </material>
  <material name="basalt" colour="#54545c" gloss="0.35">
    <mottle size="4" share="0.5" height="0.4" colour="#403c40"/>
    <warts size="0.9" share="0.2" height="-0.1" colour="#282428"/>
    <edges size="1" share="0.3" colour="#84808c" opacity="0.6"/>
  </material>
  <material name="slag" colour="#302828" gloss="0.4">
    <mottle size="2" share="0.5" height="0.3" colour="#484044"/>
    <cracks size="4.4" share="0.25" height="-0.2" colour="#802808" glow="#f06010"/>
    <grime share="0.3" colour="#802808" glow="#ff7c18"/>
  </material>
  <material name="melt" colour="#a04010" glow="#ff7414"><mottle size="2.4" share="0.5" glow="#ffd860"/></material>
  <material name="haft" colour="#886038"><mottle size="0.5 5 0.5" share="0.5" colour="#583c24"/></material>
</materials>
