<champions format="1">
  <champion name="Ida"><health>40</health></champion>
  <champion name="Brannoc"><health>48</health></champion>
  <champion name="Maud"><health>32</health></champion>
  <champion name="Osric"><health>28</health></champion>
</champions>
