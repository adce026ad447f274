<recording format="1" rules="1" content="c50df9082f43cf80" mods="" hash="1314b6b15caf7432">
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
  <do tick="0" word="hood"/>
  <do tick="15" word="turn-right"/>
  <do tick="27" word="forward"/>
  <do tick="63" word="use"/>
  <do tick="119" word="forward"/>
  <do tick="155" word="note:1,4:A%2520pit"/>
  <do tick="155" word="forward"/>
  <do tick="356" word="turn-left"/>
  <do tick="368" word="turn-left"/>
  <do tick="380" word="hood"/>
  <do tick="500" word="forward"/>
  <do tick="1118" word="attack:1"/>
  <do tick="1118" word="attack:2"/>
  <do tick="1118" word="attack:3"/>
  <do tick="1137" word="cast:4"/>
  <checks>
    889039bb65157f077d247c6fb1b0c0def4927609fee58e4d5899c9aa60b323a4b2d828bef374a0f00fdf5cdd84816ba7bfeacc3d0ee0f60a
    0c0ee744072833ae5911644d439b6cfb90c1d366a13f1e8ba5f5ec557a504350ac0f04ac24578599450d64347ed48c94cb434f8f65da79be
    96ba1455e311b349484871c35b1f8f55cf57ebe288f36427c4ad336abb8a633cac4c8071c3179f80d9e9a60447fa1efccfa773ae7ec65743
    602fbace8f4df91a85c4f1743978414fbe5180421f521877dcf0535b981b0b8590230821d6b4d893c6b3ccc4b1c54c064a00b86fbb4ca6d6
    276b2cc4b0df43bbb54253f84dcdfaab75178bf77cc35d03d4cddf332ff3bca305cd750a3e1e5828bc0b68a8a646f0256cbc1590a64c489c
    1070021e3ef5e80561cd5338448eee980f2b90b6cfdecc3d1649033bc3537346945757ab253c443e691dff40af5fc0e93d4fd05e8f3cc2ec
    d018b1e997db97777f7cf8ddf830a8ff5a10c0c997422cfb8b51370c81aa948e6a0d1f69c5871be10cac0e4ba56c8ebe6e60e6888564d914
    4d084ba543e72e70effd641834759620f6222efb03606fe53195cdfff4f006b9089af1903e299206f37b2044f6e8ef55db0a0b38943557cd
    7809f48921bc07bd335afa9c06e8f620c5189b46907f0a10ac8a0d001e02bf52a1d9de36144ed68909f18caa253255203250cfc6399bada4
    4d0fcc0dd948e74c863c9ab3efd096f788cda8516fbfdf26924da3d1e947bbada6051f4458b5d8951a4e9d7aee42f352af197ff8ea417180
    09957b28d0df0c0a163d5b6c0630c0bc766a43e8a741ff7b7d5ae08a099b3efe861d0b3f23079e430be29370bdccf1c4de967c4bf2c795b0
    5da593f3b240784c2721590f38d6a70c3459d4f5c6b35b5b3e5854029b6014895581af64273eb96c8c7901511b771b279203d1c638cc01dd
    060643f11838466540de9167a1429110a86bcf7ebc2a57bccbeaa2a2412edda17be485cb30eaba6d55c8ecd00fb40e4b1cf515fab45ff905
    5b72e71158eb26bea5d6313f7641c8182f08699955844aa5e4ab01082ffd619a50ed7825a5fa531caebeb5fe8cb2eb8945a9338b39020eba
    9c492ed77f63c562ad041962b2b80596e59809a7586df0e26f23b43d7b43c1dc1042e80e3450eab0fd6c2fc0d5108ffa97a16c67d1d75fd1
    6bb016ba76411829318b8e232e69346924450d771afb56dc48492dbee6907aaad8ff500584d3703ad4dfd8b66f142e4aee4e3293126b5543
    3b91506f966477057321886e5ebab476ad1de9b0e584412c3798926dcd867b5022a619bc1bdd196ec58261882891809a9ac0cea8e0d7ec6a
    ccea552dd22bc84325ce2d355f80d5d2b6db4d837edd0910b4099849f41f4179152b96605eb5d957ad5c34255c6bd0b8873dc58813ed16da
    b93950b21a409c1310fdb033238f6e975dbdbc41e1089493de5ebcb063d33faf3ecbd67a8bac8089494d9dd025c2bd6a1712e099daefa77f
    7053a8f4367321f6d5b564e565d287c15ad501c304b901162fda3d6a663960325fe31668e0ea46d344cd1d657157803db5b015c51be75447
    4fc7bbf0be7e40ce5b07b76425a971743a67d23d9b55f6ab6cc095c018e44f66745ea17e3dac2eed16261eb1c0c7e7fbbacca357b6778954
    54e29bb2d6a3c479a2e2522dd53636e1d5064437aa99b746c66e20b84e9ef6f108b885d05eaa7131750a1dc265abaf2fc6f6503ee0d0fa83
    88204d97a4763842eb43dc37c6b005f291fa5708028550f68af8c9506cbc61ae3c767954209d5d2333fa7256eaba2146cc679df77704fdfd
    c63f4c76874c8b45c967ae93f14e897975f1f5cdc70616d6ff919d02ca8740a760fb2febb09945b43197961c06cba1c710e154ef17406748
    b40a86af69b725f1bcb17216ffbcbeb9d93c9ecebb5dc9ae26e5aad34240c361566b943cd9167221116a1b1dcf12aefd2ea5a2dd5294a114
    a43cfe91fbee238a024cf1f251933c7fbcd7340deb626c86f7f60f707aad313dec97a7cbe471e0f22e802898e09552e7a12fe6b0cb4e8359
    96ef9032397394dad4c6f0044a926eba839e2948c727f986710d417a6d34c2b14ce739d515ab6d6aa0d4ea1c635b7f4a5d583b6328245154
    29a9d068c33fccf0659fc52c626c5741af6c472ba84692e5ef598b724c7ab6bf182f330f01b831896d7dd5ced48001b6a1c39317050d9c21
    ca0218e40885432a4e3d3f038cf4a64bcde9ee3ceb0ebb2a366dccfbb1c09a666092bcb86baedb7f1a977d4b60b5a7a491f84d3f84c565fe
    d229f3b5d4f3514f3fd2be0ef59ad6d8af5249b0d262aec40f6cf6caccde56612a886ab40553fd3e51f0ee25f9170a464a7ee0ecaa26a642
    7b2ff395115187a57262c8aa829b53e464a4ea072a7d95f9f12f9881a5ba835a4173f94004d1c637449031e73d8e15f1df33d0762ede73c6
    ee72318c0fa31176364d5d65e73989130464445d43f2e46361ccd9860ae8ef034def442157796120e6774ef7a9f441769c7b4f45515cd116
    57ef4073bca330a0619e8d211ff3369039e64c0ee444ae4b703c286c7774472815ee2847310f89f0d5051e3afdade90140894b31b7a6271c
    9c9191f249ae9a5c4f443afb83c41a9e9322ec0e1496a5df5f0d117aec170758ed6df55be15f29d98155c1d30825c2fe8d335a1d715e80e0
    72b734ee57e235075e7cc3f8bbb5594208b44ccf5071532c0789cf5983c1f146a8fef15d72700030da4fd928b49d0fa029971ce9f0e7c501
    a5954c46ff4ab81f01e3f7dc99206a9fc2ebdfe7ca2486772cd54e15c3ba4c975b21024bc1bb544b4e5fb8529d3174967dc2688e23c2d3c7
    f5caa5a51be067e82de03544388e25c4ee21ac77846b80137a3a20c9c4a46c8a20b970b7bf6969c4eadffee2e1fd8b1c3ab2cb83a2b019b9
    3179a6e8be6d659d092a2714e3fddb80d432ac7d66db8bab2f209d18ab2e038b507ed4a1d74a3ead3518daa8ad3be37d6bb1c1635c9c7d07
    c5b2012c989c11e20fb54e7bf4e4b77fa53fbc58a294f876b271d3ebff6cb8475659184aa0cce0ed2db8932c56071d662e3d5c13f052526b
    6211251feeac0f81ecaffed5d0948ce6e22c74c0593ac219896008a41b32550c57b48d927277a212b007275a79ac0ab8596539cd49cd457c
    20d2f8277329eefadf36bef88f96b209bbf76c01521ed9df21d5718698011da9c25c1852e250092329bfce761392f480d6db77458778c9bd
    1b830b14d90e5c3d4b64d63213034f07dbee016483a632d372cdb0f753935c8e6c3b441a5c6e88f4317c208ade249d6491cf58ed6da77da2
    585c539a47c5290ad84b3cd81a4464a55dca76def3338a0de1c59e5424eb8176e5a7f09eeb859843d0d3cd65c2a9945b4267e23da4f2fc77
    304e78c0e7cd98cc55b2a2219ed5c3fdaaa288bc179dcf7535ced814358a76a4a145db15a9856c986fa393cc613d617e65778006a26b4daa
    66a2bfa11a857163a0b1709c72592b3cac381b7027a49c33b0673af6d907334e6a12d0499b7bf1e28ca4f7847cae3b1f052043d7f12df504
    4a2b4334b891f28750c002ad79582a666a74ebc83ab712c534f2907907c45bfee61433d92d994cd53f437b0b85f9f1acd018f0c6f263aae3
    00d5b22fc09368620f7476beab1ec82764c948c30e83a64fd9d9f6ab4f777132c66485a944bd78ee23515a16595fd66302d6f94bbbb98040
    ecea09bbc3bb96d66c806398eb3fb3c5ce283a87eac0538e4653f0eb836920ec892735d55a8f921f6623f2e1683ff83aaa5254663c554021
    2e579baad6a32e88d6be17284fa0dd4bee672850d2a0d7d0b5c86c4188ed83f64f2b729351abecf7438e334421812759cc5751bc63c69726
    2b4a8d8ef373bdc279c78f1b4dfb9f858c600de2d11d62410253c10a4538df01a768d1ab88d4b87999da7de4281409a843cfcdaf56a7f77c
    a01178895797bc8b1e3b4cb278c65d7a49af68537946adaf1861709dcb4b9130e7813f3d98a49ebc1ca5fed124f9d392fdbfda48df87a1ed
    c60d3fc12f4a2d4cc6aa2b9a54711146b5b87e2ea1e9e6a2ae2e7bbe9106bd34dc34a344b10a2b41c3ae94d2cdd5076b51e451c92798a628
    714633744d9c4555b3c12abd2c04986fa29b7e3b57ffc7dc3acbab3149ffbaf3a6177292a21986413ab1f3bf2000cddd9753dcab9d30d7ba
    bb5edab1537325dec416778e16a9b0703b3f7ac050a56ec0f60de274f00ef432f89d946d37f094c240ab37c9da21fee7d6bb80646b118830
    aed33bbea7d4e36b77f0180310cf082437cd99c63d9d5a542f3537b2ac567e032bce5e00007427eef08f52ed6f6905af99769e780bf95b23
    503ff79dca2564a62e6a132ce8d3ecfc698577c63d5102c9f55ccbbf5c818b43bc03e4fb8a3420f09c4ea16db50dbfca2ee9365f39d86a2f
    f8d1d7f900c8d7d23fba6541d0bfa4351fc34b25adf642f807348e8c3b6a879584f5462b0f0ee5383221535558ecd046d776123aeb79759b
    0d15f2aa84b034e230e39c35dcf04123e0fe4c428ad74fe4a6c40f34682c49396518b12660fe1e5e40cdcb826aa54bb49de29bff65c1afa0
    4f1a709218f892ecb5ccc4501cc97bdf7663d57798c70eda0de385e1afe7adde3998ef3c25da20bd6662a2a0053cf1e1ef118fb3b2956402
    83de6c898daf115976c5ce76d8a7f245c466c1af5266dbe8c644fb385e323fd9e85f1be9caa31634e98abc8ea8ffa0b161e111b53b78233f
    6d242a37477bdc8d5ff011d130ed496a5246f093aa04dd62c81269678a413617635b3709e5c2d8e55a8dc3d8c6c8cad5091446204b29a6a5
    05d0446f69b55609dd709ac6b318034b44b9d4b96c99e83bf2a49782024404139cebc6c01197b624bf319e9374f64c104147351b26eccbf9
    08d2ef6a0a9835ac20bf12ed87e8cda4afd042b1afe7a73017fc66f25c314100740caf1c4a15acc99cb7b534f71235df9fdfbdcc1f86
  </checks>
</recording>
