<!-- How mechanisms look, in any theme. Images are under gfx/3DView/fixtures, and lengths are in cells. -->
<fixtures format="1">
  <fixture name="door">
    <title>Door</title>
    <wall image="button.png" locked="lock.png" width="0.11" middle="0.825" bottom="0.28"/>
  </fixture>

  <fixture name="portcullis" extends="door">
    <title>Portcullis</title>
    <leaf image="portcullis.png" broken="portcullis_broken.png" see_through="yes"/>
  </fixture>

  <fixture name="wooden_door" extends="door">
    <title>Wooden door</title>
    <leaf image="planks.png" broken="planks_broken.png"/>
    <sounds door_open="wooden_door_open"/>
  </fixture>

  <fixture name="lever">
    <title>Lever</title>
    <wall off="lever.png" on="lever_on.png" width="0.18" bottom="0.24"/>
  </fixture>

  <fixture name="button">
    <title>Button</title>
    <wall off="button.png" on="button_on.png" width="0.15" bottom="0.32"/>
  </fixture>

  <fixture name="hidden_button">
    <title>Loose stone</title>
    <secret>true</secret>
    <wall off="loose_stone.png" on="loose_stone_on.png" width="0.1" middle="0.68" bottom="0.26"/>
  </fixture>

  <fixture name="lock">
    <title>Iron lock</title>
    <wall off="lock.png" on="lock_on.png" width="0.15" bottom="0.29"/>
  </fixture>

  <fixture name="brass_lock" extends="lock">
    <title>Brass lock</title>
    <wall off="brass_lock.png" on="brass_lock_on.png"/>
  </fixture>

  <fixture name="alcove">
    <title>Alcove</title>
    <wall image="alcove.png" width="0.6" bottom="0.17"/>
    <shelf height="0.265" width="0.26"/>
  </fixture>

  <fixture name="launcher">
    <title>Holes in the wall</title>
    <wall image="launcher.png" width="0.8" bottom="0.18"/>
  </fixture>

  <fixture name="inscription">
    <title>Inscription</title>
    <wall image="inscription.png" width="0.46" bottom="0.26"/>
  </fixture>

  <fixture name="chest">
    <title>Chest</title>
    <prop off="chest" on="open_chest"/>
    <shelf height="0.16" width="0.22"/>
  </fixture>

  <fixture name="obstacle">
    <title>Barrel</title>
    <prop off="barrel"/>
  </fixture>

  <fixture name="cresset">
    <title>Cresset</title>
    <prop off="cold_cresset" on="cresset"/>
  </fixture>

  <fixture name="plate">
    <title>Pressure plate</title>
    <floor off="plate.png" on="plate_on.png"/>
  </fixture>

  <fixture name="pit">
    <title>Pit</title>
    <floor off="pit.png" on="pit_on.png"/>
    <shaft kerb="0.12"/>
  </fixture>

  <fixture name="spinner">
    <title>Worn floor</title>
    <secret>true</secret>
    <floor image="spinner.png"/>
  </fixture>

  <fixture name="teleporter">
    <title>Teleporter</title>
    <floor off="sigil.png" on="sigil_on.png"/>
    <prop on="shimmer"/>
  </fixture>

  <fixture name="stairs">
    <title>Stairs down</title>
    <wall image="stairhead.png"/>
    <steps image="step.png" count="5" rise="-0.2" rail="handrail.png"/>
  </fixture>

  <fixture name="stairs_up">
    <title>Stairs up</title>
    <wall image="stairhead_up.png"/>
    <steps image="step.png" count="6" rise="0.36" rail="handrail_up.png"/>
  </fixture>
</fixtures>
