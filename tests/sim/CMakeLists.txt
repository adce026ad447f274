cresset_tests(sim
    SOURCES hash_test.cpp properties_test.cpp
    LINK cresset_saves cresset_sim)
