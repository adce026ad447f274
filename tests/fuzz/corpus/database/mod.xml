<database><monster name="rat"><img_front>../b.png</img_front><sprite density="2" feet="3"/></monster></database>
==> mod.xml <==
<mod format="1" name="first"><title>First</title><version>1.2</version></mod>
