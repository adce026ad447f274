<recording format="1" rules="1" content="5adc92222b65c07a" mods="" hash="0652a91dc97770ad">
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
    cc522df968a8a7f12b9df903932bbf1717c803b691b421a7cc0b7dd66bccb3452693a416b5da3d9ad2f673a6c05573fc4c3b790931e309ec
    2685ceac33058685b8028fe7bcfed38726401c9f5dea368c35b062ffaf8d7a4df433ca71b1a059a9f0f71a554afcdca889afb2987c385eb3
    1c85c747a211fbc9a4fe4f1f4636b6124d0e05558b3b60e956111c5be7795b879f2d27969fd7b4f990e67af02fd68307657ae282f2fb3dcf
    864d2e486b873e36a7e23091998ce6dfe567fb246fd6d71f372907e2db9439dbd3262138590a06e36061e7654c5f27b9789c3589feb51b7d
    2f6bbbb8621b7ddf464e096f79f10e1766020da4fe3a70db1247d7d4b401a89f85d5f33f7e2ff924b87b0b159e9f306cb1a9e59a393d60eb
    5f8f637d7e0ba56c626d900a6c65f11fa3aa3d41b623cbd73faa1f96b77c8b3f98d168e3e42a2d7b2e251e64848b51a9be586a294e1b755d
    1a95c6a8273bb9a0b70562a96a2e1d5c90d0515f0e0b99f452981197d62bec1fea24b263e566f8938f32736c660cc83b8b301a07984ec435
    4d78ebb045caa6cc0559231eab95bbf9acd963f0f95fa9647708f53e55f6c1d32d370f5fbc4fc85262d4104e0c143c42e77cc05ae4e516ae
    f6c5533ac58bed6ef88b98a48f6fad92e06cef02b34ab196e3471921806b853082acf51508226731259d1367d32a5b55ec999502b058939c
    c92a0faef51946c90f69223e99f675ea267c6d41817c2a8dc5a1e21198c68eddc9a73d0a629fd6607d36ee306fd9dac17b19e6858771be08
    187580189c834ff4d4ed5202f1a3bd4230a3cb79ba35b833f0b91726f4b5654f4b42adde51a6bdb5985fc5e177698216621f8b0ede6446e7
    ebc6339879280c17f45e3d587b6020ac6475fc8bafdbe556871a8c82845111dd28c443308006a897d749b0486732284560947fb746211fc7
    049346a005528b200492ac4bff194695941d875bce245b565bb584c9b2720c3b1519f3afe3d7166d2c6c51d881f98681e0f1197ab500662e
    d1225e9e5928ce7bfa071fc2b2889b8be4326cabdd00ba18638a583a36929d8f8ece90930a62757fab51f98437ac84d6abb045a159c31fab
    414b03dbc0eff4bea0b506e7bbeb27dceaccd47a17a592a1618ed0035683a2af829a87aac9ea9d7c3a1e9e64714076d56b09c12797de78aa
    698dd3ecadd1b685a30548a9a16549971ea5226c66260c4321b15c625142c4e286a8417eaf9b74a3af14e01fc9bd02df4382e84bfbfbbbd0
    7b2f55ce94a0e4ae22e38c4436421462881472f1ea7d18619ab9ceeb0521eeb8eac6aaaf61bd50c4b8f99f89c7f881224301e3de1e18fc5e
    1de1e232ea5b2d35cd606124008e9c81e999af8ccc339169551f9163918cde776ede5efa07160bafe72afcc2d1eaf786e2ec64146aee8bdc
    8aff5387e444ee947f29482c5d70a3a77e2fc009be2c4f4b3917013c15adc260496c0e7e484ab8544094ed04279996dda58edfd56e9ed6ac
    869f98b30641135f048dfdcc462cf9f3991747e5737f04ea8aebb8688b6037aa7bce1a55f9f0c4270551cfb7b3e036693fa8651b4a00c3d5
    609ab974e5d162fad1aa443511153ad00b46ffa62f666f17c5cacaeaa427d1b800bcb0f988233eddbef0cbc7794b5c4c76f1494fa829d0dd
    d09ba7e5364e47659eec84ff415635c8b3c0fd63f24ff63fe7546d85c8467074d3a3b56adf56004fc2b7009b09ee359f19339faf754296cf
    2a2d05b4a4092c0ffd4e5bb5f99fb1448b89f2ab369ed3f6d8dd4a07bcf2c714ff422c5b21ce204af184cca449f80a8c28546dae4f5e4b51
    990edcd70f020af1892bcce731ad0bb66ce8df954cf5b05c8b8db1937a4dd72f295d8088fbb68d0431b717a05bd94b96b56a273cecf079cd
    410cf1af6aad2bb0fc7d208619041ff40bc4cec45df822a7707db960046d0dd6b2b73d1eff27061c85b00da67eea671cffbddd63d7044279
    2101bb6f1234d4073130a01b0e75cbc56f21570f60456b1bda63ccdee2e8a6c9ac537e2ed422858be234feb6be5ef6c1c90f955a82202e74
    fbbf9f0a2d46428e00574720d7a64cb189b3d95b8cfe5231722317f9a4a4fb8dbe9c516d282aa5d480779d39023dcda547fdf47e7582c40c
    567e77a594f043d4fb171df5fc39e090f43731fa93a09307d655f0dff688e2890cfdba89245810b56d8737c360b0a2a19cddf25886987408
    d977d7bf3afe7811cfbda5ff15cecb2493adebd09cfa53fd619584a879cd14082fbce3f428a4d7eddeb3d89c604675e0a5d71fe01a54e9b6
    9648a4b2badd22bea95b504c4e733e1b24f3d92093ad62bb1c0e5c78fbcee7637df535cd51983a110fa8a674dd8ae7146546b0004194d58c
    eb365c267a814ac0db9bfa2f6ab6492162eed634a9d311c31d75cc6f665f9a6fc2967d2c9075851dcf804020a1a44d690e6170dd98d624cc
    2ed84906bae729b703cbbc0ac18518062ad918634ba1d57d410fdd2eafdc740be63099f970c8d890760a5eee1b60e3cf748889438b840622
    b17eab9eaf0296cdad3812bed0ac5b492f8012b1eb96e721dca9c24d8e4d04485f630d90dd087f6a964ea2ac42fcec6f1ad0e40e31f30dc1
    220c27e194934a0eaa4268d34f7b10a09e67547661145066bae03fdac12855a372817755a085c393315512bc9204c63828f5c35bea8b5136
    2687589d19f95e9e4c88896c0facb0c8da210a69571323e878fd03da7b0efb3f5e7187d4bf60e011a2567c15be3ea7c00c52d89ddd99553f
    2ec4cb56a68276431cc0768c6df54810cb3e9cf509b51395457aae6e002beb47b19c37e413a1471bb659e684c453b1282e16b15ec149b531
    ce27129a1280d93dadc2c09dfc95abe6604bab71c2f65a6b1c84983c693a701e3cc88685ab03f6665b6c47cd8231b76de271c91de3a58a43
    778ad021ea023c0f8c850466c06662c4b8cedae04443687b187fa734c9a79c74b99ce49d4bc491618459485fb61130f3b504c2175ff0e178
    52da5d84f7e4f44f7a2d3ad20f9dca4eb8996f2c91cd60bc1f40c5b97baa3079c07d9337e311aad295280a85c43f6a455aaf594379843a0b
    ea449bee6729d9bc29588e41e4da29228f1689c2773137028490724d68c9c9a7cc0ae0d299f02b8d8d3fe17644f277144d757ca889280a00
    7728f60f7220afcda58bb83c6d312e8c8d7626a1a91b91ad18e7b1988841f95c4997a2a76222143ef61b8e0f125fa457be44bacbb73f7f95
    0d7ac10108c71a2d4e018094f4032c911cccd4140d503e14e552898ae07932184be33222e0510c0a961e4c162f4ec4c9947f37d04ccc319b
    5c73ac0ebd44cff81da4f40c9bac2f8bc4dca55d9c9daa43df94f5fde7786ac3cbb9a01eb8010cb3a26e41d109b76f984103cfda02b6204a
    b523037b0883638eb8068c2facf58bcfe70f9ecc5b9c951eceaedee57a93f528c5ea24d2b71866df4c96ded836b424602f0b9ed6a9a2e51b
    feeec5cd449dd74e5c61b14ee35e63675cfcad13d5f7bd801f6f4b3a2601879900dace0e3e6a30b787a014e467624cb9d85db40142a04f6d
    a210bc56738edc323409ddf9ed62f95727bf74a0309563e001d260fe2a4e02683d560e9d836d94a61719e45caf97f55295563a20bfd01454
    58e01b6d28e5b43c8c6e448f644ee245c08e7121bc3464135fb29cd32b1b86be5191651bb1d3a6158a49d4f89ce012386a435a49ba313e5a
    31aa611b81a5e8395415632ba3c60b9a009ffcbe8d3aa692b303be20853353d8389392044205c432b9c3cbfe831d054753cb85a2bd8891d3
    5c240206d38ca5abe83e7079ec8de4a9b3649eb48d044f60f5e12fe227d47b12c5800248d0cd9569cd7f9ca281781abd3e8de96903dc6e71
    cb01e30376804ef342cd7149c28c90fbd0bcc4f842dd101c422ac4772168a855e6fbfafd88feb3345972da5f37516cbbcb0b5b5d8352b726
    082db82249769d164b3211e6f73821e44c29def12307c6a0eec7b7e7f254c526a9357837da7f2de092e7a96477ded04eb1fd69069d88c95c
    d1786754af72620443988be6c1189df64069a7753e6ea66e0c15afab50279b148b0a0ad21b04f3bfc8d53cf2ee092878277f73d7cbff4b15
    2827ab9a7a324fc624d4e1d91487f37f3da25cc04b9769b24aa537849435c3af84525d522764eb93416b31cd662f8f96dc67b500d051f23b
    a0844f735b47af4384ec262811a9a560d0cc5db958ef3012eeda7c28f04e7e1c43d74a5c0b371c107ced80fa1cb534ff159c1f3bcca843c8
    4ceb7e44eae2933f57892594f630e46076d6153639a80b19a9a5b4ff7f8257b7a5050772b48eaeb76e9eee52e4d4624326c98b0a4f6ea344
    cb1329dfd6ad53f9cd830fb025bb9c8bd3874e65affa06c643ca6d692564f01383771a99a4fd6e3c9c84b8bb0187da89211a6be43edd0095
    77603a0edee522934c93e1f70a7379ecb2cc3840e8aff200099a8c354584e8a2c7613c17c7a0433a1e351f0e08e35b1d3ca5647cf31dac5e
    34e5389c0f860a529ac20c993ce578d101aade190fad69a092db89b400cf9c516dfd11dd6117f7246b48f1631cd68782932c50742798990e
    1fc3dadc4cc1f27d988557dc0374d94bd4a1b8d8bdf3dbc52c0f3e602c467d995ffd08cc3d55509749b35aa807b5b6792990b65c06da15d5
    6a84cc3609cd632b727020c62741db13cb15015473e0c9fa6a2710e43eda4619f378b253d34b17ebfcf61e91c7c58003c19b83c85210db99
    04566b51587a49699283b3fa4c59668e10a52b92c7b6ead5bb8b08a697b8e136cbeb9401db2f1ae0ee00814763bc4fb233db498e8dcc993b
    2604ce62e6d1b8f738398d6233dd5a3b13fcaf4d11652198d5594417973636f9a525af0e54fab89754e87dc63039c76e0b7476a75ca6dc10
    f4e387e7879ca82be26083a0b938136be206277e88d003d92d62778bdd47e339ada5230bfcdf2d2cc9049b45855c11b84998ccdf289a
  </checks>
</recording>
