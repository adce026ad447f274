<!-- What only the Undercroft has a use for. -->
<story format="1">
  <item name="wardens_ember" extends="ember_gem">
    <title>Wardens’ Ember</title>
    <about>The Wardens’ Ember: a coal of the first fire. It draws the warmth out of the hand that holds it.</about>
    <img_front>wardens_ember_front.png</img_front>
    <icon>wardens_ember_icon.png</icon>
    <sprite density="5" feet="2" shadow="0.6"/>
  </item>

  <item name="porters_note" extends="note">
    <title>Porter’s Note</title>
    <about>“Dropped my amulet down the well. It’s a short fall and there are stairs back, but I heard something wet.”</about>
  </item>

  <item name="novices_letter" extends="note">
    <title>Novice’s Letter</title>
    <about>A letter, never sent: “Mother, they drew my name. They say it is an honour, and only for a year.”</about>
  </item>

  <item name="wardens_order" extends="note">
    <title>Warden’s Order</title>
    <about>“No name will be drawn this year. Pack your things and come down to me.”</about>
  </item>
</story>
