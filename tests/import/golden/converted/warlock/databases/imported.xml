<database format="1">
  <fixture name="post">
    <title>Post</title>
    <prop off="golden_post"/>
  </fixture>
  <monster name="gnome" extends="golden_gnome">
    <title>Gnome</title>
    <life>12</life>
    <experience>10</experience>
    <step_time>0.75</step_time>
    <attack damage="3-5"/>
  </monster>
  <item name="token" extends="golden_token">
    <title>Token</title>
    <stacks>yes</stacks>
  </item>
</database>
