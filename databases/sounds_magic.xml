<!-- Spells and fire. -->
<sounds format="1">
  <!-- Magic -->

  <sound name="cast">
    <play volume="0.45" vary="0.03"/>
    <echo time="1.5" mix="0.5"/>
    <tone wave="triangle" pitch="260 520 780" vibrato="14 0.04" time="0.45" attack="0.1" fall="18" release="0.1"
          grains="3" over="0.06" detune="0.03"/>
    <noise time="0.5" band_pass="700 5000" resonance="5" attack="0.15" fall="18" release="0.1" gain="0.7"/>
    <strike at="0.12" pitch="2400" modes="1 2.01" time="0.2" grains="7" over="0.4" scatter="0.8" detune="0.6" fade="10"
            gain="0.35"/>
  </sound>

  <sound name="cast_fire" extends="cast">
    <play volume="0.55"/>
    <noise colour="pink" time="0.75" low_pass="300 3200 1300 500" resonance="1.4" attack="0.1" fall="24" release="0.15"
           tremolo="23 0.3"/>
    <tone pitch="70 130 60" rough="0.2" time="0.5" attack="0.06" fall="22" release="0.1" gain="0.3"/>
    <crackle at="0.08" rate="160 30" time="0.7" band_pass="2800" fall="14" release="0.1" gain="0.2"/>
  </sound>

  <sound name="cast_frost" extends="cast">
    <noise time="0.6" band_pass="6500 2600" resonance="4" attack="0.08" fall="22" release="0.1"/>
    <strike pitch="2900" modes="1 1.34 2.32" time="0.22" grains="12" over="0.45" scatter="1" detune="0.6" fade="12"
            gain="0.9"/>
    <tone pitch="1320 880" time="0.5" attack="0.05" fall="26" tremolo="28 0.6" gain="0.35"/>
  </sound>

  <sound name="cast_shock" extends="cast">
    <tone wave="saw" pitch="140 95" rough="0.7" time="0.4" high_pass="500" low_pass="7000" fall="20" release="0.08"
          tremolo="31 0.7"/>
    <crackle rate="1200 120" time="0.45" band_pass="4000" fall="16" release="0.08" gain="0.6"/>
    <tone wave="square" pitch="3200 300" time="0.09" low_pass="6000" fall="18" gain="0.5"/>
  </sound>

  <sound name="cast_venom" extends="cast">
    <noise time="0.65" band_pass="2200 4200 2600" resonance="2" attack="0.12" fall="20" release="0.15" gain="0.7"/>
    <tone pitch="240 560" time="0.06" attack="0.008" fall="18" grains="14" over="0.55" scatter="1" detune="0.8"
          fade="8"/>
  </sound>

  <sound name="cast_heal" extends="cast">
    <play volume="0.38" vary="0"/>
    <echo time="2" mix="0.7"/>
    <tone pitch="392" vibrato="5 0.006" time="0.9" attack="0.15" fall="16" release="0.3"/>
    <tone at="0.1" pitch="587.3" vibrato="5.5 0.006" time="0.9" attack="0.15" fall="16" release="0.3" gain="0.8"/>
    <tone at="0.2" pitch="987.8" vibrato="6 0.006" time="0.9" attack="0.15" fall="18" release="0.3" gain="0.5"/>
    <noise time="0.9" band_pass="3000 7000" resonance="6" attack="0.3" fall="18" release="0.3" gain="0.12"/>
  </sound>

  <sound name="cast_dark" extends="cast">
    <tone wave="saw" pitch="165 155 82" time="0.7" band_pass="1400 300" resonance="4" attack="0.15" fall="14"
          release="0.2" grains="3" over="0.05" detune="0.06"/>
    <noise time="0.7" band_pass="3400 600" resonance="6" attack="0.2" fall="16" release="0.2" gain="0.5"/>
  </sound>

  <sound name="burst">
    <play volume="0.6" vary="0.06" range="14"/>
    <echo time="1.4" mix="0.45"/>
    <noise colour="pink" time="0.4" low_pass="6000 900 300" fall="34"/>
    <tone wave="triangle" pitch="700 160 70" time="0.3" fall="30" gain="0.6"/>
    <strike at="0.03" pitch="2200" modes="1 2.01" time="0.15" grains="6" over="0.3" scatter="1" detune="0.7" fade="14"
            gain="0.2"/>
  </sound>

  <sound name="burst_fire" extends="burst">
    <play volume="0.8"/>
    <noise colour="pink" time="0.9" low_pass="5000 900 400 200" attack="0.005" fall="34" release="0.1"/>
    <tone pitch="120 45 35" time="0.5" fall="28" gain="0.4"/>
    <crackle at="0.06" rate="300 20" time="0.9" band_pass="2400" fall="18" release="0.1" gain="0.15"/>
  </sound>

  <sound name="burst_frost" extends="burst">
    <noise time="0.14" high_pass="1800" fall="32" gain="0.8"/>
    <strike pitch="2600" modes="1 1.41 2.32 3.1" time="0.16" grains="16" over="0.42" scatter="1" detune="0.8"
            fade="22"/>
    <tone pitch="260 90" time="0.1" fall="26" gain="0.5"/>
  </sound>

  <sound name="cast_echo" extends="cast">
    <play volume="0.2"/>
    <noise time="0.35" band_pass="900 2600" resonance="7" attack="0.08" fall="18" release="0.1" tremolo="14 0.6"/>
  </sound>

  <sound name="burst_echo">
    <play volume="0.7" vary="0.04" range="20"/>
    <echo time="2.4" mix="0.7"/>
    <strike pitch="420" modes="1 1.52 2.76 4.1 5.4" time="0.35" damping="5" grains="4" over="0.9" fade="20"/>
  </sound>

  <sound name="thunder" extends="burst">
    <play volume="0.85" range="20"/>
    <echo time="2.2" mix="0.6"/>
    <crackle rate="4000 200" time="0.2" high_pass="1200" fall="24"/>
    <noise at="0.03" colour="brown" time="1.3" low_pass="1400 260 120" fall="28" release="0.3" tremolo="9 0.5"/>
  </sound>

  <sound name="burst_fireball" extends="burst_fire">
    <play volume="0.9" speed="0.7"/>
  </sound>

  <sound name="cast_hoarfrost" extends="cast">
    <play volume="0.6"/>
    <noise colour="pink" time="1" band_pass="500 2400 900" resonance="3" attack="0.2" fall="18" release="0.3"/>
    <crackle at="0.15" rate="80 1400 100" time="1" band_pass="5200" attack="0.2" fall="14" release="0.2" gain="0.5"/>
  </sound>

  <sound name="fizzle">
    <play volume="0.3" vary="0.05"/>
    <echo time="0.7" mix="0.25"/>
    <tone wave="triangle" pitch="520 600 260 110" rough="0.12" time="0.38" attack="0.02" fall="20" release="0.06"
          tremolo="19 0.7"/>
    <crackle rate="1500 60" time="0.5" band_pass="4200 1800" attack="0.02" fall="16" release="0.06" gain="0.6"/>
  </sound>

  <!-- Fire -->

  <sound name="kindle">
    <play volume="0.48" vary="0.04"/>
    <echo time="1" mix="0.3"/>
    <noise colour="pink" time="1.1" low_pass="200 1900 900 600 450" resonance="1.2" attack="0.16" fall="22"
           release="0.3" tremolo="11 0.3"/>
    <crackle at="0.15" rate="90 25" time="1.4" band_pass="2600" resonance="1.5" fall="10" release="0.3" gain="0.16"/>
  </sound>

  <sound name="douse">
    <play volume="0.32" vary="0.04"/>
    <echo time="0.9" mix="0.3"/>
    <noise colour="pink" time="0.2" low_pass="1100 200" attack="0.02" fall="24"/>
    <noise at="0.04" time="0.9" band_pass="5200 3200" resonance="1.3" attack="0.05" fall="30" release="0.2" gain="0.7"/>
    <crackle at="0.05" rate="400 20" time="0.8" band_pass="3400" fall="16" release="0.1" gain="0.2"/>
  </sound>

  <sound name="hood">
    <play volume="0.24" vary="0.04"/>
    <noise colour="pink" time="0.26" low_pass="2200 220" attack="0.05" fall="20" release="0.06"/>
    <strike at="0.16" pitch="760" modes="1 1.7 2.9" time="0.07" gain="0.45"/>
  </sound>

  <sound name="unhood">
    <play volume="0.26" vary="0.04"/>
    <strike pitch="900" modes="1 1.7 2.9" time="0.07" gain="0.5"/>
    <noise at="0.04" colour="pink" time="0.8" low_pass="220 1600 700" attack="0.4" fall="16" release="0.2"
           tremolo="12 0.35"/>
    <crackle at="0.3" rate="50" time="0.6" band_pass="2600" fall="8" release="0.2" gain="0.15"/>
  </sound>
</sounds>
