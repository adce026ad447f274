<scenes mod="mod">
  <scene name="warlock-from-the-entry" map="warlock/data/maps/glade.xml" lens="classic"/>
  <scene name="warlock-at-the-gate" map="warlock/data/maps/glade.xml" x="6" y="1" facing="west" lens="classic"/>
  <scene name="tilemap-across-the-seam" map="tilemap/island.xml" x="3" y="1" facing="east" lens="classic"/>
  <scene name="lv-with-its-pack" map="lv/Level/yard.lv" lens="classic"/>
  <scene name="encounterplus-rug-tiles-and-door" map="encounterplus/module.xml" lens="classic"/>
  <scene name="encounterplus-pool-and-encounter" map="encounterplus/module.xml" x="6" y="4" facing="east" lens="classic"/>
</scenes>
