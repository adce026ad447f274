<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE a [<!ENTITY b "c">]>
<!-- c --><a name="1 2" b='&#x41;&amp;'>#fff<![CDATA[<x>]]>
é&lt;<item n="1e3"/><?pi x?></a>
