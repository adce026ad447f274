<monsters>
  <monster name="FLAG">
    <img_front>flag_front.png</img_front>
    <img_side>flag_side.png</img_side>
    <img_attack>flag_attack.png</img_attack>
  </monster>
</monsters>
