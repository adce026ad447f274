<!-- The cold fire that stands over a teleporter. -->
<flame size="192 176" frames="12" base="96 156" extent="150 140" tongues="9" turbulence="0.7" sparks="28" halo="0.3" seed="5"
       tips="#140c50" body="#183890" heart="#2868b0" core="#58a0c8"/>
