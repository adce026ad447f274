<!-- Keys, notes and puzzle parts. Weights are in kilograms. -->
<items format="1">
  <item name="iron_key">
    <title>Iron Key</title>
    <about>For an iron lock.</about>
    <img_front>iron_key_front.png</img_front>
    <icon>iron_key_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.5"/>
    <weight>0.1</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="brass_key">
    <title>Brass Key</title>
    <about>For a brass lock.</about>
    <img_front>brass_key_front.png</img_front>
    <icon>brass_key_icon.png</icon>
    <sprite density="8" feet="4" shadow="0.5"/>
    <weight>0.1</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="sluice_key">
    <title>Sluice Key</title>
    <about>Green with the wet. Its bow is a valve wheel.</about>
    <img_front>sluice_key_front.png</img_front>
    <icon>sluice_key_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>0.2</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="crystal_key">
    <title>Crystal Key</title>
    <about>It was grown, not cut.</about>
    <img_front>crystal_key_front.png</img_front>
    <icon>crystal_key_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>0.1</weight>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="bone_key">
    <title>Bone Key</title>
    <about>Somebody had a long time to whittle it.</about>
    <img_front>bone_key_front.png</img_front>
    <icon>bone_key_icon.png</icon>
    <sprite density="5" feet="3" shadow="0.7"/>
    <weight>0.1</weight>
    <sounds drop="drop_small"/>
  </item>

  <item name="forge_key">
    <title>Forge Key</title>
    <about>Black, square and still warm.</about>
    <img_front>forge_key_front.png</img_front>
    <icon>forge_key_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.7"/>
    <weight>0.3</weight>
    <sounds take="take_keys" drop="drop_small"/>
  </item>

  <item name="cog">
    <title>Cog</title>
    <about>Some machine is the worse for want of it.</about>
    <img_front>cog_front.png</img_front>
    <icon>cog_icon.png</icon>
    <sprite density="5" feet="6" shadow="0.7"/>
    <weight>1.5</weight>
    <sounds take="take_metal" drop="drop_metal" land="drop_metal"/>
  </item>

  <item name="ember_gem">
    <title>Ember Gem</title>
    <about>A spark turns over inside it.</about>
    <img_front>ember_gem_front.png</img_front>
    <icon>ember_gem_icon.png</icon>
    <sprite density="8" feet="2" shadow="0.6"/>
    <weight>0.1</weight>
    <sounds take="take_glass" drop="drop_small"/>
  </item>

  <item name="skull">
    <title>Skull</title>
    <about>A skull, still grinning. Someone has lost it.</about>
    <img_front>skull_front.png</img_front>
    <icon>skull_icon.png</icon>
    <sprite density="8" feet="3" shadow="0.9"/>
    <weight>0.8</weight>
  </item>

  <item name="note">
    <title>Note</title>
    <about>The damp has taken the words.</about>
    <img_front>note_front.png</img_front>
    <icon>note_icon.png</icon>
    <sprite density="8" feet="8" shadow="0.5"/>
    <weight>0.01</weight>
    <sounds take="take_paper" drop="take_paper" use="take_paper"/>
  </item>
</items>
