<!-- A shirt of mail, edged with brass links. -->
<model format="1" views="front" pitch="36" density="8" feet="10" library="materials" colour_step="8">
  <material name="mail" colour="#8890a0" gloss="0.6" metal="0.55">
    <warts size="0.55" share="0.75" height="-0.16" colour="#14161c"/>
    <grime share="0.35" colour="#202024"/>
  </material>
  <material name="gilt" colour="#d0a044" gloss="0.6" metal="0.6">
    <warts size="0.62" share="0.45" height="-0.14" colour="#302008"/>
  </material>

  <group name="item" at="0 3 0" turn="-78 -20 0">
    <group>
      <group material="mail">
        <group blend="1.4">
          <lathe points="6.6 -10, 5.3 -2, 6.2 3.5, 5.6 7, 2.6 8.8" curved="true" scale="1 1 0.48"
                lumps="0.2 1.6 6 1.6"/>
          <limb points="4.6 6.2 0 2.3, 8.6 2 0 2.1" mirror="true"/>
        </group>
        <cut material="lining"><ball at="0 8.8 1" radius="2.6 2.4 2.2"/></cut>
      </group>
      <cut material="lining"><box at="10.2 0.4 0" size="5 3.6 6" turn="0 0 44" mirror="true"/></cut>
      <cut material="lining"><plate points="0 -6, 1 -11, -1 -11" thickness="9"/></cut>
      <paint material="gilt"><box at="0 -10 0" size="16 2.4 9"/></paint>
    </group>
    <ring at="8.8 1.8 0" radius="2" thickness="0.8" turn="0 0 44" mirror="true" material="gilt"/>
    <ring at="0 8.1 0.5" radius="2.8" thickness="1.3" scale="1 1 0.8" turn="26 0 0" material="strap"/>
    <lathe points="5.5 -3, 5.5 -1.6" scale="1 1 0.52" round="0.2" material="strap"/>
    <ring at="0 -2.3 3.05" radius="0.95" thickness="0.45" turn="90 0 0" material="brass"/>
    <limb points="0 -2.3 3.1 0.2, 1.1 -2.3 3.3 0.16" material="brass"/>
  </group>

  <icon><change part="item" turn="6 -14 0"/></icon>
</model>
