<!-- Kinds of damage, and the conditions that champions and monsters can be in. Times are in seconds. -->
<conditions format="1">
  <damage_type name="edged"><colour>#f0e8d8</colour></damage_type>
  <damage_type name="blunt"><colour>#f0e8d8</colour></damage_type>
  <damage_type name="piercing"><colour>#f0e8d8</colour></damage_type>
  <damage_type name="fire"><colour>#ff9848</colour><pierces_armour>yes</pierces_armour></damage_type>
  <damage_type name="frost"><colour>#88d8ff</colour><pierces_armour>yes</pierces_armour></damage_type>
  <damage_type name="shock"><colour>#c8c0ff</colour><pierces_armour>yes</pierces_armour></damage_type>
  <damage_type name="poison"><colour>#98e050</colour><pierces_armour>yes</pierces_armour></damage_type>

  <condition name="poison">
    <title>Poisoned</title>
    <colour>#98e050</colour>
    <each time="2"><harm amount="1" type="poison"/></each>
  </condition>

  <condition name="slow">
    <title>Slowed</title>
    <colour>#88d8ff</colour>
    <boons speed="-35"/>
  </condition>

  <condition name="blind">
    <title>Blinded</title>
    <colour>#b098d8</colour>
    <blinds>yes</blinds>
  </condition>

  <condition name="warded">
    <title>Warded</title>
    <colour>#d8c8a0</colour>
    <boons armour="5"/>
  </condition>

  <condition name="haste">
    <title>Quickened</title>
    <colour>#ffe070</colour>
    <boons speed="35"/>
  </condition>

  <condition name="hearty">
    <title>Well Fed</title>
    <colour>#f0b870</colour>
    <boons strength="2"/>
  </condition>

  <condition name="burning">
    <title>Burning</title>
    <colour>#ff9848</colour>
    <each time="1"><harm amount="2" type="fire"/></each>
  </condition>

  <condition name="frozen">
    <title>Frozen</title>
    <colour>#d8f4ff</colour>
    <boons speed="-50" evasion="-20"/>
  </condition>

  <condition name="veiled">
    <title>Veiled</title>
    <colour>#9890c8</colour>
    <boons stealth="3" evasion="15"/>
    <hides>yes</hides>
  </condition>

  <condition name="renewing">
    <title>Renewing</title>
    <colour>#90e8a8</colour>
    <each time="2"><restore amount="2"/></each>
  </condition>

  <condition name="tireless">
    <title>Tireless</title>
    <colour>#e8c050</colour>
    <each time="2"><restore pool="stamina" amount="3"/></each>
  </condition>

  <condition name="keen">
    <title>Keen-Eyed</title>
    <colour>#a0e8e0</colour>
    <boons accuracy="15"/>
  </condition>
</conditions>
