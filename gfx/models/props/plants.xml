<!-- What trees and bushes are made of. -->
<materials format="1">
  <material name="bark" colour="#7c6850">
    <mottle size="0.9 9 0.9" share="0.5" height="0.5" colour="#44382a"/>
    <mottle size="7" share="0.3" colour="#68784c" opacity="0.6"/>
  </material>
  <material name="leaves" colour="#48702e" gloss="0.1">
    <mottle size="9" share="0.45" colour="#668c38"/>
    <warts size="2" share="0.6" height="0.7" colour="#84a848" opacity="0.7"/>
    <spots size="1.6" share="0.22" height="-0.6" colour="#1c3016"/>
    <belly share="0.4" colour="#243c1e" opacity="0.7"/>
  </material>
  <material name="heartwood" colour="#c8a870"><veins size="1.4" share="0.3" colour="#8c6c40"/></material>
</materials>
