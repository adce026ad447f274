<!-- The voices of the forge. They start from the settings in monster_sounds.xml. -->
<sounds format="1">
  <!-- Slag Golem: great weight, and a furnace door -->

  <sound name="golem_step" extends="monster_step">
    <play volume="0.62" range="13"/>
    <tone pitch="85 38" time="0.35" attack="0.004" fall="26" grains="2" over="0.7"/>
    <noise colour="brown" time="0.25" low_pass="700 120" fall="26" grains="2" over="0.7"/>
    <noise at="0.2" time="0.35" band_pass="4600" attack="0.06" fall="14" release="0.1" gain="0.2"/>
  </sound>

  <sound name="golem_alert" extends="monster_alert">
    <tone wave="square" pitch="55 73 73 69" rough="0.05" time="1.1" low_pass="300 900 400" resonance="3" attack="0.15"
          fall="5" release="0.3"/>
    <noise colour="pink" time="1.1" low_pass="400 1600 500" attack="0.3" fall="8" release="0.3" gain="0.6"/>
  </sound>

  <sound name="golem_wind_up" extends="monster_wind_up">
    <noise colour="pink" time="1.15" low_pass="160 2200" resonance="2" attack="0.05" fall="-10" release="0.05"/>
    <strike pitch="300" modes="1 2.76 5.4" time="0.06" grains="10" over="1.02" fade="-8" gain="0.6"/>
  </sound>

  <sound name="golem_hurt" extends="monster_hurt">
    <strike pitch="210" modes="1 1.8 2.76 3.9" time="0.16"/>
    <noise at="0.04" time="0.35" band_pass="5200 3200" attack="0.02" fall="16" release="0.08" gain="0.5"/>
  </sound>

  <sound name="golem_death" extends="monster_death">
    <tone wave="square" pitch="73 62 30" rough="0.15" time="1.2" low_pass="800 150" attack="0.04" fall="18"
          release="0.3"/>
    <strike at="0.4" pitch="150" modes="1 1.8 2.7" time="0.18" grains="14" over="1" scatter="1" detune="0.9" fade="10"/>
    <noise at="0.5" time="1.5" band_pass="5000 2400" attack="0.2" fall="20" release="0.4" gain="0.4"/>
  </sound>

  <!-- The Sleeper: sliding ash, chain, and several throats at once -->

  <sound name="sleeper_step" extends="monster_step">
    <play volume="0.62" range="16"/>
    <tone pitch="62 30" time="0.5" attack="0.006" fall="24"/>
    <noise at="0.1" colour="pink" time="0.9" band_pass="300 800 260" attack="0.25" fall="8" release="0.25" gain="0.7"/>
    <strike at="0.2" pitch="820" modes="1 1.59 2.76" time="0.09" grains="9" over="0.7" scatter="1" detune="0.35"
            gain="0.35"/>
  </sound>

  <sound name="sleeper_alert" extends="monster_alert">
    <play volume="0.75" range="16"/>
    <echo time="2.4" mix="0.5"/>
    <tone wave="saw" pitch="38 58 62 44" rough="0.3" time="1.7" formants="320 700 1900" attack="0.25" fall="6"
          release="0.5"/>
    <tone at="0.1" wave="saw" pitch="150 235 210" rough="0.08" time="1.3" formants="650 1100" attack="0.4" fall="8"
          release="0.4" grains="4" over="0.25" detune="0.5" gain="0.5"/>
  </sound>

  <sound name="sleeper_wind_up" extends="monster_wind_up">
    <play range="12"/>
    <tone wave="saw" pitch="36 48 96" rough="0.3" time="0.92" formants="400 850 2100" attack="0.04" fall="-8"
          release="0.05" grains="3" over="0.02" detune="0.4"/>
  </sound>

  <sound name="sleeper_chains" extends="monster_wind_up">
    <play range="12"/>
    <strike pitch="700" modes="1 1.59 2.76 4.1" time="0.1" grains="34" over="1.35" scatter="0.8" detune="0.45"
            fade="-10"/>
    <tone wave="saw" pitch="36 70" rough="0.3" time="1.45" formants="350 800" attack="0.1" fall="-6" release="0.05"
          gain="0.6"/>
  </sound>

  <sound name="sleeper_breath" extends="monster_wind_up">
    <play range="12"/>
    <noise time="1.45" formants="420 900 2300" attack="0.1" fall="-12" release="0.05"/>
    <crackle rate="30 1200" time="1.45" band_pass="1900" attack="0.1" fall="-8" release="0.05" gain="0.6"/>
  </sound>

  <sound name="sleeper_hurt" extends="monster_hurt">
    <tone at="0.03" wave="saw" pitch="88 120 64" rough="0.3" time="0.36" formants="480 950 2100" attack="0.02" fall="14"
          release="0.1" grains="3" over="0.04" detune="0.6"/>
  </sound>

  <sound name="sleeper_death" extends="monster_death">
    <play volume="0.8" range="16"/>
    <echo time="2.8" mix="0.55"/>
    <tone wave="saw" pitch="110 150 96 52 24" rough="0.25" time="2.3" formants="480 900 2000" attack="0.08" fall="20"
          release="0.6" grains="4" over="0.3" detune="0.7"/>
    <noise at="1" colour="pink" time="2" low_pass="2400 200" attack="0.4" fall="20" release="0.6" gain="0.6"/>
    <strike at="1.4" pitch="700" modes="1 1.59 2.76" time="0.12" grains="16" over="0.9" scatter="1" detune="0.5"
            fade="14" gain="0.5"/>
  </sound>
</sounds>
