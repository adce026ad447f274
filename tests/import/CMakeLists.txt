cresset_tests(import
    SOURCES
        encounterplus/battle_map.cpp encounterplus/contents_test.cpp encounterplus/packages_test.cpp
        encounterplus/walls_test.cpp
    LINK cresset_import)
