<root type="obstacle"><maxhp min="8" max="8"/></root>
