<settings format="1">
  <difficulty>hard</difficulty>
  <turn_based>yes</turn_based>
  <hints>no</hints>
  <fullscreen>yes</fullscreen>
  <lens>classic</lens>
  <hud_scale>120</hud_scale>
  <brightness>140</brightness>
  <render_scale>50</render_scale>
  <reduced_motion>yes</reduced_motion>
  <reduced_flicker>yes</reduced_flicker>
  <volume>35</volume>
  <effects_volume>60</effects_volume>
  <ambience_volume>0</ambience_volume>
  <bind action="forward" key="Z" key2="Up" key3="Num 8" pad="Stick up" pad2="D-pad up"/>
  <bind action="back" key="S" key2="Down" key3="Num 5" pad="Stick down" pad2="D-pad down"/>
  <bind action="left" key="A" key3="Num 4" pad="Stick left" pad2="D-pad left"/>
  <bind action="right" key="D" key3="Num 6" pad="Stick right" pad2="D-pad right"/>
  <bind action="turn-left" key="Q" key2="Left" key3="Num 7" pad="Pad LB" pad2="R-stick left"/>
  <bind action="turn-right" key="E" key2="Right" key3="Num 9" pad="Pad RB" pad2="R-stick right"/>
  <bind action="use" key="Space" key2="Enter" key3="Num 0" pad="Pad A"/>
  <bind action="take" key="G" key3="Num 2" pad="Pad X"/>
  <bind action="throw" key="T" pad="R-stick up"/>
  <bind action="hood" key="H" pad="R-stick down"/>
  <bind action="rest" key="R" pad="Pad LS"/>
  <bind action="wait" key2="." pad="Pad B"/>
  <bind action="attack" key="F" key3="Num +" pad="Pad RT"/>
  <bind action="attack-1" key="1" pad="LT + X"/>
  <bind action="attack-2" key="2" pad="LT + Y"/>
  <bind action="attack-3" key="3" pad="LT + A"/>
  <bind action="attack-4" key="4" pad="LT + B"/>
  <bind action="off-hand-1" key="5" pad="LT + left"/>
  <bind action="off-hand-2" key="6" pad="LT + up"/>
  <bind action="off-hand-3" key="7" pad="LT + down"/>
  <bind action="off-hand-4" key="8" pad="LT + right"/>
  <bind action="recast" key="X" key3="Num -" pad="LT + RT"/>
  <bind action="spellbook" key="C" pad="Pad RS"/>
  <bind action="sheet" key="I" key2="Tab" pad="Pad Y"/>
  <bind action="map" key="M" key2="&apos;" pad="Pad Back"/>
  <bind action="bestiary" key="B"/>
  <bind action="log" key="J" pad2="Pad 12"/>
  <bind action="help" key="F1"/>
  <bind action="pause" key="Esc" key2="P" pad="Pad Start"/>
  <bind action="quick-save" key="F5"/>
  <bind action="quick-load" key="F9"/>
  <bind action="lens" key="L"/>
  <bind action="fullscreen" key="F11"/>
  <learnt>a&lt;b</learnt>
  <learnt>hood</learnt>
</settings>
