<database format="1">
  <item name="brass_token" extends="golden_token">
    <title>Brass Token</title>
  </item>
</database>
