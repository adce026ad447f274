<!-- The mouth of a cave, with its teeth. -->
<surface size="520 364" tile="sideways" library="grotto" seed="3" jpeg="76">
  <light from="-18" elevation="42" ambient="0.46" occlusion="0.85" edges="0.45" brightness="1.5"/>
  <group motif="face"/>
  <group motif="growth"/>
  <emboss polygon="6 80 3 46 6 22 20 6 50 2 80 5 94 22 97 48 94 80" wobble="2.4 10" height="-4" bevel="4" profile="straight"/>
  <cut polygon="11 80 7 46 10 24 23 10 50 6 78 9 90 24 93 48 88 80" wobble="2.4 10" ragged="1 3"/>
  <group motif="dripstone" at="21 6" scale="1.1" lift="-6"/><group motif="dripstone" at="28 4" scale="0.7" lift="-6"/>
  <group motif="dripstone" at="42 2" scale="0.5" lift="-6"/><group motif="dripstone" at="66 2" scale="0.6" lift="-6"/>
  <group motif="dripstone" at="74 4" scale="0.9" lift="-6"/><group motif="dripstone" at="83 10" scale="0.8" lift="-6"/>
  <group motif="dripstone" at="13 69" turn="180" scale="1.05" lift="-6"/><group motif="dripstone" at="85 69" turn="180" scale="0.7" lift="-6"/>
  <group motif="bracket" at="92 36" scale="0.55" lift="2"/><group motif="bracket" at="93 42" scale="0.4" lift="2"/>
</surface>
