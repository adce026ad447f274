cresset_tests(surface
    SOURCES ../recipes.cpp
            flame_test.cpp glow_test.cpp layers_test.cpp problems_test.cpp shipped_test.cpp sky_test.cpp tiling_test.cpp
    LINK cresset_bake)
