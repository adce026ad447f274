<!-- The fire basket of cresset.xml, gone out. -->
<model format="1" views="front side" pitch="0" feet="-22">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="coal" colour="#242020" gloss="0.15">
    <dust size="1.2" share="0.45" colour="#8c8884"/>
    <cracks size="1.9" share="0.25" height="-0.1" colour="#686460"/>
  </material>

  <!-- The basket. -->
  <group material="iron">
    <limb points="0 33 1 0.6, 0 34.6 4.6 0.55, 0 39 6.8 0.5, 0 45 7.3 0.5, 0 47.4 8.3 0.42, 0 49.4 8.5 0.05"
          curved="true" turn="0 18 0" copies="10" spin="0 36 0"/>
    <ring at="0 44.4 0" radius="7.6" thickness="0.9" scale="1 1.9 1"/>
    <ring at="0 38 0" radius="6.8" thickness="0.75" scale="1 1.5 1"/>
    <group turn="0 18 0"><ball at="0 44.4 8" radius="0.5" copies="10" spin="0 36 0"/></group>
    <lathe points="0.1 27, 1.2 28.8, 0.6 30, 1.5 30.8, 0.9 31.6, 3.4 33.4" round="0.1"/>
  </group>
  <ball at="0 39.6 0" radius="5.2 5 5.2" material="coal"/>
  <group material="coal">
    <box at="0 36.6 3" size="2.8" round="0.7" lumps="0.3 1" copies="7" spin="0 51 0" tumble="60" vary="0.15"/>
    <box at="0 39.6 4.7" size="3" round="0.7" lumps="0.3 1" copies="10" spin="0 37 0" tumble="60" scatter="0.4"
         seed="1"/>
    <box at="1 42.6 4.9" size="3" round="0.7" lumps="0.3 1" copies="9" spin="0 41 0" tumble="60" scatter="0.4"
         seed="2"/>
    <box at="0 45 3" size="2.8" round="0.7" lumps="0.3 1" copies="6" spin="0 62 0" tumble="60" scatter="0.6" seed="3"/>
  </group>

  <!-- The bracket. -->
  <group material="iron">
    <plate
           points="0 16.4, 2.8 20.4, 1.7 23, 1.7 31, 3.2 33, 3.2 37, 0 40, -3.2 37, -3.2 33, -1.7 31, -1.7 23, -2.8 20.4"
           at="0 0 -10.5" thickness="1" round="0.25"/>
    <ball at="0 20.2 -10" radius="0.8" copies="2" step="0 16 0"/>
    <box at="0 32.2 -5.4" size="1.4 1.3 10.8" round="0.25"/>
    <limb points="0 22.6 -10 0.65, 0 24.4 -6 0.6, 0 28 -3 0.55, 0 31.6 -2 0.55" curved="true"/>
    <limb points="0 24.4 -6 0.45, 0 27.6 -4.8 0.42, 0 30.8 -6.4 0.4, 0 29.8 -9 0.36, 0 27.4 -8.6 0.32, 0 27.8 -7 0.3,
                  0 28.8 -7.3 0.45" curved="true"/>
    <limb points="1.4 24 -10 0.45, 4.4 26.4 -10 0.42, 6.2 29.4 -10 0.38, 4.8 31.2 -10 0.34, 3.4 29.8 -10 0.3,
                  4.4 28.9 -10 0.45" curved="true" mirror="true"/>
  </group>
</model>
