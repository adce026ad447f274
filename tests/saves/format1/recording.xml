<recording format="1" rules="1" content="5adc92222b65c07a" mods="" hash="78ae4b6c355e525c">
  <game map="keep" level="keep" layout="a45ccc2c5d334c61" goal="Find the way down">
    <random seed="1"/>
    <party x="1" y="1" facing="east">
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
    <level key="keep" entered="yes" seen="1,1+2 1,2+1">
      <group key="soldier 6,1" monster="soldier" x="6" y="1" starting_size="2">
        <member slot="NW" facing="west"/>
        <member slot="SW" facing="west"/>
        <item item="oil"/>
        <stride x="6" y="1"/>
        <mind>
          <lead x="6" y="1"/>
        </mind>
        <post x="6" y="1" facing="west"/>
      </group>
      <group key="rat 4,3" monster="rat" x="4" y="3" starting_size="3">
        <member slot="NW"/>
        <member slot="NE"/>
        <member slot="SW"/>
        <param param="coat" value="black"/>
        <stride x="4" y="3"/>
        <mind>
          <lead x="4" y="3"/>
        </mind>
        <post x="4" y="3"/>
      </group>
      <group key="moth 5,3" monster="moth" x="5" y="3">
        <member/>
        <stride x="5" y="3"/>
        <mind>
          <lead x="5" y="3"/>
        </mind>
        <post x="5" y="3"/>
      </group>
      <mechanism key="door 2,1 east"/>
      <mechanism key="door 9,3 south"/>
      <mechanism key="door 1,2 south"/>
      <mechanism key="dead(watch)"/>
      <mechanism key="lever"/>
      <mechanism key="cresset 1,1 north"/>
      <mechanism key="inscription 1,1 west"/>
      <mechanism key="launcher 9,1 east"/>
      <mechanism key="plate"/>
      <mechanism key="pit 1,4" alarm="18"/>
      <mechanism key="stairs 9,4"/>
      <mechanism key="wire dead(watch)"/>
      <mechanism key="door 2,1 east when"/>
      <mechanism key="launcher 9,1 east when"/>
      <item item="scroll" x="1" y="1"/>
      <placed key="scroll"/>
    </level>
  </game>
  <do tick="0" word="take"/>
  <do tick="0" word="forward"/>
  <do tick="18" word="turn-left"/>
  <do tick="30" word="use"/>
  <do tick="48" word="turn-right"/>
  <do tick="60" word="swap:2:1"/>
  <do tick="60" word="note:1,1:Start"/>
  <do tick="100" word="forward"/>
  <checks>
    abae3d0fd46fab0166429884a937cd11b45540659db3e5cc76575a29be6ba8f488c30946258218e4eca9c802462fb26936aeb24307431e3c
    283b14a165ac63bc54f67b85e9f02ece0518cdb22d1e543acb5987a0b81bf7792211d75969ac30f0387c23cfc74512673bfaa584ac9d8e10
    5dc0a18c19b96629316190dc41c616719cc2fdc86e83c0d4a78f8b416ca5cac7633529f4fdd55ee32b35a632830e46b134b9b42be26ca844
    063f4a41b22df8100cf7a96829a5f3f09387796b8f2dae172480d48145afc878a419c586ba8c711ccabe3ce1719e481eaed48bdb553694b0
    51d43a7ebd7a23032494f263d7f0e8adb88410240fc06323c2b5b76537c3e605f5b4739f5c6d599e8938644c339be1cdd96891b432d47067
    3908712c66646c59e54e566b8bb31673a3fea040e963de1a1cfa13ce956057c564019e24fc8ae5ba2e1d1d430fecf9578cd5be0f364da2fa
    f9295dfbe572baab2e5d665f0e67c33f1471b1fcb807bae5bf10097f8821d85f1329f0e1356632d33aa4bea149a62dba5933d6f14f39fd1e
    94ed3fecd09e3f2083a4a5ac9e09188140febc56f293327c9283143d6b6d184b73ffb206c0604c05e350dea29197
  </checks>
</recording>
