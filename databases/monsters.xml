<!-- Times are in seconds. -->
<monsters format="1">
  <monster name="MONSTER01">
    <title>Giant Scorpion</title>
    <img_front>scorpion_front.png</img_front>
    <img_side>scorpion_side.png</img_side>
    <img_back>scorpion_back.png</img_back>
    <img_attack>scorpion_attack.png</img_attack>
    <sprite density="6" feet="10" shadow="1.05"/>
    <sight>6</sight>
    <step_time>0.7</step_time>
    <turn_time>0.35</turn_time>
    <strike_time>0.45</strike_time>
    <rest_time>1.3</rest_time>
    <memory>8</memory>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
  </monster>

  <monster name="MONSTER02">
    <title>Swamp Slime</title>
    <img_front>slime_front.png</img_front>
    <img_side>slime_side.png</img_side>
    <img_back>slime_back.png</img_back>
    <img_attack>slime_attack.png</img_attack>
    <sprite density="6" feet="10" shadow="1.3"/>
    <sight>4</sight>
    <step_time>1.6</step_time>
    <turn_time>0.9</turn_time>
    <strike_time>0.8</strike_time>
    <rest_time>2.2</rest_time>
    <memory>5</memory>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
  </monster>
</monsters>
