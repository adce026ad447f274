<map version="3" width="5" height="3">
  <objtype code="w" file="walls/wall1x3.xml"/>
  <objtype code="d" file="doors/gate.xml"/>
  <obj code="w" x="4.5" y="1.5" name="wall"/>
  <obj code="d" x="2" y="1.5" name="gate"><cond check="isnt" type="time-elapsed" param="1"/><effect-on-open>add-xp 10</effect-on-open></obj>
  <obj templateFile="gnome-lair.xml" x="3" y="0" name="lair"><cond check="never" type="clear" param="hostiles"/></obj>
  <obj templateFile="gnome.xml" x="3" y="2" name="gnome"><cond check="once" type="region-triggered" param="entry"/></obj>
  <obj templateFile="obstacles/cask.xml" x="1" y="2" name="cask"/>
  <obj templateFile="items/gem.xml" x="1" y="0" name="gem"><cond type="killed" param="cask"/></obj>
  <sprite file="arrow.png" x="1" y="1" rot="20" scale="2"/>
  <region name="entry" x="0.5" y="1.5" scale="2"><effect-on-enter>
    msg $msg-hello there
    spawn-physical gnome.xml guest
    set-physical-position guest 1 1
    delay 0.5
    destroy-physical wall
    destroy-physical gem
    set-physical-position player 3 1
  </effect-on-enter></region>
  <region name="exit" x="0.5" y="0.5" next-map="next.xml" next-map-region="in"><cond type="killed" param="lair"/></region>
</map>
==> next.xml <==
<map version="3" width="2" height="1"><region name="in" x="0" y="0"/><region name="back" x="1" y="0" next-map="input.xml"/></map>
