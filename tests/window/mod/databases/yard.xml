<database format="1">
  <game><first_level>yard</first_level></game>
  <item name="prize" extends="torch"/>
</database>
