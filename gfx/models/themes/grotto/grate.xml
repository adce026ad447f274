<!-- Dripstones that have grown together into bars. -->
<surface size="520 364" tile="sideways" library="grotto" seed="3" jpeg="76">
  <light from="-18" elevation="42" ambient="0.46" occlusion="0.85" edges="0.45" brightness="1.5"/>
  <motif name="column">
    <heap material="calcite" polygon="-5.4 0 5.4 0 2.4 14 1.2 34 2.2 54 5.6 70 -5.6 70 -2.4 55 -1.2 36 -1.8 15" wobble="0.7 6" height="-3" bevel="3.4 3"/>
  </motif>
  <group motif="face"/>
  <group motif="growth"/>
  <cut rect="6 7 94 64" round="9" wobble="2 10" ragged="1 3"/>
  <group motif="column" at="16 0"/><group motif="column" at="29 1"/><group motif="column" at="43 -1"/>
  <group motif="column" at="58 1"/><group motif="column" at="70 0"/><group motif="column" at="84 1"/>
  <group motif="dripstone" at="23 5" scale="0.8" lift="-6"/><group motif="dripstone" at="36 5" scale="1.1" lift="-6"/>
  <group motif="dripstone" at="50 5" scale="0.7" lift="-6"/><group motif="dripstone" at="77 5" lift="-6"/>
  <group motif="dripstone" at="50.6 66" turn="180" scale="1.1" lift="-6"/><group motif="dripstone" at="36 66" turn="180" scale="0.6" lift="-6"/>
</surface>
