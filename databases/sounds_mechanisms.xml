<!-- Doors, switches and traps. -->
<sounds format="1">
  <sound name="door_open">
    <play volume="0.55" vary="0.03" range="18"/>
    <echo time="1.2" mix="0.4"/>
    <strike pitch="170" modes="1 2.2 3.7 5.9" time="0.14" gain="0.9"/>
    <noise colour="brown" time="0.66" band_pass="170 280" attack="0.08" fall="2" release="0.12" tremolo="17 0.4"
           gain="0.7"/>
    <tone at="0.04" wave="saw" pitch="38 62 85 70" rough="0.25" time="0.55" formants="430 900 1650" attack="0.1"
          fall="3" release="0.12" gain="0.6"/>
    <strike at="0.06" pitch="1250" modes="1 1.7 2.6" time="0.05" grains="9" over="0.5" scatter="0.3" detune="0.15"
            gain="0.2"/>
    <strike at="0.6" pitch="125" modes="1 2.2 3.7 5.9" time="0.2" gain="0.8"/>
  </sound>

  <sound name="door_close" extends="door_open">
    <play volume="0.7"/>
    <noise colour="brown" time="0.6" band_pass="280 170" attack="0.06" fall="0" release="0.05" tremolo="21 0.4"
           gain="0.4"/>
    <strike pitch="1250" modes="1 1.7 2.6" time="0.05" grains="12" over="0.52" scatter="0.3" detune="0.15" gain="0.14"/>
    <strike at="0.58" pitch="76" modes="1 1.7 2.6 3.9 5.6 8.3" time="0.4" damping="10"/>
    <noise at="0.58" colour="pink" time="0.22" low_pass="2000 220" fall="34" gain="0.8"/>
  </sound>

  <sound name="wooden_door_open" extends="door_open">
    <strike pitch="1150" modes="1 1.7 2.76" time="0.06" gain="0.6"/>
    <tone at="0.05" wave="saw" pitch="35 80 150 110 170" rough="0.12" time="0.55" formants="520 1050 2000"
          attack="0.08" fall="4" release="0.08"/>
    <strike at="0.6" pitch="140" modes="1 2.2 3.7 5.9" time="0.15" gain="0.8"/>
  </sound>

  <sound name="portcullis_open" extends="door_open">
    <strike pitch="980" modes="1 1.55 2.76 4.1" time="0.09" grains="13" over="0.58" scatter="0.15" detune="0.06"/>
    <strike pitch="2400" modes="1 1.43 2.1" time="0.06" grains="20" over="0.62" scatter="1" detune="0.4" gain="0.4"/>
    <noise colour="brown" time="0.66" band_pass="200 300" attack="0.06" fall="2" release="0.1" gain="0.6"/>
    <strike at="0.6" pitch="215" modes="1 2.76 5.4 8.9" time="0.5" damping="6"/>
  </sound>

  <sound name="portcullis_close" extends="door_close">
    <strike pitch="1050" modes="1 1.55 2.76 4.1" time="0.07" grains="18" over="0.52" scatter="0.3" detune="0.1"
            fade="-5" gain="0.4"/>
    <strike at="0.58" pitch="128" modes="1 1.52 2.76 4.1 5.4 7.2 8.9 13.3" time="0.9" damping="4" grains="2" over="0.09"
            fade="9"/>
    <noise at="0.58" colour="pink" time="0.14" low_pass="4000 300" fall="32" gain="0.7"/>
  </sound>

  <sound name="stone_slide" extends="door_open">
    <noise colour="brown" time="0.9" low_pass="260 420 240" resonance="1.5" attack="0.08" fall="2" release="0.15"
           tremolo="13 0.35"/>
    <crackle rate="500 900 400" time="0.9" formants="380 820 1500" attack="0.1" fall="3" release="0.15" gain="0.7"/>
    <strike at="0.8" pitch="88" modes="1 1.7 2.6 3.9" time="0.25"/>
  </sound>

  <sound name="door_hit">
    <play volume="0.6" vary="0.07" range="12"/>
    <echo time="0.9" mix="0.35"/>
    <strike pitch="140" modes="1 2.2 3.7 5.9 8.4" time="0.2" damping="10"/>
    <crackle rate="2000 200" time="0.14" formants="700 1400 2600" fall="22" gain="0.5"/>
  </sound>

  <sound name="break">
    <play volume="0.75" vary="0.06" range="16"/>
    <echo time="1.1" mix="0.4"/>
    <noise colour="pink" time="0.22" low_pass="6000 500" fall="32"/>
    <crackle rate="1800 100" time="0.4" formants="700 1400 2600" fall="22" gain="0.7"/>
    <strike at="0.06" pitch="280" modes="1 2.2 3.7 5.9" time="0.09" grains="10" over="0.6" scatter="1" detune="0.9"
            fade="16" gain="0.7"/>
  </sound>

  <sound name="lever">
    <play volume="0.48" vary="0.04"/>
    <echo time="0.9" mix="0.35"/>
    <tone wave="saw" pitch="70 130" rough="0.2" time="0.2" formants="900 1900 3100" attack="0.03" fall="3"
          release="0.04" gain="0.4"/>
    <strike pitch="1500" modes="1 1.7 2.76" time="0.03" grains="4" over="0.15" gain="0.35"/>
    <strike at="0.21" pitch="185" modes="1 2.3 3.9 6.1 9.4" time="0.22" damping="9"/>
    <noise at="0.21" time="0.03" band_pass="2000" gain="0.4"/>
  </sound>

  <sound name="button">
    <play volume="0.38" vary="0.04"/>
    <echo time="0.7" mix="0.3"/>
    <crackle rate="1600" time="0.11" formants="700 1500 2800" attack="0.02" fall="4" release="0.03" gain="0.5"/>
    <strike at="0.1" pitch="560" modes="1 1.9 3.3 5.2" time="0.06" grains="2" over="0.07" fade="7"/>
  </sound>

  <sound name="plate">
    <play volume="0.5" vary="0.03" range="12"/>
    <echo time="0.9" mix="0.35"/>
    <crackle rate="1200" time="0.12" formants="380 820 1500" attack="0.02" fall="3" release="0.03" gain="0.5"/>
    <strike at="0.1" pitch="135" modes="1 1.7 2.6 3.9 6.2" time="0.18"/>
    <strike at="0.17" pitch="1350" modes="1 1.8 2.76" time="0.04" gain="0.45"/>
  </sound>

  <sound name="plate_up" extends="plate">
    <play volume="0.32" speed="1.25"/>
  </sound>

  <sound name="unlock">
    <play volume="0.42" vary="0.03"/>
    <echo time="0.7" mix="0.25"/>
    <noise time="0.12" band_pass="3000 4600" resonance="5" attack="0.03" fall="8" release="0.03" gain="0.3"/>
    <strike at="0.13" pitch="2100" modes="1 1.6 2.76" time="0.035" grains="3" over="0.14" scatter="0.3" detune="0.15"
            gain="0.5"/>
    <strike at="0.36" pitch="410" modes="1 2.3 3.9 6.1" time="0.15" damping="8"/>
  </sound>

  <sound name="chest">
    <play volume="0.42" vary="0.04"/>
    <echo time="0.8" mix="0.3"/>
    <strike pitch="1150" modes="1 1.7 2.76" time="0.06" gain="0.7"/>
    <tone at="0.08" wave="saw" pitch="45 110 190 150 240" rough="0.1" time="0.5" formants="620 1250 2300" attack="0.08"
          fall="4" release="0.08" gain="0.7"/>
    <strike at="0.58" pitch="165" modes="1 2.2 3.7 5.9" time="0.15"/>
  </sound>

  <sound name="trapdoor">
    <play volume="0.55" vary="0.03" range="14"/>
    <echo time="1.5" mix="0.5"/>
    <strike pitch="880" modes="1 1.7 2.76" time="0.05" gain="0.5"/>
    <noise at="0.03" colour="pink" time="0.2" band_pass="700 300" attack="0.08" fall="6" release="0.05" gain="0.35"/>
    <strike at="0.2" pitch="105" modes="1 2.2 3.7 5.9" time="0.25" grains="3" over="0.3" fade="18"/>
  </sound>

  <sound name="fall">
    <play volume="0.8"/>
    <echo time="1.4" mix="0.4"/>
    <noise colour="pink" time="0.5" band_pass="350 1500" resonance="2" attack="0.1" fall="-10" release="0.04"
           gain="0.45"/>
    <tone at="0.47" pitch="140 45" time="0.3" fall="30" gain="0.6"/>
    <noise at="0.47" colour="pink" time="0.2" low_pass="1800 200" fall="30" grains="3" over="0.18" scatter="0.5"
           fade="10"/>
    <strike at="0.52" pitch="1500" modes="1 1.6 2.76" time="0.07" grains="8" over="0.5" scatter="1" detune="0.7"
            fade="16" gain="0.2"/>
  </sound>

  <sound name="stairs">
    <play volume="0.34"/>
    <echo time="1.6" mix="0.6"/>
    <noise colour="pink" time="0.09" low_pass="1000 300" fall="30" grains="6" over="0.95" scatter="0.12" detune="0.2"
           fade="13"/>
    <tone pitch="135 70" time="0.08" fall="28" grains="6" over="0.95" fade="13" gain="0.45"/>
    <crackle rate="900" time="0.08" band_pass="3000" fall="20" grains="6" over="0.95" fade="20" gain="0.2"/>
  </sound>

  <sound name="teleport">
    <play volume="0.5" vary="0.02"/>
    <echo time="1.8" mix="0.6"/>
    <tone wave="triangle" pitch="180 500 1900" vibrato="19 0.12" time="0.5" attack="0.08" fall="8" release="0.12"
          grains="3" over="0.1" detune="0.2"/>
    <noise time="0.6" band_pass="500 6000" resonance="6" attack="0.2" fall="10" release="0.15" gain="0.6"/>
    <strike at="0.42" pitch="1480" modes="1 1.5 2.01" time="0.6" gain="0.5"/>
  </sound>

  <sound name="launcher">
    <play volume="0.55" vary="0.04" range="14"/>
    <echo time="0.9" mix="0.35"/>
    <strike pitch="1400" modes="1 1.8 2.76" time="0.03" gain="0.5"/>
    <tone at="0.04" wave="saw" pitch="120 84 80" time="0.2" low_pass="2600 300" vibrato="34 0.1" fall="32"/>
    <noise at="0.04" time="0.22" band_pass="3200 1000" resonance="2" attack="0.01" fall="28" gain="0.7"/>
  </sound>
</sounds>
