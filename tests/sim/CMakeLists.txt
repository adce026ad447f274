cresset_tests(sim
    SOURCES groups_test.cpp hash_test.cpp line_test.cpp party_test.cpp properties_test.cpp senses_test.cpp
    LINK cresset_sim rapidcheck)
