cresset_tests(rules
    SOURCES
        alertness_test.cpp armoury.cpp behaviour_test.cpp combat_test.cpp groups_test.cpp items_test.cpp magic_test.cpp
        monster_attacks_test.cpp naps_test.cpp party_test.cpp senses_test.cpp
    LINK cresset_sim)
