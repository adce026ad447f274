cresset_tests(balance
    SOURCES consequences_test.cpp monster_consequences_test.cpp shipped.cpp tactics.cpp tactics_test.cpp
    LINK cresset_analysis)
