<!-- The cistern's ceilings: a shallow dome of brick to each cell. -->
<surface size="448 448" tile="all" library="cistern" seed="9" jpeg="76">
  <light from="-30" elevation="66" ambient="0.45" occlusion="0.9" edges="0.4" brightness="1.35"/>
  <lay material="mortar" height="-2"/>
  <lay material="brick" height="-1" bevel="0.9"><courses rows="16" blocks="9" gap="0.5" jut="0.2"/></lay>
  <group at="50 50">
    <lay material="mortar" disc="0 0 45.4" height="-5"/>
    <lay material="brick" disc="0 0 45" outline="5.1" height="0" bevel="0.9" ragged="0.3 2" seed="0"><wedges centre="0 0" count="31" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 39.5" outline="5.1" height="-0.55" bevel="0.9" ragged="0.3 2" seed="1"><wedges centre="0 0" count="27" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 34" outline="5.1" height="-1.1" bevel="0.9" ragged="0.3 2" seed="2"><wedges centre="0 0" count="23" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 28.5" outline="5.1" height="-1.65" bevel="0.9" ragged="0.3 2" seed="3"><wedges centre="0 0" count="19" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 23" outline="5.1" height="-2.2" bevel="0.9" ragged="0.3 2" seed="4"><wedges centre="0 0" count="16" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 17.5" outline="5.1" height="-2.75" bevel="0.9" ragged="0.3 2" seed="5"><wedges centre="0 0" count="12" gap="0.5" jut="0.2"/></lay>
    <lay material="brick" disc="0 0 12" outline="5.1" height="-3.3" bevel="0.9" ragged="0.3 2" seed="6"><wedges centre="0 0" count="8" gap="0.5" jut="0.2"/></lay>
    <lay material="stone" disc="0 0 6.6" height="-2" bevel="2.4"/>
    <stain material="grime" disc="0 0 44" fade="36"/>
    <group repeat="4" spin="90">
      <lay material="stone" rect="-50 -50 45 -45" height="1.4" bevel="1.1" ragged="0.3 3" chips="1.4 5"><courses blocks="6" gap="0.4" jut="0.15"/></lay>
    </group>
  </group>
  <stain material="wet"><patches size="20" octaves="5" share="0.4" soft="0.5"/></stain>
  <emboss material="lime" opacity="0.6" height="0.2"><patches size="10" octaves="6" share="0.06" soft="0.3" hollows="0.04"/></emboss>

  <variant name="shaft" seed="1">
    <lay material="stone" disc="50 50 29" height="0.6" bevel="1.2" chips="1.6 4"><wedges centre="50 50" count="10" gap="0.5"/></lay>
    <lay material="dark" disc="50 50 22" height="-9"/>
    <group at="50 50">
      <group repeat="2" spin="90">
        <group at="-14 0" repeat="5" step="7 0"><heap material="iron" line="0 -22 0 22" width="1.8" height="-0.6" bevel="0.9"/></group>
      </group>
    </group>
    <emboss material="weed" disc="50 50 42" outline="24" fade="10" height="0.4"><patches size="7" octaves="5" share="0.5"/></emboss>
  </variant>
</surface>
