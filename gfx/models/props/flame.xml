<!-- The fire of a cresset or a brazier. It is added to the scene, so black shows nothing. -->
<flame size="160 224" frames="12" base="80 192" extent="96 150" tongues="4" turbulence="1.25" sparks="7" halo="0.25" seed="2"/>
