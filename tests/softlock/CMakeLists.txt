cresset_tests(softlock
    SOURCES
        diagrams_test.cpp planted_test.cpp real_rules_test.cpp scale_test.cpp searched.cpp shipped_test.cpp
        skill_test.cpp
    LINK cresset_sim cresset_softlock)
