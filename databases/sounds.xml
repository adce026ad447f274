<!-- The party, its things and the dungeon. Times are in seconds and pitches in hertz: see docs/sounds.md.
     Every recipe is made equally loud, so the volumes here are the whole mix. -->
<sounds format="1">
  <!-- For whatever gives no sound of its own. -->
  <game>
    <sounds party_step="step" hooded_step="sneak" turn="turn" bump="bump" fall="fall" stairs="stairs"
            teleport="teleport"
            rest="rest" hood="hood" unhood="unhood" torch_out="douse" torch_renewed="kindle" miss="miss"
            fizzle="fizzle" learn="learn" skill="skill" secret="secret" defeat="defeat" victory="victory"
            champion_hurt="champion_hurt" champion_suffers="champion_suffers" champion_death="champion_death"
            revive="revive" refusal="refusal" focus="focus" press="press" page="page"
            step="monster_step" alert="monster_alert" wind_up="monster_wind_up" strike="swing_heavy" hit="hit"
            hurt="monster_hurt" death="monster_death"
            attack="swing" take="take" drop="drop" equip="equip" use="drink" launch="throw" land="impact" cast="cast"
            door_open="door_open" door_close="door_close" portcullis_open="portcullis_open"
            portcullis_close="portcullis_close" secret_door="stone_slide" door_hit="door_hit" door_break="break"
            unlock="unlock" lever="lever" button="button" plate_down="plate" plate_up="plate_up" chest="chest"
            kindle="kindle" douse="douse" launcher="launcher" pit="trapdoor"/>
  </game>

  <!-- The screens. They are dry and quiet, as they are not in the dungeon. -->

  <sound name="refusal">
    <play volume="0.16"/>
    <strike pitch="190" modes="1 2.4 4.1" time="0.09" grains="2" over="0.1" fade="4"/>
  </sound>

  <sound name="focus">
    <play volume="0.06" vary="0.03"/>
    <strike pitch="1300" modes="1 2.7" time="0.05"/>
    <noise colour="pink" time="0.04" band_pass="2400" fall="24" gain="0.4"/>
  </sound>

  <sound name="press">
    <play volume="0.14" vary="0.02"/>
    <strike pitch="740" modes="1 1.9 3.3" time="0.11"/>
    <tone pitch="220 150" time="0.06" fall="24" gain="0.5"/>
  </sound>

  <sound name="page" extends="take_paper">
    <play volume="0.12"/>
  </sound>

  <!-- The party -->

  <sound name="step">
    <play volume="0.24" vary="0.07"/>
    <echo time="0.7" mix="0.3"/>
    <noise colour="pink" time="0.09" low_pass="900 300" fall="30" grains="2" over="0.13" scatter="0.3" detune="0.2"
           fade="5"/>
    <tone pitch="130 70" time="0.08" fall="28" gain="0.45"/>
    <crackle at="0.02" rate="900 200" time="0.2" band_pass="3200" attack="0.02" fall="22" gain="0.25"/>
    <strike at="0.07" pitch="3900" modes="1 1.42 1.93" time="0.05" grains="2" over="0.08" scatter="1" detune="0.3"
            gain="0.05"/>
  </sound>

  <sound name="sneak">
    <play volume="0.08" vary="0.07"/>
    <echo time="0.4" mix="0.2"/>
    <noise colour="pink" time="0.18" low_pass="520 240" attack="0.03" fall="26"/>
    <noise at="0.04" time="0.26" band_pass="2000 1300" attack="0.09" fall="20" release="0.06" gain="0.16"/>
  </sound>

  <sound name="turn">
    <play volume="0.07" vary="0.1"/>
    <noise colour="pink" time="0.18" band_pass="700 1500" attack="0.06" fall="14" release="0.06"/>
    <crackle rate="700" time="0.15" band_pass="3000" attack="0.04" fall="14" release="0.04" gain="0.4"/>
  </sound>

  <sound name="bump">
    <play volume="0.45" vary="0.05"/>
    <echo time="0.6" mix="0.25"/>
    <tone pitch="140 55" time="0.16" fall="30" gain="0.8"/>
    <noise colour="pink" time="0.13" low_pass="800 200" fall="32"/>
    <strike at="0.03" pitch="2600" modes="1 1.5 2.2" time="0.07" grains="3" over="0.1" scatter="1" detune="0.4" fade="8"
            gain="0.1"/>
  </sound>

  <sound name="champion_hurt">
    <play volume="0.7" vary="0.1"/>
    <echo time="0.6" mix="0.2"/>
    <tone pitch="170 55" time="0.16" fall="28" gain="0.8"/>
    <noise colour="pink" time="0.1" low_pass="3200 400" fall="30"/>
    <tone at="0.04" wave="saw" pitch="175 190 150 115" rough="0.1" time="0.2" formants="620 1150 2500" attack="0.02"
          fall="16" release="0.05" gain="0.55"/>
    <noise at="0.04" time="0.26" formants="620 1150 2500" attack="0.02" fall="22" release="0.05" gain="0.35"/>
  </sound>

  <sound name="champion_suffers">
    <play volume="0.26" vary="0.08"/>
    <tone pitch="110 55" time="0.12" attack="0.008" fall="24" grains="2" over="0.17" fade="4"/>
    <noise time="0.3" formants="450 1700 2600" attack="0.05" fall="18" release="0.08" gain="0.5"/>
  </sound>

  <sound name="champion_death">
    <play volume="0.85"/>
    <echo time="1.8" mix="0.45"/>
    <tone wave="saw" pitch="200 215 170 130 85" rough="0.12" time="0.7" formants="680 1100 2450" attack="0.03" fall="18"
          release="0.2" gain="0.7"/>
    <noise time="0.9" formants="680 1100 2450" attack="0.1" fall="20" release="0.2" gain="0.35"/>
    <noise at="0.55" colour="pink" time="0.2" low_pass="700 150" fall="30" grains="2" over="0.16" fade="5"/>
    <strike at="0.55" pitch="98" modes="1 2 2.4 3 4 5.4" time="2.2" damping="6" gain="0.6"/>
  </sound>

  <sound name="revive">
    <play volume="0.55"/>
    <echo time="2.4" mix="0.7"/>
    <tone wave="saw" pitch="147" vibrato="5 0.008" time="1.6" formants="600 1000" attack="0.7" fall="6" release="0.6"
          grains="3" over="0.05" detune="0.01"/>
    <tone at="0.3" wave="saw" pitch="220" vibrato="5.4 0.008" time="1.4" formants="600 1000" attack="0.6" fall="6"
          release="0.6" grains="3" over="0.05" detune="0.01" gain="0.8"/>
    <tone at="0.6" wave="triangle" pitch="370" vibrato="5 0.006" time="1.2" attack="0.4" fall="6" release="0.6"
          gain="0.7"/>
    <strike at="0.9" pitch="1175" modes="1 2 3" time="1.2" gain="0.4"/>
  </sound>

  <sound name="rest">
    <play volume="0.2"/>
    <echo time="0.8" mix="0.3"/>
    <noise colour="pink" time="0.22" band_pass="900 500" attack="0.06" fall="18" release="0.05" grains="3" over="0.4"
           scatter="0.6" detune="0.4"/>
    <noise at="0.5" time="0.9" formants="500 1000 2300" low_pass="3000 1000" attack="0.25" fall="18" release="0.3"
           gain="0.6"/>
  </sound>

  <sound name="skill">
    <play volume="0.45"/>
    <echo time="1.8" mix="0.5"/>
    <strike pitch="587.3" modes="1 2 3 4.02" time="0.8"/>
    <strike at="0.11" pitch="740" modes="1 2 3 4.02" time="0.8"/>
    <strike at="0.22" pitch="880" modes="1 2 3 4.02" time="0.9"/>
    <strike at="0.33" pitch="1174.7" modes="1 1.003 2 3" time="1.4"/>
    <tone wave="triangle" pitch="293.7" time="1.3" attack="0.3" fall="18" release="0.4" gain="0.5"/>
  </sound>

  <sound name="learn" extends="skill">
    <play speed="0.75"/>
  </sound>

  <sound name="secret">
    <play volume="0.42"/>
    <echo time="2.6" mix="0.8"/>
    <strike pitch="440" modes="1 1.004 3 5.2" time="1.2"/>
    <strike at="0.17" pitch="659.3" modes="1 1.004 3 5.2" time="1.2"/>
    <strike at="0.34" pitch="622.3" modes="1 1.004 3 5.2" time="1.2"/>
    <strike at="0.56" pitch="987.8" modes="1 1.004 3 5.2" time="1.8"/>
    <tone pitch="220" time="1.8" attack="0.5" fall="14" release="0.6" gain="0.4"/>
  </sound>

  <sound name="victory">
    <play volume="0.7"/>
    <echo time="2.8" mix="0.6"/>
    <tone wave="saw" pitch="220" time="0.3" low_pass="500 1800 1000" attack="0.04" fall="4" release="0.06" grains="2"
          over="0.01" detune="0.005"/>
    <tone at="0.3" wave="saw" pitch="293.7" time="0.3" low_pass="600 2000 1200" attack="0.04" fall="4" release="0.06"
          grains="2" over="0.01" detune="0.005"/>
    <tone at="0.6" wave="saw" pitch="370" time="0.3" low_pass="700 2200 1400" attack="0.04" fall="4" release="0.06"
          grains="2" over="0.01" detune="0.005"/>
    <tone at="0.9" wave="saw" pitch="440" time="0.6" low_pass="800 2600 1800" attack="0.04" fall="3" release="0.08"
          grains="2" over="0.01" detune="0.005"/>
    <tone at="1.5" wave="saw" pitch="587.3" vibrato="5 0.005" time="2.2" low_pass="2200 3200 2000 900" attack="0.06"
          fall="8" release="0.8" grains="3" over="0.02" detune="0.005"/>
    <tone at="1.5" wave="saw" pitch="370" time="2.2" low_pass="1400 2000 700" attack="0.08" fall="8" release="0.8"
          gain="0.55"/>
    <tone at="1.5" wave="saw" pitch="220" time="2.2" low_pass="1000 1500 500" attack="0.08" fall="8" release="0.8"
          gain="0.55"/>
    <tone at="1.5" wave="saw" pitch="146.8" time="2.2" low_pass="800 1100 400" attack="0.08" fall="8" release="0.8"
          gain="0.55"/>
    <strike at="0.9" pitch="73.4" modes="1 1.5 2 2.44 2.9" time="0.9" grains="5" over="0.6" fade="-10" gain="0.5"/>
    <strike at="1.5" pitch="1174.7" modes="1 2 2.4 3" time="2.2" gain="0.3"/>
  </sound>

  <sound name="defeat">
    <play volume="0.7"/>
    <echo time="3.2" mix="0.7"/>
    <strike at="0.6" pitch="73.4" modes="1 2 2.01 2.38 3 4 5.3 6.7 8.2" time="3" damping="6" grains="2" over="1.7"
            fade="3"/>
    <tone at="0.6" wave="saw" pitch="146.8 146.8 138.6 110" time="4" low_pass="600 200" attack="1" fall="10"
          release="1.5" gain="0.35"/>
  </sound>

  <!-- Things -->

  <sound name="take">
    <play volume="0.22" vary="0.08"/>
    <noise colour="pink" time="0.13" band_pass="900 2600" attack="0.04" fall="18" release="0.03"/>
    <strike at="0.07" pitch="620" modes="1 2.3 3.9" time="0.05" gain="0.6"/>
  </sound>

  <sound name="take_metal" extends="take">
    <noise time="0.16" band_pass="2800 5200" resonance="3" attack="0.05" fall="16" release="0.03" gain="0.7"/>
    <strike at="0.06" pitch="1750" modes="1 1.58 2.76 3.6" time="0.3"/>
  </sound>

  <sound name="take_glass" extends="take">
    <strike pitch="2350" modes="1 2.32 4.25" time="0.16" grains="2" over="0.07" detune="0.1" fade="6"/>
    <tone at="0.05" pitch="420 800" time="0.05" fall="18" grains="2" over="0.08" detune="0.3" gain="0.4"/>
  </sound>

  <sound name="take_keys" extends="take">
    <strike pitch="3100" modes="1 1.47 2.09 2.76" time="0.13" grains="5" over="0.17" scatter="0.9" detune="0.3"
            fade="6"/>
  </sound>

  <sound name="take_paper" extends="take">
    <crackle rate="1800 600" time="0.3" band_pass="3600" attack="0.05" fall="14" release="0.06" tremolo="13 0.6"/>
    <noise time="0.25" band_pass="1500 3000" attack="0.08" fall="14" release="0.06" gain="0.5"/>
  </sound>

  <sound name="drop">
    <play volume="0.3" vary="0.08" range="9"/>
    <echo time="0.7" mix="0.3"/>
    <strike pitch="210" modes="1 1.9 3.2 4.9" time="0.1" damping="18" grains="2" over="0.11" fade="11"/>
    <noise colour="pink" time="0.06" low_pass="2000 500" grains="2" over="0.11" fade="11" gain="0.7"/>
  </sound>

  <sound name="drop_metal" extends="drop">
    <strike pitch="830" modes="1 1.63 2.76 3.9 5.4 7.1" time="0.25" damping="6" grains="4" over="0.24" scatter="0.4"
            fade="16"/>
    <noise time="0.02" high_pass="1500" grains="2" over="0.09" fade="6" gain="0.4"/>
  </sound>

  <sound name="drop_small" extends="drop_metal">
    <play volume="0.2" speed="2.2"/>
  </sound>

  <sound name="equip">
    <play volume="0.22" vary="0.06"/>
    <noise colour="pink" time="0.14" band_pass="600 1400" attack="0.04" fall="18" release="0.03"/>
    <strike at="0.1" pitch="1900" modes="1 1.7 2.6" time="0.06" grains="2" over="0.05" detune="0.2" gain="0.6"/>
  </sound>

  <sound name="drink">
    <play volume="0.36" vary="0.04"/>
    <echo time="0.5" mix="0.15"/>
    <tone pitch="380 760" time="0.04" fall="24" gain="0.8"/>
    <tone at="0.2" pitch="150 210 400" time="0.11" attack="0.02" fall="14" release="0.03" grains="3" over="0.48"
          detune="0.12"/>
    <tone at="0.22" pitch="600 1100" time="0.03" fall="18" grains="9" over="0.55" scatter="1" detune="0.6" gain="0.25"/>
    <noise at="0.2" colour="pink" time="0.1" band_pass="500 900" resonance="4" attack="0.02" fall="16" grains="3"
           over="0.48" gain="0.35"/>
  </sound>

  <sound name="eat">
    <play volume="0.3" vary="0.06"/>
    <crackle rate="2200 400" time="0.14" band_pass="2400 1100" attack="0.008" fall="20" grains="4" over="0.66"
             scatter="0.15" detune="0.3" fade="9"/>
    <noise colour="pink" time="0.12" low_pass="450" attack="0.015" fall="22" grains="4" over="0.66" fade="4"
           gain="0.6"/>
  </sound>

  <!-- Fighting -->

  <sound name="swing">
    <play volume="0.34" vary="0.1" range="5"/>
    <noise colour="pink" time="0.22" band_pass="450 1900 600" resonance="2.2" attack="0.09" fall="24" release="0.04"/>
  </sound>

  <sound name="swing_blade" extends="swing">
    <noise time="0.22" band_pass="900 3600 1300" resonance="3.5" attack="0.08" fall="26" release="0.04"/>
    <strike at="0.04" pitch="2900" modes="1 1.51" time="0.25" attack="0.04" gain="0.1"/>
  </sound>

  <sound name="swing_heavy" extends="swing">
    <play volume="0.42" speed="0.68"/>
  </sound>

  <sound name="miss">
    <play volume="0.26" vary="0.1" range="4"/>
    <noise at="0.06" time="0.26" band_pass="2600 1500 500" resonance="5" attack="0.06" fall="24" release="0.05"/>
  </sound>

  <sound name="hit">
    <play volume="0.65" vary="0.1"/>
    <echo time="0.7" mix="0.25"/>
    <tone pitch="200 60" time="0.14" fall="28" gain="0.8"/>
    <noise colour="pink" time="0.12" low_pass="5000 500" fall="32"/>
    <crackle rate="2500 400" time="0.09" band_pass="1700" fall="24" gain="0.45"/>
  </sound>

  <sound name="bow">
    <play volume="0.42" vary="0.05"/>
    <echo time="0.7" mix="0.25"/>
    <tone wave="saw" pitch="190 142 138 137" time="0.26" low_pass="3200 600 260" fall="36"/>
    <strike pitch="480" modes="1 2.4 4.1" time="0.04" gain="0.5"/>
    <noise at="0.02" time="0.26" band_pass="4200 1800" resonance="4" attack="0.03" fall="26" gain="0.4"/>
  </sound>

  <sound name="throw">
    <play volume="0.3" vary="0.1"/>
    <noise colour="pink" time="0.38" band_pass="600 1700 1100 700" resonance="2.5" attack="0.07" fall="24"
           release="0.06" tremolo="15 0.65"/>
  </sound>

  <sound name="impact">
    <play volume="0.42" vary="0.1"/>
    <echo time="0.8" mix="0.35"/>
    <strike pitch="520" modes="1 1.8 2.9 4.4" time="0.07" damping="14"/>
    <noise time="0.03" band_pass="2600" gain="0.6"/>
    <strike at="0.17" pitch="900" modes="1 2.2 3.7" time="0.04" grains="3" over="0.16" scatter="0.5" detune="0.2"
            fade="10" gain="0.3"/>
  </sound>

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

  <!-- Mechanisms -->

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

  <!-- Ambience. What passes the end of a loop goes round to its start, so a bed of noise is longer than the loop by
       its attack, and fades out as it fades in again. -->

  <sound name="crypt_air">
    <play volume="0.16"/>
    <loop>24</loop>
    <echo time="3.5" mix="0.9"/>
    <noise colour="brown" time="27" low_pass="150 210 130 190 150" high_pass="45" attack="3" fall="0" release="3"
           gain="0.6"/>
    <noise at="1" colour="pink" time="12" band_pass="260 340 470 390 300" resonance="9" attack="5" fall="0" release="6"
           gain="0.5"/>
    <noise at="14" colour="pink" time="10" band_pass="520 610 450 380" resonance="12" attack="4" fall="0" release="5"
           gain="0.35"/>
    <tone at="2" pitch="950 1900" time="0.05" fall="30" grains="8" over="20" scatter="1" detune="0.45" gain="0.5"/>
    <crackle at="9.5" rate="120 15" time="1.3" band_pass="1700" attack="0.2" fall="16" release="0.3" gain="0.1"/>
    <strike at="18" pitch="62" modes="1 1.7 2.6 3.9" time="1.5" attack="0.06" gain="0.4"/>
  </sound>

  <sound name="still_air">
    <play volume="0.07"/>
    <loop>12</loop>
    <noise colour="brown" time="14" low_pass="200 280 180 200" high_pass="45" attack="2" fall="0" release="2"/>
  </sound>
</sounds>
