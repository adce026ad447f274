<root type="wall"><size x="0.5" y="2"/></root>
