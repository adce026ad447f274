<flame size="160 224" frames="12" base="80 192" extent="92 140"/>
