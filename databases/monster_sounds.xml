<!-- Each monster can be told by ear, and its wind-up swells until the blow, as the cue to dodge. -->
<sounds format="1">
  <!-- For a monster that gives none, and the settings that the others start from. -->

  <sound name="monster_step">
    <play volume="0.42" vary="0.08" range="9"/>
    <echo time="0.8" mix="0.35"/>
    <noise colour="pink" time="0.13" low_pass="750 220" attack="0.006" fall="28" grains="2" over="0.24" scatter="0.3"
           detune="0.2" fade="3"/>
    <crackle at="0.03" rate="700" time="0.34" band_pass="2300" attack="0.08" fall="14" release="0.08" gain="0.3"/>
  </sound>

  <sound name="monster_alert">
    <play volume="0.62" vary="0.06" range="14"/>
    <echo time="1.2" mix="0.4"/>
    <tone wave="saw" pitch="62 88 96 70" rough="0.3" time="0.7" formants="420 900 2200" attack="0.1" fall="8"
          release="0.2" tremolo="24 0.5"/>
    <noise time="0.7" formants="500 1100 2400" attack="0.15" fall="10" release="0.2" gain="0.35"/>
  </sound>

  <sound name="monster_wind_up">
    <play volume="0.62" vary="0.04" range="8"/>
    <echo time="0.6" mix="0.2"/>
    <tone wave="saw" pitch="80 105 170" rough="0.25" time="0.47" formants="600 1200 2500" attack="0.03" fall="-7"
          release="0.05"/>
    <noise time="0.47" band_pass="900 2600" resonance="2" attack="0.03" fall="-8" release="0.05" gain="0.5"/>
  </sound>

  <sound name="monster_hurt">
    <play volume="0.52" vary="0.1" range="10"/>
    <echo time="0.8" mix="0.3"/>
    <tone at="0.04" wave="saw" pitch="150 210 140 100" rough="0.2" time="0.26" formants="650 1250 2500" attack="0.015"
          fall="16" release="0.06"/>
    <noise at="0.04" time="0.24" formants="650 1250 2500" attack="0.015" fall="18" gain="0.35"/>
  </sound>

  <sound name="monster_death">
    <play volume="0.7" vary="0.05" range="12"/>
    <echo time="1.3" mix="0.4"/>
    <tone wave="saw" pitch="160 180 120 75 42" rough="0.25" time="0.8" formants="560 1050 2300" attack="0.03" fall="16"
          release="0.2"/>
    <noise at="0.55" colour="pink" time="0.2" low_pass="900 160" fall="30" grains="2" over="0.15" fade="6"/>
  </sound>

  <!-- Giant Scorpion: dry clicks and hisses -->

  <sound name="scorpion_step" extends="monster_step">
    <strike pitch="1350" modes="1 1.8 2.9" time="0.025" grains="10" over="0.42" scatter="0.55" detune="0.35"/>
    <strike pitch="380" modes="1 2.1" time="0.03" grains="5" over="0.4" scatter="0.5" detune="0.3" gain="0.6"/>
  </sound>

  <sound name="scorpion_alert" extends="monster_alert">
    <strike pitch="820" modes="1 1.9 3.3" time="0.04" grains="2" over="0.11" gain="0.9"/>
    <noise at="0.18" time="0.6" band_pass="2600 4200 3300" resonance="2.5" attack="0.1" fall="12" release="0.2"
           tremolo="38 0.8"/>
  </sound>

  <sound name="scorpion_wind_up" extends="monster_wind_up">
    <strike pitch="1100" modes="1 1.9 3.3" time="0.02" grains="24" over="0.58" detune="0.06" fade="-6"/>
    <noise time="0.64" band_pass="1700 4600" resonance="3" attack="0.03" fall="-9" release="0.04" gain="0.8"/>
  </sound>

  <sound name="scorpion_hurt" extends="monster_hurt">
    <crackle rate="2500 300" time="0.1" formants="900 1900 3300" fall="22"/>
    <tone at="0.04" wave="saw" pitch="1250 1600 950" rough="0.25" time="0.2" band_pass="2400" attack="0.015" fall="16"
          tremolo="55 0.7" gain="0.8"/>
  </sound>

  <sound name="scorpion_death" extends="monster_death">
    <crackle rate="2500 200" time="0.22" formants="700 1600 3000" fall="22"/>
    <tone wave="saw" pitch="1400 1500 800 380" rough="0.3" time="0.7" band_pass="2600 1100" attack="0.03" fall="20"
          release="0.15" tremolo="42 0.8" gain="0.8"/>
    <noise at="0.4" colour="pink" time="0.16" low_pass="900 200" fall="28" gain="0.8"/>
    <strike at="0.5" pitch="1200" modes="1 1.8 2.9" time="0.025" grains="7" over="0.6" scatter="0.9" detune="0.3"
            fade="14" gain="0.35"/>
  </sound>

  <!-- Swamp Slime: bubbles and suction -->

  <sound name="slime_step" extends="monster_step">
    <play volume="0.34"/>
    <noise colour="pink" time="0.45" band_pass="260 900 380" resonance="5" attack="0.12" fall="14" release="0.1"
           tremolo="21 0.6"/>
    <tone at="0.08" pitch="260 560" time="0.05" attack="0.005" fall="20" grains="5" over="0.38" scatter="1" detune="0.7"
          gain="0.7"/>
    <crackle at="0.1" rate="260" time="0.35" band_pass="2100" resonance="4" attack="0.1" fall="10" release="0.1"
             gain="0.25"/>
  </sound>

  <sound name="slime_alert" extends="monster_alert">
    <tone pitch="130 330" time="0.1" attack="0.01" fall="18" grains="13" over="0.65" scatter="0.9" detune="0.8"/>
    <tone wave="saw" pitch="48 66 52" rough="0.4" time="0.75" band_pass="240 620 300" resonance="5" attack="0.15"
          fall="8" release="0.2" gain="0.7"/>
  </sound>

  <sound name="slime_wind_up" extends="monster_wind_up">
    <noise colour="pink" time="0.9" band_pass="240 520 1700" resonance="7" attack="0.03" fall="-8" release="0.04"
           tremolo="26 0.6"/>
    <tone pitch="300 700" time="0.04" fall="18" grains="18" over="0.76" scatter="0.5" detune="0.5" fade="-6"
          gain="0.6"/>
  </sound>

  <sound name="slime_hurt" extends="monster_hurt">
    <noise time="0.2" band_pass="2200 700 350" resonance="4" attack="0.005" fall="22"/>
    <tone at="0.04" pitch="420 170" vibrato="24 0.25" time="0.24" attack="0.01" fall="22" gain="0.8"/>
  </sound>

  <sound name="slime_death" extends="monster_death">
    <tone pitch="180 620" time="0.06" fall="14"/>
    <noise at="0.04" time="0.55" band_pass="2600 800 260" resonance="3" fall="26" tremolo="29 0.5"/>
    <tone at="0.15" pitch="240 520" time="0.06" attack="0.005" fall="20" grains="14" over="0.95" scatter="1"
          detune="0.9" fade="16" gain="0.6"/>
  </sound>

  <!-- Rat: patter and squeaks -->

  <sound name="rat_step" extends="monster_step">
    <play volume="0.3" range="7"/>
    <noise colour="pink" time="0.03" band_pass="750" resonance="1.5" fall="24" grains="8" over="0.28" scatter="0.4"
           detune="0.4"/>
    <crackle rate="260" time="0.32" band_pass="4200" resonance="2" attack="0.03" fall="5" release="0.06" gain="0.4"/>
  </sound>

  <sound name="rat_alert" extends="monster_alert">
    <play volume="0.36"/>
    <tone wave="triangle" pitch="2000 3000 2500" rough="0.05" time="0.09" attack="0.015" fall="8" release="0.03"
          grains="3" over="0.27" scatter="0.3" detune="0.14"/>
  </sound>

  <sound name="rat_wind_up" extends="monster_wind_up">
    <play volume="0.42"/>
    <tone wave="saw" pitch="1200 1500 2300" rough="0.15" time="0.53" low_pass="4500" attack="0.02" fall="-5"
          release="0.04" tremolo="36 0.7"/>
    <noise time="0.53" band_pass="3400" resonance="2" attack="0.02" fall="-5" release="0.04" gain="0.6"/>
  </sound>

  <sound name="rat_hurt" extends="monster_hurt">
    <play volume="0.36"/>
    <tone at="0.03" wave="triangle" pitch="2300 3300 2700 1900" rough="0.08" time="0.17" attack="0.01" fall="12"
          release="0.04"/>
  </sound>

  <sound name="rat_death" extends="monster_death">
    <play volume="0.44"/>
    <tone wave="triangle" pitch="2600 3200 2300 1600 1000" rough="0.1" vibrato="22 0.07" time="0.5" attack="0.01"
          fall="20" release="0.1"/>
    <noise at="0.36" colour="pink" time="0.1" low_pass="900 250" fall="28" gain="0.8"/>
  </sound>

  <!-- Skeletons: hollow knocks -->

  <sound name="bones_step" extends="monster_step">
    <strike pitch="310" modes="1 2.6 4.7" time="0.06" grains="2" over="0.26" detune="0.1"/>
    <strike at="0.02" pitch="980" modes="1 2.6 4.7" time="0.03" grains="8" over="0.38" scatter="1" detune="0.5"
            gain="0.55"/>
  </sound>

  <sound name="bones_alert" extends="monster_alert">
    <strike pitch="720" modes="1 1.7 2.6 4.7" time="0.035" grains="7" over="0.36" scatter="0.1" detune="0.05"/>
    <noise at="0.1" time="0.8" formants="430 850 2300" attack="0.25" fall="10" release="0.3" tremolo="27 0.4"
           gain="0.7"/>
  </sound>

  <sound name="bones_hurt" extends="monster_hurt">
    <crackle rate="3000 400" time="0.07" band_pass="2000" fall="22" gain="0.7"/>
    <strike pitch="760" modes="1 2.6 4.7" time="0.045" grains="7" over="0.2" scatter="1" detune="0.6" fade="12"/>
  </sound>

  <sound name="bones_death" extends="monster_death">
    <crackle rate="3000 300" time="0.12" band_pass="1700" fall="22" gain="0.7"/>
    <strike at="0.05" pitch="700" modes="1 2.6 4.7" time="0.055" grains="28" over="0.85" scatter="1" detune="0.9"
            fade="14"/>
    <strike at="0.4" pitch="290" modes="1 1.7 2.9" time="0.1" grains="4" over="0.6" scatter="0.3" fade="16" gain="0.8"/>
  </sound>

  <sound name="guard_step" extends="bones_step">
    <strike pitch="230" modes="1 2.6 4.7" time="0.08" grains="2" over="0.3" detune="0.1"/>
    <strike at="0.02" pitch="900" modes="1 2.6 4.7" time="0.03" grains="6" over="0.4" scatter="1" detune="0.5"
            gain="0.4"/>
    <strike at="0.03" pitch="1700" modes="1 1.59 2.76" time="0.11" grains="4" over="0.36" scatter="0.7" detune="0.25"
            gain="0.35"/>
  </sound>

  <sound name="guard_wind_up" extends="monster_wind_up">
    <play volume="0.52"/>
    <noise time="0.8" band_pass="1800 4200" resonance="9" attack="0.03" fall="-7" release="0.05"/>
    <strike at="0.05" pitch="1480" modes="1 1.59 2.76" time="0.95" attack="0.3" fall="20" damping="3" gain="0.5"/>
    <strike pitch="800" modes="1 2.6 4.7" time="0.03" grains="10" over="0.38" scatter="0.7" detune="0.4" gain="0.7"/>
  </sound>

  <sound name="archer_wind_up" extends="monster_wind_up">
    <play range="12"/>
    <strike pitch="900" modes="1 2.4" time="0.03" gain="0.6"/>
    <tone at="0.03" wave="saw" pitch="28 55 120" rough="0.15" time="0.8" formants="520 1150 2100" attack="0.04"
          fall="-4" release="0.05"/>
  </sound>

  <!-- Tomb Knight: plate, and a voice in an empty helm -->

  <sound name="knight_step" extends="monster_step">
    <play volume="0.5"/>
    <noise colour="brown" time="0.16" low_pass="420 110" fall="26" grains="2" over="0.55"/>
    <strike pitch="410" modes="1 1.59 2.76 4.1" time="0.22" grains="2" over="0.55" detune="0.15" gain="0.6"/>
    <strike at="0.04" pitch="2300" modes="1 1.4" time="0.04" grains="12" over="0.75" scatter="1" detune="0.4"
            gain="0.25"/>
  </sound>

  <sound name="knight_alert" extends="monster_alert">
    <strike pitch="190" modes="1 1.59 2.76 4.1 5.9" time="0.5" damping="6" grains="2" over="0.34"/>
    <tone at="0.3" wave="saw" pitch="58 70 62" rough="0.12" time="0.8" band_pass="380" resonance="9" attack="0.2"
          fall="8" release="0.3" gain="0.7"/>
  </sound>

  <sound name="knight_wind_up" extends="monster_wind_up">
    <tone wave="saw" pitch="35 70 190" rough="0.2" time="0.9" formants="900 1900 3100" attack="0.04" fall="-6"
          release="0.05"/>
    <tone wave="triangle" pitch="98 147" time="0.9" attack="0.1" fall="-8" release="0.05" tremolo="11 0.4" gain="0.6"/>
  </sound>

  <sound name="knight_hurt" extends="monster_hurt">
    <strike pitch="330" modes="1 1.59 2.76 4.1 5.9" time="0.35" damping="5"/>
    <tone at="0.05" wave="saw" pitch="82 64" rough="0.15" time="0.25" band_pass="400" resonance="8" attack="0.02"
          fall="14" release="0.06" gain="0.5"/>
  </sound>

  <sound name="knight_death" extends="monster_death">
    <tone wave="triangle" pitch="147 220 520" vibrato="6 0.03" time="0.9" attack="0.1" fall="22" release="0.3"
          gain="0.5"/>
    <strike at="0.2" pitch="480" modes="1 1.59 2.76 4.1" time="0.2" grains="12" over="0.8" scatter="1" detune="0.9"
            fade="10"/>
    <strike at="0.85" pitch="120" modes="1 1.59 2.76 4.1 5.9" time="0.8" damping="6"/>
  </sound>
</sounds>
