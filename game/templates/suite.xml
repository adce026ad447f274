<!-- `cresset regress` on this file draws each scene, and fails if a pixel differs from the PNG of that name here.
     After a change that you mean, run it with the update option. See docs/regression.md. -->
<scenes mod="../..">
  <scene name="front" map="room.xml" lens="classic"/>
  <scene name="attack" map="room.xml" lens="classic" pose="attack"/>
  <scene name="side" map="room.xml" x="3" y="2" facing="west" lens="classic"/>
  <scene name="back" map="room.xml" x="2" y="1" facing="south" lens="classic"/>
  <scene name="far" map="room.xml" x="2" y="5" facing="north" lens="classic"/>
  <scene name="group" map="room.xml" x="7" y="4" facing="east" lens="classic"/>
</scenes>
