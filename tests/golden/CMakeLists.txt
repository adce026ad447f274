cresset_tests(golden SOURCES golden_test.cpp LINK cresset_regress)
