<root type="enemy">
  <maxhp min="20" max="28"/>
  <strength min="6" max="10"/>
  <speed min="1.5" max="1.5"/>
  <xp min="10" max="10"/>
</root>
