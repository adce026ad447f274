<!-- What is found only in the Sleeper's Vault. -->
<story format="1">
  <!-- The makers' basalt, gone cold. Each wing is faced with stone from higher up, and the last stair leads out of doors. -->
  <theme name="vault">
    <ambient>#201c34</ambient>
    <ambience>vault_air</ambience>
    <wall name="basalt" image="forge/wall.jpg" weight="10"/>
    <wall image="forge/wall_b.jpg" weight="10"/>
    <wall image="forge/wall_c.jpg" weight="10"/>
    <wall name="seamed" image="forge/wall_seamed.jpg"/>
    <wall name="plated" image="forge/wall_plated.jpg"/>
    <wall name="furnace" image="forge/wall_furnace.jpg"/>
    <wall name="gears" image="forge/wall_gears.jpg"/>
    <wall name="tools" image="forge/wall_tools.jpg"/>
    <wall name="sleeper" image="forge/wall_sleeper.jpg"/>
    <wall name="arch" image="forge/arch.png"/>
    <wall name="pale" image="crypt/wall.png"/>
    <wall name="pale_arch" image="crypt/arch.png"/>
    <wall name="tomb" image="crypt/wall_tomb.png"/>
    <wall name="niche" image="crypt/wall_niche.png"/>
    <wall name="banner" image="crypt/wall_banner.png"/>
    <wall name="mossy" image="crypt/wall_mossy.png"/>
    <wall name="glazed" image="cistern/wall.jpg"/>
    <wall name="glazed_arch" image="cistern/arch.png"/>
    <wall name="mosaic" image="cistern/wall_mosaic.jpg"/>
    <wall name="culvert" image="cistern/wall_culvert.jpg"/>
    <wall name="raw" image="grotto/wall.jpg"/>
    <wall name="raw_arch" image="grotto/arch.png"/>
    <wall name="crystals" image="grotto/wall_crystals.jpg"/>
    <wall name="painting" image="grotto/wall_painting.jpg"/>
    <wall name="fossil" image="grotto/wall_fossil.jpg"/>
    <floor image="forge/floor.jpg" weight="10"/>
    <floor image="forge/floor_b.jpg" weight="10"/>
    <floor name="seamed" image="forge/floor_seamed.jpg"/>
    <floor name="grating" image="forge/floor_grating.jpg"/>
    <floor name="plates" image="forge/floor_plates.jpg"/>
    <floor name="seal" image="forge/floor_seal.jpg"/>
    <floor name="pale" image="crypt/floor.png"/>
    <floor name="cracked" image="crypt/floor_cracked.png"/>
    <floor name="pale_seal" image="crypt/floor_seal.png"/>
    <floor name="mossy" image="crypt/floor_mossy.png"/>
    <floor name="glazed" image="cistern/floor.jpg"/>
    <floor name="water" image="cistern/water.jpg"/>
    <floor name="mosaic" image="cistern/floor_mosaic.jpg"/>
    <floor name="raw" image="grotto/floor.jpg"/>
    <floor name="grass" image="wilds/grass.jpg"/>
    <floor name="worn" image="wilds/grass_worn.jpg"/>
    <floor name="flowers" image="wilds/grass_flowers.jpg"/>
    <ceiling image="forge/ceiling.jpg" weight="1"/>
    <ceiling name="vent" image="forge/ceiling_vent.jpg"/>
    <ceiling name="pale" image="crypt/ceiling.png"/>
    <ceiling name="roots" image="crypt/ceiling_b.png"/>
    <ceiling name="glazed" image="cistern/ceiling.jpg"/>
    <ceiling name="raw" image="grotto/ceiling.jpg"/>
    <ceiling name="glowworms" image="grotto/ceiling_glowworms.jpg"/>
    <grate image="forge/grate.png"/>
    <door image="forge/door.jpg"/>
    <door_frame image="forge/door_open.png"/>
    <sky image="wilds/sky.png"/>
  </theme>

  <fixture name="vault_stairs" extends="forge_stairs"/>
  <fixture name="vault_stairs_up" extends="forge_stairs_up"/>
  <fixture name="vault_alcove" extends="forge_alcove"/>
  <fixture name="pale_stairs_up" extends="stairs_up"/>

  <!-- Pits with no walls, so that many make one gulf: only specks of light show, a long way down. -->
  <fixture name="vault_gulf">
    <title>The gulf</title>
    <floor image="../themes/grotto/ceiling_glowworms_glow.jpg"/>
    <shaft/>
  </fixture>

  <fixture name="span" extends="vault_gulf">
    <title>Span</title>
    <floor off="../themes/forge/pit.jpg"/>
  </fixture>

  <!-- A cold fire here gives the Sleeper's own violet light, so that lighting it changes the colour of the room. -->
  <prop name="cold_binding_fire" extends="cold_great_cresset">
    <light colour="#9070ff" radius="4" strength="2" flicker="0.3" height="0.4"/>
  </prop>

  <prop name="binding_fire" extends="great_cresset">
    <light colour="#ffa858" radius="6.5" strength="3.4" flicker="0.2" height="0.5"/>
    <flame width="0.36" bottom="0.24"/>
  </prop>

  <fixture name="binding_fire">
    <title>Binding fire</title>
    <prop off="cold_binding_fire" on="binding_fire"/>
  </fixture>

  <prop name="last_great_cresset" extends="great_cresset">
    <light colour="#ffc080" radius="8" strength="4.5" flicker="0.15" height="0.52"/>
    <flame width="0.7" bottom="0.18"/>
  </prop>

  <fixture name="last_great_cresset" extends="great_cresset">
    <prop off="cold_binding_fire" on="last_great_cresset"/>
    <sounds kindle="burst_fire"/>
  </fixture>

  <prop name="cold_lantern" extends="lantern">
    <light colour="#9890ff" strength="2.6"/>
  </prop>

  <prop name="yard_tree" extends="tree">
    <sprite density="1.9" feet="5" shadow="0.7"/>
    <blocks>yes</blocks>
  </prop>

  <prop name="urn_of_lots" extends="urn">
    <sprite density="3.6" feet="8" shadow="1"/>
    <blocks>yes</blocks>
  </prop>

  <prop name="ash_motes">
    <img_front>motes_front.png</img_front>
    <sprite density="3" feet="0" shadow="0"/>
  </prop>

  <prop name="sleepers_glow" extends="ash_motes">
    <light colour="#b098ff" radius="4.5" strength="3.2" flicker="0.25" height="0.45"/>
  </prop>

  <!-- A plate that is only a light, which goes out as the Sleeper leaves its seat. -->
  <fixture name="sleepers_seal">
    <title>The Sleeper’s seal</title>
    <secret>true</secret>
    <prop on="sleepers_glow"/>
    <sounds plate_down="none" plate_up="sleeper_chains"/>
  </fixture>

  <fixture name="bell_pull" extends="button">
    <title>Bell</title>
    <sounds button="passing_bell"/>
  </fixture>

  <missile name="quench" extends="frost_shard">
    <blow damage="12-16"/>
  </missile>

  <item name="wardens_last_coal" extends="ember_gem">
    <title>Wardens’ Coal</title>
    <about>For the south-west shelf of the vault wall. It is as warm as a hand.</about>
    <img_front>wardens_last_coal_front.png</img_front>
    <icon>wardens_last_coal_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.6"/>
  </item>

  <item name="ringers_coal" extends="ember_gem">
    <title>Ringers’ Coal</title>
    <about>For the north-west shelf of the vault wall. It hums.</about>
    <img_front>ringers_coal_front.png</img_front>
    <icon>ringers_coal_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.6"/>
  </item>

  <item name="lamplighters_coal" extends="ember_gem">
    <title>Lamplighters’ Coal</title>
    <about>For the north-east shelf of the vault wall. It is brightest when you look away.</about>
    <img_front>lamplighters_coal_front.png</img_front>
    <icon>lamplighters_coal_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.6"/>
  </item>

  <item name="makers_coal" extends="ember_gem">
    <title>Makers’ Coal</title>
    <about>For the south-east shelf of the vault wall. It beats, slowly.</about>
    <img_front>makers_coal_front.png</img_front>
    <icon>makers_coal_icon.png</icon>
    <sprite density="5" feet="3" shadow="0.6"/>
  </item>

  <item name="name_slip" extends="note">
    <title>Slip of Paper</title>
    <about>Folded twice, to go in an urn. It has one word on it: “Aldith”.</about>
  </item>

  <item name="smiths_last_note" extends="note">
    <title>Smith’s Note</title>
    <about>“We made one blade for it, and found nobody to carry it. I have let every furnace go out but one. That one is paint.”</about>
  </item>

  <item name="ringers_account" extends="note">
    <title>Ringer’s Account</title>
    <about>“For ringing a warden down, all four bells in their proper order: my fee, left in the north wall as usual.”</about>
  </item>

  <sound name="passing_bell">
    <play volume="0.5"/>
    <echo time="3" mix="0.6"/>
    <strike pitch="220" modes="1 2 2.4 3 4.1" time="3"/>
  </sound>

  <!-- Two long breaths, in and out, over a drone. -->
  <sound name="vault_air">
    <play volume="0.16"/>
    <loop>16</loop>
    <echo time="3.5" mix="0.7"/>
    <noise colour="brown" time="18" low_pass="120 160 110 150 120" high_pass="40" attack="2" fall="0" release="2" gain="0.4"/>
    <noise colour="pink" time="3" band_pass="260 520" resonance="3" attack="2" fall="0" release="0.8" gain="0.3"/>
    <noise at="3.4" colour="pink" time="4" band_pass="380 140" resonance="3" attack="0.5" fall="0" release="3" gain="0.45"/>
    <noise at="8" colour="pink" time="3" band_pass="240 480" resonance="3" attack="2" fall="0" release="0.8" gain="0.3"/>
    <noise at="11.4" colour="pink" time="4" band_pass="350 130" resonance="3" attack="0.5" fall="0" release="3" gain="0.45"/>
  </sound>
</story>
