<!-- A row of stones, low enough to see over. -->
<surface size="640 448" library="cavern" seed="7">
  <light from="-20" elevation="45" ambient="0.45" occlusion="0.9" edges="0.3" brightness="1.3"/>
  <lay material="boulder" polygon="0 72 2 62 8 56 16 57 22 63 24 72" bevel="4" ragged="0.6 4"/>
  <lay material="boulder" polygon="33 72 35 60 41 53 50 54 57 60 59 72" bevel="4.5" ragged="0.6 4"/>
  <lay material="boulder" polygon="71 72 74 61 82 57 90 59 94 72" bevel="4" ragged="0.6 4"/>
  <lay material="boulder" polygon="18 72 21 64 28 60 35 63 39 72" height="2" bevel="3" ragged="0.5 4"/>
  <lay material="boulder" polygon="53 72 56 63 64 59 72 62 77 72" height="2" bevel="3" ragged="0.5 4"/>
  <lay material="boulder" polygon="88 72 90 65 95 62 99 65 100 72" height="2" bevel="2.5" ragged="0.5 4"/>
  <stain material="seep" band="66 90" fade="6"><patches size="6" share="0.9" soft="0.6"/></stain>
</surface>
