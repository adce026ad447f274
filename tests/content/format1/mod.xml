<mod format="1" name="first">
  <title>The First Format</title>
  <version>1.2</version>
  <author>Cresset</author>
  <about>Every later version
    must read this.</about>
</mod>
