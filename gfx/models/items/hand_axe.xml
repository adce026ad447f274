<!-- A bearded axe, wedged and lashed to an ash haft. -->
<model format="1" views="front" pitch="32" density="8" feet="5">
  <material name="steel" colour="#b4bcc8" gloss="0.62" metal="0.6">
    <mottle size="0.4 5 0.4" share="0.4" colour="#8890a0" opacity="0.6"/>
    <spots size="1.6" share="0.1" colour="#70543c" opacity="0.55" gloss="0.2"/>
    <edges size="0.8" share="0.3" colour="#f0f4f8" opacity="0.7"/>
    <grime share="0.35" colour="#30302f"/>
  </material>
  <material name="iron" colour="#7c7e86" gloss="0.55" metal="0.55">
    <warts size="1.2" share="0.9" height="-0.04"/>
    <mottle size="2" share="0.25" height="0.03" colour="#70482c" opacity="0.7" gloss="0.15" metal="0.1"/>
    <edges size="0.8" share="0.25" colour="#c8ccd0" opacity="0.7"/>
    <grime share="0.4" colour="#201c1a" gloss="0.1"/>
  </material>
  <material name="brass" colour="#d0a044" gloss="0.62" metal="0.7">
    <mottle size="1.5" share="0.3" colour="#8c6428" opacity="0.6"/>
    <edges size="0.7" share="0.2" colour="#f8dc90" opacity="0.6"/>
    <grime share="0.42" colour="#34381c" gloss="0.1"/>
  </material>
  <material name="ash" colour="#b08450" gloss="0.3">
    <mottle size="0.4 8 0.4" share="0.5" height="0.04" colour="#644020"/>
    <grime share="0.4" colour="#281808"/>
  </material>
  <material name="strap" colour="#50301c" gloss="0.4">
    <edges size="0.7" share="0.15" colour="#8c603c" opacity="0.7"/>
    <grime share="0.4" colour="#140a04"/>
  </material>
  <material name="cord" colour="#d4c094">
    <mottle size="0.4" colour="#98804c"/>
  </material>

  <group name="item" at="0 1.6 0" turn="-75 22 -90">
    <limb points="0.6 -13 0 1.05, -0.2 -8 0 0.85, 0.2 2 0 0.9, 0 12 0 1" curved="true" material="ash"/>
    <ring at="0 -9.6 0" radius="0.85" thickness="0.7" turn="0 0 12" copies="8" step="0 0.62 0" material="strap"/>
    <group material="iron" blend="0.5">
      <box at="0.3 8.8 0" size="4 3.8 2.5" round="0.5"/>
      <group>
        <plate points="-1 10.4, -4 10.7, -7.6 12.6, -8.8 9.6, -8.9 6, -7.6 2.2, -5.6 2.6, -5 5.4, -3.4 6.9, -1 7.2"
              thickness="1.1" round="0.1"/>
        <cut material="steel" at="0.5 7.6 0">
          <group copies="2" spin="180 0 0">
            <ring radius="12.5" thickness="11" turn="90 0 0" at="0 0 2" scale="1 0.42 1"/>
          </group>
        </cut>
      </group>
    </group>
    <ball at="0.2 8 1.2" radius="0.42" copies="2" step="0 1.6 0" material="brass"/>
    <ring at="0 4.6 0" radius="1" thickness="0.7" turn="0 0 12" copies="4" step="0 0.55 0" material="cord"/>
  </group>

  <icon turn="0 0 -45"><change part="item" turn="0 -8 0"/></icon>
</model>
