<database format="1">
  <sound name="everything">
    <play volume="0.5" speed="1.5" vary="0.1" range="7"/>
    <echo time="0.1" mix="0.2"/>
    <tone pitch="200 400" wave="square" vibrato="5 0.1" rough="0.2" at="0.01" time="0.02"/>
    <noise colour="brown" time="0.02" low_pass="900 300" high_pass="50" band_pass="400" formants="500, 1000"/>
  </sound>
  <sound name="round">
    <loop>0.5</loop>
    <strike pitch="300" time="0.02" modes="1 2.76" damping="6" attack="0.01" tremolo="9 0.5"/>
    <crackle rate="100 10" time="0.01" grains="2" over="0.02" scatter="0.5" detune="1" fade="6"/>
  </sound>
</database>
