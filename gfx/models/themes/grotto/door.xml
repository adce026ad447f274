<!-- A slab with a spiral cut in it, which slides up behind door_open.png. -->
<surface size="640 448" library="grotto" seed="6" jpeg="76">
  <light from="-18" elevation="42" ambient="0.46" occlusion="0.85" edges="0.45" brightness="1.5"/>
  <material name="slab" colour="#8c98a0" gloss="0.1">
    <facets size="12 9" height="1.4" shade="0.12"/>
    <facets size="3 2" height="0.3"/>
    <bumps size="7" octaves="6" height="0.3" shade="0.45"/>
  </material>
  <material name="inlay" colour="#68e898" luminous="0.4"><bumps size="3" shade="1"/></material>
  <lay material="cleft" height="-4"/>
  <lay material="slab" rect="22 -4 78 70.4" round="4" bevel="3" ragged="0.8 4" chips="3 6"/>
  <emboss material="inlay" smooth="yes" width="0.9 1.7" height="-0.9" bevel="0.6" wobble="0.2 3"
          line="50.8 39.0 51.0 40.0 50.0 41.1 48.0 41.0 46.6 39.0 47.1 36.1 50.0 34.2 53.8 35.2 56.1 39.0 54.8 43.8 50.0 46.4 44.3 44.7
                41.3 39.0 43.4 32.4 50.0 29.0 57.6 31.4 61.4 39.0 58.5 47.5 50.0 51.7 40.6 48.4 36.0 39.0 39.6 28.6 50.0 23.7"/>
  <group at="50 39" repeat="16" spin="22.5"><emboss material="cleft" disc="19.4 0 1.1" height="-0.8" bevel="1"/></group>
  <emboss material="moss" band="50 120" fade="24" height="0.4"><patches size="8" octaves="6" share="0.45"/></emboss>
  <group at="50 0" mirror="yes"><stain material="shade" rect="17 -20 60 90" fade="8"/></group>
</surface>
