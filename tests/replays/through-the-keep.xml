<recording format="1" rules="1" content="5adc92222b65c07a" mods="" hash="43ce086076c5072f">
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
    a91e8f38396ec93a636ea3792b135ca90a136ee5f7e930e22100c94c62c52efb9f10cabecd0341d4e93b8b249edd6c04466a9f3d7d11f0e4
    4c6f03f3c6ea39b13af7eed61e7452e098d7c416ce0d96c6cc41fdbeba13ba6edffc0a329131a447eec85004690bf202192c96ed6d70a985
    64bc2448f15959705d7e2e5e0546d439d4985bf1eb17eb80fd0725eefc1222d24b48d802b75805e816e8529c816b1a6493fcccf9f9955125
    8108f6c621dddb4d567109e1e01dc5dc3f6dfe5f2b04f95e79ca4303f97071e38ec9e0ba9c304546eb084639b0f6e9076d32da2e468eab8f
    beadaeb8baf719d0f751cbe36b5e0ed2aad20d686605d17d7d99c4efb01319f3ba7e58532598622d828829051a69f97b766933514b49cbbb
    e490c5fb019ce6f2cbba8c726c596949a8bcf53028f730984a64c53673f346278c00b8166dbe9d4fb46f76a4a2ebe6b4b305cba7c1eeb126
    1a890c4b03cb3ad02b5703914080e543616f6b8d9016685e41b9ab4a7f7c1dd7963aba5f8cecec17072111387e5a1c0b341876660e1881d8
    7d1d88d70a9e40a381b2ef484d188af56dea34e31e78aa983e7eeebb1a3ac48b23a89eb711124219b3442ab7c2a41556a4c533cb93660591
    e9c61ca72bb47fe0ae446d2c5595ce908451f7265d0327c1a4e68d9a9302a0924b478fc9aa3d015eb84bcea57d41b37f7cc17c8531c14426
    4ae585cc6d7b71d69028225c42c5b7e89bb23379ade17650f1320dbf54a7a431a3927fc7501883dab2b354ad2601f31dba8b68354533aaea
    ca24560f4aa8eca37af714900646c81fd5fb4ae8dd8fc222a54a0ff4162f1956759dc0bffeebef9d20e1a9737b23ba280fe4f77c8ad597aa
    66d0298cc4c99e84a4f14de39807e6bc224bd8b377b485c9679ac2b279137103021d17d819176487fa735d07df8b47d3946f914caf0a7756
    e02d2b7a8d34293f52cdf2013d459d49eff8be4a1c218a3c0d7252c900b471061cb835a26781959403b84b02bc5c7a5a1c3e5ee70c39d9f8
    8bf2cddbe5538719de194abe1a30057a5bbb14d0cdae06dc5dcf97c6e3600e56f4072fbb3163e23de2da6099812e02c4a9018b76ca5dba8d
    49f6a9ec775765cc23619444fa3cce2039200481b1c853e9b9a874a362516458e0c833d38cdc5089b0cf173ca5e3695957bb0f7c5c765bb8
    177773109b86822cb330464d4726c719117a3ff926287c92f73ae8d221f310c9fd80632bdff74643f2df68db3c3a8aedb63cee35f5deaee9
    8c89dcb66ca28d1fd1818090eecb1e6778ecc82ccefe583fa18538e732b27afbe7981657047c1e77ffeb067a19f5303f4c0b97ebdcde05f8
    68f2fe50efb652e59c0ea71dd9c238b5f0b6b5924c5e8af14eab17947171d974ee348ad1b81206be8fe4aaecf98fd4db83f58a9e6df70cbd
    a37d861d680ee65759b8db1e3383bb58c7c67d12ad7b4982729d8f79e8e7df6f2334302db7af490b7db0fea197bcd9e8858e5db510e8775b
    cf3602957345b7911837ae65833ca9041f698538f7e04a9d6b08fc680c6864deae575765dc8fb6b88fc645624669ccf411fcdfca3ec856a6
    4af42316732ac402b713967642fb5e3a4a13c47551b47dbeb1f3acb7251e36b3e724fe69410a6a57e6e76842b24f94632ad539fdd0e71699
    5c02b50fb5b38a8c81b36971c954ceb32c5fe6b7d17bd4e369d0f7adad660812959255161372569752d56a21ed85e76bb11d42c0fc8607ad
    b07c3b0c1cb976576232e506040e56516ef843725ec0805ab91f4d2c8fa38e856747c4e1ad8464254bfc87ab625d611c5f8ac52e138bf9c5
    493e651056bc5ccf3686d0f81c782fedfa12803a2b71c940fe3afd9041e91a8b26952b7e65bcc60661d309ff758139b020ce6d3125248d12
    30353b7222e834d7a61c1f0b3f284cc981b93093527c6a329141141421d2399fc2ff25fa9ccbecb6fb8dcc70116ffcb2ee3332c1ed371877
    08804271baef8d1a60dffd2fd4504a0fdc0f3f484d688cee80a347204b682e09778edb669b6d7b51fdbbd21d4bf98dae52ed7165406ed29a
    68e38cc195e1dead3d7db0aa8e58c94f6cc2f63638549cc504022db0b6cd37bfa23fce8d9562cb3e772319971bba9b651209f213e26e3823
    f58cb79af93904de971bf1b0631e22d2ef425a862106fc86a29ee2a7359c8e07c324f7a596f6e9f4cae61fb477d026cba284d31cff93f33a
    c8a68823f9d995ac8dc2080a573325046abcc77094495cd93057dbe49fa9eabfddb665036152ab9d8ca6e9b9bd040b6bc9ef0e2124f2381d
    46bd29554d317da516545078317f45a96644b364b45b9baf3611fec65da319f96100a1550c731d4b2054c196f335df50b895a1262e203526
    6315439fcb797e85e749baeff49b36c2c4757ef0cca2393f605750151ba8d1fe50a163566fd45d6fa6ef6c92b872d83ee33414c3e8d017ae
    f0c9c6e2614f8abe5990b68b7989100a49109fd077ee48d7036dd1c6a3163d76f7730c5ca54e19c38a8b78fa43fc915b1967cfc0141e1bd0
    fe56d62e4a530defe2378036721841491a4ba0c939d6b056c0638666a00264ec066d0bcd86f8655aa83eb7ec1753eed27d684f1ccc8f9cf2
    9fe30f8a66852d19be5a10fb321bcf9cbf895f7365cb161bdeda186594786b24280bd0ca58ce113f7711f011fdaf5eb2f51230dfd40ebd09
    645faa5841d258ab454c3e3ac2b09f987dfde6fc4d1398a4f90079f6eae06cdef6a651fe205ddb38abe4f1e11f1636c44f716b8398a3b3e7
    c496f364312108418aa5be29aba8ee07e4e960ef7bf07bf41a14c6da2dcefdeea530e02c630f848ae5d3053fe8ec812d2e04e64930c9a446
    d5196de96a01d103f582d17568f952a5dee11061f68fa6faa13028fabdf1970c33d5ea2dbca8002ae1be637c29a4fde6d7f526787cc2e472
    33fbf0419a76d6815a1c0b0185233192a73bf10d02b3dfff2d9602f6ab6ad69e41ca49dd49520ff06b6c53dbe90e555d336e77fca00b518e
    8f028e8e2cb9d3ad0c5db89f240be74c9db0876d759a8983535c631e66752e466b601cb2b0c3986e3ce9f944e1fe18483a5f07af0d7f5efd
    b47b1f71078f4c617b97a7e25c00a2cc95864083e93a21e5b893a19997b83bee4266de6531c3dab884472bd103f2852850c14f1ca7d24348
    27e50fd1da9eded8bc54fc4db98f0dd3ebd9
  </checks>
</recording>
