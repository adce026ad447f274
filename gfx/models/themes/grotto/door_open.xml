<!-- The frame of a door: pit props, wedged in the rock. -->
<surface size="520 364" tile="sideways" library="grotto" seed="3" jpeg="76">
  <light from="-18" elevation="42" ambient="0.46" occlusion="0.85" edges="0.45" brightness="1.5"/>
  <group motif="face"/>
  <group motif="growth"/>
  <cut rect="25 11 75 90"/>
  <group motif="shoring"/>
  <group motif="cluster" at="50 12" scale="0.4" lift="7"/>
</surface>
