<!-- A bearded axe, wedged and lashed to an ash haft. -->
<model format="1" views="front" pitch="32" density="8" feet="5" library="materials" colour_step="8">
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
