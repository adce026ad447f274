<root type="door"/>
