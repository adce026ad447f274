<!-- Things that are handled, and fought with. -->
<sounds format="1">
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

  <sound name="crossbow" extends="launcher">
    <play speed="1.2"/>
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
</sounds>
