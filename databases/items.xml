<!-- Images are under gfx/3DView/items. -->
<items format="1">
  <item name="torch">
    <title>Torch</title>
    <img_front>torch_front.png</img_front>
    <sprite density="6" feet="4" shadow="0.7"/>
  </item>
</items>
