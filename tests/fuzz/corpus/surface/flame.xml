<flame size="16 16" frames="2" base="8 14" extent="8 10" tongues="2" sparks="2"/>
