<!-- The voices of the cistern. They start from the settings in monster_sounds.xml. -->
<sounds format="1">
  <!-- Listener: wet slaps, and clicks that it steers by -->

  <sound name="listener_step" extends="monster_step">
    <noise time="0.09" band_pass="1500 450" resonance="2" fall="22" grains="2" over="0.28" detune="0.3"/>
    <noise colour="brown" time="0.12" low_pass="300 120" fall="24" grains="2" over="0.28" gain="0.7"/>
    <strike at="0.12" pitch="2600" modes="1 1.3" time="0.015" grains="3" over="0.12" gain="0.35"/>
  </sound>

  <sound name="listener_alert" extends="monster_alert">
    <strike pitch="1900" modes="1 1.3" time="0.02" grains="11" over="0.45" fade="-8"/>
    <tone at="0.45" wave="square" pitch="44 58 40" rough="0.3" time="0.55" formants="300 780" attack="0.05" fall="10"
          release="0.15"/>
  </sound>

  <sound name="listener_wind_up" extends="monster_wind_up">
    <tone wave="square" pitch="22 40 120" rough="0.2" time="0.75" formants="380 950 2100" attack="0.03" fall="-7"
          release="0.04"/>
    <noise time="0.75" band_pass="500 2800" resonance="4" attack="0.05" fall="-9" release="0.04" tremolo="31 0.6"
           gain="0.6"/>
  </sound>

  <sound name="listener_hurt" extends="monster_hurt">
    <tone at="0.03" wave="square" pitch="310 520 260" rough="0.3" time="0.24" formants="700 1700" attack="0.01"
          fall="16" release="0.05" tremolo="34 0.6"/>
  </sound>

  <sound name="listener_death" extends="monster_death">
    <tone wave="square" pitch="420 480 190 60 24" rough="0.3" time="1" formants="520 1300" attack="0.02" fall="18"
          release="0.2" tremolo="27 0.6"/>
    <noise at="0.7" time="0.3" band_pass="1300 300" resonance="2" fall="24"/>
  </sound>

  <!-- Filcher: quick feet, loose coins and a giggle -->

  <sound name="filcher_step" extends="monster_step">
    <play volume="0.3"/>
    <noise colour="pink" time="0.03" band_pass="1100" fall="24" grains="3" over="0.24" detune="0.3"/>
    <strike at="0.03" pitch="3900" modes="1 1.47 2.1" time="0.08" grains="5" over="0.3" scatter="1" detune="0.3"
            gain="0.6"/>
  </sound>

  <sound name="filcher_alert" extends="monster_alert">
    <play volume="0.42"/>
    <tone wave="saw" pitch="380 620 760" rough="0.06" time="0.35" formants="350 900 2600" attack="0.05" fall="4"
          release="0.08"/>
  </sound>

  <sound name="filcher_cackle" extends="monster_alert">
    <play volume="0.5"/>
    <tone wave="saw" pitch="820 640" rough="0.1" time="0.07" formants="450 2300 3100" attack="0.01" fall="10"
          release="0.02" grains="7" over="0.62" detune="0.12" fade="7"/>
    <strike pitch="3900" modes="1 1.47 2.1" time="0.1" grains="6" over="0.3" scatter="1" detune="0.3" gain="0.5"/>
  </sound>

  <sound name="filcher_wind_up" extends="monster_wind_up">
    <play volume="0.45"/>
    <tone wave="saw" pitch="420 520 900" rough="0.12" time="0.5" formants="400 2200 3000" attack="0.03" fall="-6"
          release="0.04" tremolo="17 0.7"/>
  </sound>

  <sound name="filcher_hurt" extends="monster_hurt">
    <play volume="0.42"/>
    <tone at="0.03" wave="saw" pitch="700 1050 620" rough="0.1" time="0.17" formants="850 1900" attack="0.01" fall="12"
          release="0.04"/>
  </sound>

  <sound name="filcher_death" extends="monster_death">
    <play volume="0.52"/>
    <tone wave="saw" pitch="900 1000 560 260" rough="0.12" time="0.5" formants="800 1500" attack="0.01" fall="18"
          release="0.1"/>
    <strike at="0.3" pitch="3600" modes="1 1.47 2.1" time="0.12" grains="22" over="0.8" scatter="1" detune="0.45"
            fade="14" gain="0.7"/>
  </sound>

  <!-- Acolyte: cloth, whispers and a chant -->

  <sound name="acolyte_step" extends="monster_step">
    <play volume="0.28"/>
    <noise colour="pink" time="0.1" low_pass="650 260" attack="0.01" fall="26" grains="2" over="0.28" detune="0.15"/>
    <noise time="0.5" band_pass="1400 2500 1500" attack="0.15" fall="10" release="0.15" tremolo="3.6 0.6" gain="0.45"/>
  </sound>

  <sound name="acolyte_alert" extends="monster_alert">
    <play volume="0.52"/>
    <noise time="0.22" formants="750 1250 2600" attack="0.06" fall="4" release="0.06" gain="0.6"/>
    <tone at="0.12" wave="saw" pitch="118 142 124" rough="0.07" time="0.32" formants="720 1150 2500" attack="0.04"
          fall="8" release="0.1"/>
    <noise at="0.38" time="0.42" band_pass="5200" resonance="3" attack="0.08" fall="16" release="0.15" gain="0.45"/>
  </sound>

  <sound name="acolyte_wind_up" extends="monster_wind_up">
    <play volume="0.55" range="12"/>
    <echo time="1.3" mix="0.45"/>
    <tone wave="saw" pitch="110 110 117 147" rough="0.02" vibrato="6 0.015" time="1.04" formants="450 800 2600"
          attack="0.04" fall="-5" release="0.08" grains="2" over="0.02" detune="0.02"/>
    <noise time="1.04" band_pass="800 4400" resonance="9" attack="0.1" fall="-9" release="0.06" gain="0.5"/>
  </sound>

  <sound name="acolyte_hurt" extends="monster_hurt">
    <tone at="0.04" wave="saw" pitch="150 172 135 108" rough="0.07" time="0.2" formants="700 1200 2550" attack="0.015"
          fall="14" release="0.05"/>
    <noise at="0.03" time="0.26" formants="700 1200 2550" attack="0.015" fall="20" gain="0.45"/>
  </sound>

  <sound name="acolyte_death" extends="monster_death">
    <echo time="2" mix="0.55"/>
    <tone wave="saw" pitch="170 195 160 115 72" rough="0.09" vibrato="7 0.03" time="0.85" formants="640 1020 2500"
          attack="0.03" fall="18" release="0.25"/>
    <noise at="0.2" time="1.1" band_pass="2600 500" resonance="6" attack="0.3" fall="16" release="0.3" gain="0.35"/>
    <noise at="0.65" colour="pink" time="0.22" low_pass="750 170" attack="0.01" fall="28" gain="0.8"/>
  </sound>

  <!-- The Warden: an iron staff, keys, and an old voice that sings -->

  <sound name="warden_step" extends="monster_step">
    <strike pitch="260" modes="1 2.76 5.4" time="0.3"/>
    <noise time="0.5" band_pass="900 1700 1000" attack="0.15" fall="10" release="0.15" gain="0.35"/>
    <strike at="0.2" pitch="2700" modes="1 1.59" time="0.1" grains="4" over="0.25" scatter="1" detune="0.3" gain="0.3"/>
  </sound>

  <sound name="warden_alert" extends="monster_alert">
    <echo time="2" mix="0.5"/>
    <strike pitch="196" modes="1 2 2.4 3 4.2" time="1.6" damping="5"/>
    <tone at="0.1" wave="saw" pitch="220 220 208 196" rough="0.03" vibrato="5 0.02" time="1.1" formants="500 900 2800"
          attack="0.2" fall="8" release="0.3" gain="0.7"/>
  </sound>

  <sound name="warden_wind_up" extends="monster_wind_up">
    <play range="12"/>
    <tone wave="saw" pitch="220 233 294" rough="0.02" vibrato="5.5 0.02" time="0.8" formants="750 1200 2900"
          attack="0.05" fall="-6" release="0.05"/>
    <tone pitch="880 1760" time="0.8" attack="0.1" fall="-10" release="0.05" tremolo="14 0.6" gain="0.35"/>
  </sound>

  <sound name="warden_blaze" extends="monster_wind_up">
    <noise colour="pink" time="0.85" low_pass="300 3200" attack="0.04" fall="-10" release="0.05" tremolo="13 0.4"/>
    <crackle rate="60 900" time="0.85" band_pass="2400" attack="0.04" fall="-6" release="0.05" gain="0.5"/>
    <tone wave="saw" pitch="262 392" rough="0.1" time="0.85" formants="800 1250 2900" attack="0.1" fall="-6"
          release="0.05" gain="0.6"/>
  </sound>

  <sound name="warden_hurt" extends="monster_hurt">
    <tone at="0.04" wave="saw" pitch="255 290 205" rough="0.08" time="0.22" formants="780 1300 2900" attack="0.015"
          fall="14" release="0.05"/>
    <strike pitch="900" modes="1 1.59 2.76" time="0.15" gain="0.4"/>
  </sound>

  <sound name="warden_death" extends="monster_death">
    <echo time="2.4" mix="0.55"/>
    <tone wave="saw" pitch="294 262 220 196 147" rough="0.05" vibrato="5 0.025" time="1.6" formants="600 1000 2800"
          attack="0.06" fall="22" release="0.5"/>
    <noise colour="pink" time="1.5" low_pass="2600 200" attack="0.05" fall="24" release="0.3" gain="0.5"/>
    <strike at="1.1" pitch="260" modes="1 2.76 5.4" time="0.4" grains="4" over="0.55" scatter="0.3" fade="14"
            gain="0.8"/>
  </sound>
</sounds>
