<!-- What is found only in the Galleries. -->
<story format="1">
  <item name="captains_key" extends="brass_key">
    <title>Captain’s Key</title>
    <about>For the side door of the Captain’s tomb.</about>
    <img_front>captains_key_front.png</img_front>
    <icon>captains_key_icon.png</icon>
    <sprite density="5" feet="4" shadow="0.6"/>
  </item>

  <item name="masons_note" extends="note">
    <title>Mason’s Note</title>
    <about>“Forty tombs I have cut, and never one body to put in them, only a jar of ash. This year the Warden says to leave it.”</about>
  </item>

  <item name="captains_orders" extends="note">
    <title>Captain’s Orders</title>
    <about>“One goes down each spring. See that they go quietly. See that the family is paid.”</about>
  </item>
</story>
