<!-- The voices of the grotto. They start from the settings in monster_sounds.xml. -->
<sounds format="1">
  <!-- Snuffer: soft wingbeats and a thin trill -->

  <sound name="snuffer_step" extends="monster_step">
    <play volume="0.36"/>
    <noise colour="pink" time="0.07" band_pass="520 260" resonance="1.5" attack="0.025" fall="12" release="0.02"
           grains="7" over="0.5" detune="0.15"/>
  </sound>

  <sound name="snuffer_alert" extends="monster_alert">
    <play volume="0.44"/>
    <tone pitch="2900 3500 3100" vibrato="31 0.1" time="0.55" attack="0.08" fall="10" release="0.15" gain="0.6"/>
    <noise colour="pink" time="0.7" band_pass="420" attack="0.1" fall="6" release="0.2" tremolo="19 0.9"/>
  </sound>

  <sound name="snuffer_wind_up" extends="monster_wind_up">
    <noise colour="pink" time="0.65" band_pass="300 1300" resonance="2" attack="0.03" fall="-9" release="0.04"
           tremolo="28 0.95"/>
    <tone wave="triangle" pitch="56 112" time="0.65" attack="0.03" fall="-6" release="0.04" gain="0.5"/>
  </sound>

  <sound name="snuffer_hurt" extends="monster_hurt">
    <play volume="0.42"/>
    <crackle rate="4000 600" time="0.12" high_pass="2600" fall="16"/>
    <tone at="0.03" pitch="3600 2700" vibrato="40 0.12" time="0.17" attack="0.01" fall="14" gain="0.6"/>
  </sound>

  <sound name="snuffer_death" extends="monster_death">
    <noise colour="pink" time="0.06" band_pass="600 300" attack="0.02" fall="12" grains="12" over="0.95" scatter="0.9"
           detune="0.4" fade="18"/>
    <tone pitch="3400 2400 900" vibrato="26 0.12" time="0.6" attack="0.02" fall="24" release="0.15" gain="0.5"/>
  </sound>

  <!-- Weeper: stone dragged on stone, and sobs -->

  <sound name="weeper_step" extends="monster_step">
    <play volume="0.5" range="11"/>
    <noise colour="brown" time="0.32" band_pass="190 320 210" resonance="3" attack="0.03" fall="5" release="0.05"
           tremolo="37 0.6"/>
    <crackle rate="900" time="0.32" band_pass="1300" attack="0.03" fall="6" release="0.05" gain="0.5"/>
  </sound>

  <sound name="weeper_alert" extends="monster_alert">
    <play volume="0.48"/>
    <echo time="1.8" mix="0.55"/>
    <tone wave="saw" pitch="410 440 330" rough="0.04" vibrato="9 0.03" time="0.22" formants="380 850 2700" attack="0.04"
          fall="12" release="0.06" grains="4" over="0.85" detune="0.06" fade="7"/>
    <noise at="1.1" time="0.3" formants="600 1700 2800" attack="0.2" fall="0" release="0.05" gain="0.3"/>
  </sound>

  <sound name="weeper_wind_up" extends="monster_wind_up">
    <tone wave="saw" pitch="440 620 1050" rough="0.1" time="0.5" formants="950 1500 3000" attack="0.02" fall="-8"
          release="0.04" grains="2" over="0.01" detune="0.08"/>
    <crackle rate="400 2000" time="0.5" band_pass="1200" attack="0.02" fall="-4" release="0.04" gain="0.5"/>
  </sound>

  <sound name="weeper_hurt" extends="monster_hurt">
    <strike pitch="640" modes="1 1.8 2.7 3.9" time="0.09"/>
    <crackle at="0.02" rate="900 80" time="0.3" band_pass="2100" fall="18" gain="0.5"/>
  </sound>

  <sound name="weeper_death" extends="monster_death">
    <crackle rate="3000 200" time="0.2" band_pass="1100" fall="18"/>
    <strike at="0.15" pitch="260" modes="1 1.8 2.7" time="0.1" grains="18" over="0.85" scatter="1" detune="1"
            fade="12"/>
    <tone at="0.2" wave="saw" pitch="390 330 220" rough="0.03" time="1" formants="380 850" attack="0.2" fall="16"
          release="0.4" gain="0.35"/>
  </sound>

  <!-- Cave Hound: claws, panting and a howl -->

  <sound name="hound_step" extends="monster_step">
    <play volume="0.34"/>
    <strike pitch="1700" modes="1 2.2" time="0.02" grains="4" over="0.3" scatter="0.4" detune="0.3" gain="0.6"/>
    <noise time="0.11" formants="800 1400 2600" attack="0.03" fall="8" release="0.03" grains="2" over="0.22"/>
  </sound>

  <sound name="hound_alert" extends="monster_alert">
    <play range="16"/>
    <echo time="1.8" mix="0.5"/>
    <tone wave="saw" pitch="250 430 470 460 440 340" rough="0.02" vibrato="5 0.012" time="1.3" formants="450 850"
          attack="0.12" fall="6" release="0.35"/>
  </sound>

  <sound name="hound_wind_up" extends="monster_wind_up">
    <tone wave="saw" pitch="70 84 135" rough="0.4" time="0.55" formants="480 1400 2500" attack="0.03" fall="-7"
          release="0.04" tremolo="29 0.7"/>
  </sound>

  <sound name="hound_hurt" extends="monster_hurt">
    <tone at="0.03" wave="saw" pitch="620 980 560" rough="0.05" time="0.15" formants="900 1600" attack="0.01" fall="12"
          release="0.04"/>
  </sound>

  <sound name="hound_death" extends="monster_death">
    <tone wave="saw" pitch="880 760 520" rough="0.05" time="0.22" formants="800 1500" attack="0.02" fall="12"
          release="0.06" grains="3" over="0.6" detune="0.15" fade="16"/>
    <noise at="0.4" colour="pink" time="0.16" low_pass="800 200" fall="28" gain="0.7"/>
  </sound>

  <!-- Puffball: roots that tear loose, and breath through a vent -->

  <sound name="puffball_step" extends="monster_step">
    <play volume="0.36"/>
    <crackle rate="150 700" time="0.22" band_pass="800" resonance="2" attack="0.1" fall="2" release="0.03" grains="2"
             over="0.55" gain="0.6"/>
    <tone at="0.22" pitch="130 70" time="0.14" attack="0.008" fall="22" grains="2" over="0.55"/>
  </sound>

  <sound name="puffball_alert" extends="monster_alert">
    <noise time="0.28" band_pass="520 700" resonance="18" attack="0.05" fall="8" release="0.08" grains="3" over="0.55"
           detune="0.5"/>
  </sound>

  <sound name="puffball_wind_up" extends="monster_wind_up">
    <noise time="0.95" band_pass="350 1500" resonance="14" attack="0.04" fall="-8" release="0.04"/>
    <tone wave="saw" pitch="18 30 75" rough="0.1" time="0.95" band_pass="700" resonance="4" attack="0.04" fall="-6"
          release="0.04" gain="0.5"/>
  </sound>

  <sound name="puffball_hurt" extends="monster_hurt">
    <tone pitch="190 90" time="0.1" attack="0.004" fall="20"/>
    <noise at="0.03" time="0.26" band_pass="1100 600" resonance="7" attack="0.02" fall="16" release="0.06" gain="0.7"/>
  </sound>

  <sound name="puffball_death" extends="monster_death">
    <tone wave="saw" pitch="150 95 40" rough="0.3" time="0.7" low_pass="900 300" attack="0.02" fall="16" release="0.15"
          tremolo="24 0.8"/>
    <crackle rate="1500 100" time="0.3" band_pass="900" fall="18" gain="0.6"/>
  </sound>

  <sound name="puffball_burst" extends="monster_death">
    <tone pitch="240 55" time="0.12" attack="0.003" fall="18"/>
    <noise at="0.02" time="0.9" band_pass="1400 4200" attack="0.02" fall="26" release="0.2" gain="0.7"/>
  </sound>
</sounds>
