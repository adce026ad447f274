<recording format="1" rules="1" content="df1f909f88f2357c" mods="mod" hash="a6149f632c3889c2">
  <game map="undercroft" level="undercroft" layout="85da95f481ebeb8b">
    <random seed="1"/>
    <party>
      <torch fuel="3600"/>
      <champion champion="Ida" health="40" stamina="30">
        <item item="sword" pocket="0"/>
        <item item="helm" pocket="2"/>
        <item item="key" pocket="8"/>
      </champion>
      <champion champion="Bran" health="48" stamina="30">
        <item item="spear" pocket="0"/>
        <item item="potion" count="2" pocket="8"/>
      </champion>
      <champion champion="Maud" health="34" stamina="30">
        <skill skill="arms" experience="40"/>
        <item item="bow" pocket="0"/>
        <item item="arrow" count="6" pocket="8"/>
      </champion>
      <champion champion="Osric" health="38" stamina="30" mana="33" last_spell="flame">
        <skill skill="lore" experience="40"/>
        <item item="knife" count="3" pocket="0"/>
        <item item="ring" pocket="6"/>
      </champion>
      <spell spell="flame"/>
    </party>
    <lore monster="mole"/>
    <level key="undercroft" entered="yes" seen="0,0+3 0,1+3 0,2+3">
      <group key="mole 1,1" monster="mole" x="1" y="1">
        <member/>
        <stride x="1" y="1"/>
        <mind>
          <lead x="1" y="1"/>
        </mind>
        <post x="1" y="1"/>
      </group>
    </level>
  </game>
  <do tick="0" word="note:1,1:Hi"/>
  <do tick="0" word="attack:3"/>
  <do tick="31" word="cast:4:11"/>
  <do tick="62" word="swap:1:head"/>
  <do tick="62" word="turn-left"/>
  <checks>
    96d2b7705f93bdd5c4e8760bc526a81b9360c913a83bdbac17b90b090f08bf01eeecbbd25040f65f042f0446991dbe44d2e027e77bf7577a
    2a4b443e89648edd0eb12a8f0a7082e80966378e9f295360b98112f7d9306965b7017214231e1a7e7b6ab9fdad5a51173dd7c33870c0a0ce
    8c752ca45faa44a14c5940feae0ba455ddf4dd0c541dcfca62eba1c70fd30879f9d2d0d2d3721615fe961bea9c8f3943
  </checks>
</recording>
