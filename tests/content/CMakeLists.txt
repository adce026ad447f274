cresset_tests(content
    SOURCES
        archives_test.cpp behaviour_test.cpp databases_test.cpp descriptions_test.cpp effects_test.cpp formats_test.cpp
        level_problems_test.cpp level_test.cpp mechanisms_test.cpp mod_layout_test.cpp modded_game.cpp mods_test.cpp
        provenance_test.cpp summary.cpp
    LINK cresset_audit cresset_content cresset_formats)
