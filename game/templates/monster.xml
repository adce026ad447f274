<!-- What the monster is and does. Save this while the game runs, and it changes at once.
     Times are in seconds. docs/monsters.md lists all that a monster can hold. -->
<monsters format="1">
  <monster name="{name}">
    <title>{title}</title>
    <about>Its page in the bestiary: give the player a hint on how to beat it.</about>

    <!-- These are baked from gfx/models/monsters/{stem}.xml. PNGs of your own work too. Only the front is required. -->
    <img_front>{stem}_front.png</img_front>
    <img_side>{stem}_side.png</img_side>
    <img_back>{stem}_back.png</img_back>
    <img_attack>{stem}_attack.png</img_attack>
{body}

    <!-- Some more to try:
    <size>1.2</size>
    <attack missile="fire_spit"/>
    <resists type="fire" percent="50"/>
    <when in_light="yes" do="back_away"/>
    <when event="death" do="split"/>
    -->

    <!-- Lets a level set the life of one group: <group ... life="60"/>. -->
    <param type="int">life</param>
  </monster>
</monsters>
