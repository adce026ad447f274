<level>
  <grid>.</grid>
  <start x="0" y="0"/>
  <button name="button" x="0" y="0" side="north"><count ref="sum" by="2"/><goal>Again</goal></button>
  <chest x="0" y="0" side="east" key="key"><item ref="arrow" count="3"/></chest>
  <lock x="0" y="0" side="west" key="key"><reset ref="sum"/></lock>
  <inscription x="0" y="0" side="south">Mind</inscription>
  <counter name="sum" to="3"><win/></counter>
  <pit x="0" y="0" level="other" to="1,0" when="button"/>
</level>
==> other.xml <==
<level><grid>..</grid><start x="0" y="0"/><teleporter x="1" y="0" level="input" to="0,0"/></level>
