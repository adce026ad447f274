<!-- A bowl of coals on three clawed legs. The coals are 27 up. -->
<model format="1" views="front" pitch="12" feet="5">
  <material name="iron" colour="#484648" gloss="0.5" metal="0.35">
    <warts size="1.1" share="0.9" height="-0.05"/>
    <mottle size="1.8" share="0.35" height="0.05" colour="#583622" opacity="0.85" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.12" colour="#7c746c" opacity="0.4"/>
    <grime share="0.45" colour="#1a1614" gloss="0.1"/>
  </material>
  <material name="coal" colour="#1c1614" gloss="0.15">
    <belly size="1.2" share="0.45" colour="#401004" glow="#982404"/>
    <cracks size="1.9" share="0.36" height="-0.1" colour="#802808" glow="#f06810"/>
    <grime share="0.3" colour="#802808" glow="#ff7c18"/>
  </material>
  <material name="ember" colour="#a04010" glow="#ff7414">
    <mottle size="1.4" share="0.4" glow="#ffc858"/>
  </material>
  <material name="bronze" colour="#946834" gloss="0.55" metal="0.6">
    <warts size="1.3" share="0.9" height="-0.06"/>
    <mottle size="2 5 2" share="0.3" colour="#40624e" opacity="0.8" gloss="0.1" metal="0"/>
    <edges size="0.8" share="0.25" colour="#c89c58" opacity="0.7"/>
    <grime share="0.45" colour="#1c241c" gloss="0.1"/>
  </material>

  <group material="bronze">
    <lathe points="0.2 14, 1.6 15.4, 1 16.8, 6 18.4, 10.4 21.6, 12 26" curved="true"/>
    <cut><ball at="0 27 0" radius="11.2 6 11.2"/></cut>
    <limb points="0 18.2 4 0.5, 0 19.6 7.6 0.95, 0 22.2 10.2 1.25" copies="20" spin="0 18 0"/>
    <ring at="0 26.2 0" radius="12.3" thickness="1.7"/>
    <ball at="0 24.4 11.7" radius="0.55" copies="30" spin="0 12 0"/>
  </group>
  <group material="iron" turn="0 60 0" copies="3" spin="0 120 0">
    <limb points="0 31 14.6 0.05, 0 28 13.6 0.7, 0 23 12.6 0.95, 0 16 7.4 0.9, 0 9 6.6 0.85, 0 3.6 10.6 0.9,
                  0 1.6 12.2 1.4" curved="true"/>
    <group at="0 0 12.2">
      <limb points="0 1.6 0 0.8, 0 1.5 2 0.65, 0 0 3.4 0.1" turn="0 -45 0" copies="3" spin="0 45 0"/>
    </group>
    <ring at="0 20.6 13.4" radius="2.3" thickness="0.6" turn="86 0 0"/>
  </group>
  <ring at="0 11 0" radius="6.2" thickness="0.9" scale="1 1.6 1" material="iron"/>
  <ball at="0 24.6 0" radius="10.6 3 10.6" material="ember"/>
  <group material="coal">
    <box at="0 26.4 8.8" size="3.3" round="0.8" lumps="0.3 1" copies="15" spin="0 24 0" tumble="60" scatter="0.5"
         vary="0.15"/>
    <box at="0 27.6 5.4" size="3.4" round="0.8" lumps="0.3 1" copies="9" spin="0 40 0" tumble="60" scatter="0.6"
         seed="1"/>
    <box at="0 28.6 2" size="3.2" round="0.8" lumps="0.3 1" copies="4" spin="0 90 0" tumble="60" scatter="0.6"
         seed="2"/>
  </group>
</model>
