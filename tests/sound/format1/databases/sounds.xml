<!-- Every element and attribute of a sound in format 1. Later versions must go on reading this file as it is. -->
<sounds format="1">
  <sound name="everything">
    <play volume="0.5" speed="1.5" vary="0.1" range="7"/>
    <echo time="0.3" mix="0.2"/>
    <loop>0.5</loop>
    <seed>3</seed>
    <tone pitch="200 400" wave="square" vibrato="5 0.1" rough="0.2" at="0.1" time="0.3" gain="0.5"/>
    <noise colour="brown" low_pass="900 300" high_pass="50" band_pass="400" resonance="2" formants="500, 1000"/>
    <strike pitch="300" modes="1 2.76" damping="6" attack="0.01" fall="30" release="0.02" tremolo="9 0.5"/>
    <crackle rate="100 10" time="0.05" grains="4" over="0.2" scatter="0.5" detune="1" fade="6"/>
  </sound>
  <sound name="chime"><file>chime.ogg</file></sound>
  <sound name="beep"><file>beep.wav</file></sound>
</sounds>
