<!-- The screens, the party and the air. Times are in seconds and pitches in hertz: see docs/sounds.md.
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
