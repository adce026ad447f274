<recording format="1" rules="1" content="c50df9082f43cf80" mods="" hash="6fa02750d1b366d6">
  <game map="keep" level="keep" layout="bcc008a3def1c58d" goal="Find the way down">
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
      <mechanism key="door 2,1 east" seen="yes"/>
      <mechanism key="door 9,3 south"/>
      <mechanism key="door 1,2 south" seen="yes"/>
      <mechanism key="dead(watch)"/>
      <mechanism key="lever" seen="yes"/>
      <mechanism key="cresset 1,1 north" seen="yes"/>
      <mechanism key="inscription 1,1 west" seen="yes"/>
      <mechanism key="launcher 9,1 east"/>
      <mechanism key="plate"/>
      <mechanism key="pit 1,4"/>
      <mechanism key="stairs 9,4"/>
      <mechanism key="wire dead(watch)"/>
      <mechanism key="door 2,1 east when"/>
      <mechanism key="launcher 9,1 east when"/>
      <item item="scroll" x="1" y="1"/>
      <placed key="scroll"/>
    </level>
  </game>
  <do tick="0" word="take"/>
  <do tick="0" word="apply:1:2"/>
  <do tick="0" word="turn-left"/>
  <do tick="12" word="turn-left"/>
  <do tick="24" word="use"/>
  <do tick="24" word="turn-left"/>
  <do tick="36" word="turn-left"/>
  <do tick="48" word="forward"/>
  <do tick="66" word="turn-left"/>
  <do tick="78" word="use"/>
  <do tick="96" word="turn-right"/>
  <do tick="148" word="forward"/>
  <do tick="166" word="attack:3"/>
  <do tick="173" word="cast:4:11"/>
  <do tick="293" word="attack:4"/>
  <do tick="300" word="attack:3"/>
  <do tick="383" word="cast:4"/>
  <do tick="450" word="attack:1"/>
  <do tick="450" word="attack:2"/>
  <do tick="510" word="attack:1"/>
  <do tick="540" word="attack:2"/>
  <do tick="570" word="attack:1"/>
  <do tick="630" word="attack:2"/>
  <do tick="630" word="forward"/>
  <do tick="648" word="take"/>
  <do tick="648" word="take"/>
  <do tick="648" word="forward"/>
  <do tick="666" word="forward"/>
  <do tick="684" word="forward"/>
  <do tick="702" word="forward"/>
  <do tick="720" word="forward"/>
  <do tick="738" word="turn-right"/>
  <do tick="750" word="forward"/>
  <do tick="768" word="forward"/>
  <do tick="786" word="use"/>
  <do tick="822" word="forward"/>
  <do tick="930" word="forward"/>
  <do tick="990" word="right"/>
  <do tick="1008" word="turn-right"/>
  <do tick="1020" word="use"/>
  <do tick="1038" word="take"/>
  <do tick="1038" word="swap:2:1"/>
  <do tick="1038" word="left"/>
  <do tick="1110" word="forward"/>
  <do tick="1128" word="use"/>
  <checks>
    406ab8b99583dbb305632d37898fa246feef2f0bd5856d2acd838ed94ee694fed9a1e1d2c296d2bb82ff862ee10ca8062e697564813540a5
    44861b06bdb59b41fb9a175a83148a7d4ec83194d5b16a50b58bbc363f77ce0cd43e29e7b43620700651a3f87ed98ffe10b4c4c0fe42f38b
    0eef1a4ee2a922a38c00304f5cfc0f1f1ddefbe77a97c8980e3ebe26f52872105349bb79ef73e8a43cdf850b0f6df924514bb1ce64853e4e
    a8187bf0779706c49210129ae54fbaabd191d051660fe0004c37d815b01af489037cdba4e10934deee1a70f30b2383ddf7d8598d17753680
    2ec8ab6311bf92c9786f82c2c89e16f8a9e308474ea86d761be7e151a1ce3c19866141c3dedc903ab8fc7b7bff8ceeec4bf62f3da3e9df88
    ba1ef5bdb371d317f831bed4eca5904ec0ebadcef883b2f24082afb3cb94301ca21e32975ede3417626ec839b8fb896a9bf4451731ad4aa3
    641f4e562910927e999ee0d6de6afd6f7057a4f8e97cc6fdfc3381949e8f7bf1841bd22f8e8bb01918f171e86afa96ddaf4ed90c29b45256
    dd0807cdcb29acc657f5d5efa84f83d4045a72b8aa7b972d17aefb7eaded1125826550b036ae3ecb279a450281de29f31247d4a46eeb840d
    5baed29284fbc3ac7c2bf1d4c8b5c615e91472fb1e209693f2d3fcbb1745687adcdd6e41b43ee973fd2610f36a3bb66f09220b7247659170
    23e24a89cb8eb533c217b183d688066a22f377138d81d1395edcb27ab55b22535e63e563818e02e7a0440c3e381bee2a050c8768e4772327
    6926083c5b5db4eae063d6ad31150ab53ead542822fa21521f24668c23ddf196fd07d060121330b9d336c61ab45b450894e5e1009c4f2c7b
    8185abfc65dd463becbbaad2af3277da8b19ae17fdd7678afd89392310115a68dc28c4ee9e3e5656815a5188605784cc7bb11a69e4f66811
    9983779e4538394d134b5226fef50c9ff5c812f36de931c0e497dc5b4dba94941e345165412cbcee06cba76707186c9a538359d00bbade19
    4027328698046df4364878d9cb7fef444570c81367394bbe8bbe522adb0154e32690b195296abc874e7225eada3d272ae744d527227daed5
    1b0ac7ddc63f3e1fd6d879b790917ce6d67c50bc18b948e6859920e15864dd2cfe6653530365ad30994edbeadf0875bd382506bbe0609ee9
    75ca5039a0cf3aea1e818cddbd2082e922cd112fec60cd5b7ae2925af2019800fe0c709af685bf1208b37a869a0522c586d1fdbb56df3285
    6370d6fde586ec511eb4f5643d0f75d22959d21fbfef5a303937808188451bfd3e29c94fe4fc6af7140a60548e61ce2227774f904d795965
    2474635461150d35f340179e5b02791f9b56334983af5e0ed0d6bcda8b4bdadb7ce991b4b27c083d4847c99e04e29a44dd3e9f7ceaf541a4
    091ac6a9c38939514256981ad0ea7cba17372d3ccc58c47d3cbcee6ccdd3c9007662827dc52a920e391cea525568d1c83ec04dc47ce76dd8
    6d141deaace050b9ed724619134e110264b698c0db3f0e003c04f6c8a581f60818ea4f95c3b0753af2848e0562558ac309dee175c3932ddb
    f5df236994a42b69327704f107412d12a941e64901e988718ea6461978f3c5d1e0be6a01d87fc05659b6e27034012693240cfd82dddfd88c
    1383c8d5f33b23f6fc91245548bc4eb8e40955b9c236c97b5f6b5283dd08efe56fcd904a06e69daab3b1cb801a32cf3412f32af9c30fac45
    df7b4a736c6d459367f13c2442c6f2d0be25354fe3390a080ec1caaeee4cd16e0b418608e5e708615ebcbd59e3d392b3e645d9f6fcbde548
    e042795e75c0694f4bfe56e21bed988ab26c4d27d66beab1a9d4b6360166419fee9708dab55e5bf9c827ea46bb15f93475c3b4509c381e88
    4244b5a2358b18703195dffdf11810eecac32a17c4bd4da3d4001d3d45caa80350a2c0dbb9c67327d67263dbe676434560cec2a37bc9a93e
    3d5b8ef15b7e186d35bb9c96ae26886439951b6135ff89fe0798e49645264bdf5b3dc7fa6f6ffea3f26f3fb471aacb653d103c411a68bcbc
    4b3951abf12b390941665a3a598edb5093c038c57d17a5372773de84eb69e0a0a10db83988de89807d7164065125407f67709479f1c00be7
    a774fa31a3d8149a9d7d3e389c342a9b898a59764580e6421adad0abaed356395f91306e3845fd85d70f761feb15357d0a79138dd3011648
    8e468c1e967643921b9871e0ffb91f67432a814feb5460fd676b0b09939b1d579ec8f981c25e2c4830dd21e1d5bc721a53e12a7ad10d2ea4
    8e6a3de99684af21b5ba9e1a111d99a8ccf62ddd2c25fc57f148bf3869806b1bbf920dbff006a4035f4a3f449f302fbe8d98de81252fbe4d
    05742d082c0a2a35bac67f2715dac99d20671e5f87741737d30ea039509da19f3a5a267deb380160c86fb1979f5f0d35833534dc832fb96c
    4055b1efdec288e0b5b05db83a66c46ff814c9aec713bc321101e09888294df25df5ea8b34409bfba2d0aa3c9f52113e20c22bf85d01c1d1
    b12447882505d7fccfa9bc0e3dbb66ce9007ab3915c2487826be7e6606af986a05d5a7777e6bebb8f17900bb5be0c5943ea1b4f416c1eafe
    1f057d0a5c7f8b50d9adacc4b47c0599a015ead47a65f9e737051b192573056a23a0274b9a430fc0cfc838ac90d94e8d0680e08ae9a39b70
    8a5c6c59c488ee74f0f2960340e2e2e8ed45bdf9244374d7ee4410cd67dc69781df6364f97eebee39162763d2f634160db995cd0c86d2ba3
    8ac396dd183b68dbd50f7e98e0c48e2012e4e34551c88623c4ce0e1750e78d9c0d2abf334f3607d84658a641382a4b0488bc6a724dc008f1
    5999308f347d53bce3ada0f07f4cb8ef5c1546f424af24fc1f8e9286ca0ca0945042443dee57a25451c35b2e338514039d7c0a5c0cf97d31
    38fb761bdf4e5887f144e66ef3fa8aa4621cce1f58025a15b4a1b305e52cb2a6ef4221621dc36d4f499f110e51950ff26e839d053580d5fc
    bf30521704f9c37f31fb206e74b88db3defbb0f9a6f9c0c165654364af7d34faccdf09936e520a606ec94a0af40bcbaaf7b567195243d481
    496e0a8bd51807c60291c11cc2434576fcc6066efef4476ebf3c4e1e6e3e84d42f2bd0e1379ecf9ccd26a50e338b289b4e3a1c559c064288
    632cbe039b9c2f6fa98eae070e18645ff788
  </checks>
</recording>
