cresset_tests(mechanisms
    SOURCES examples_test.cpp first_level_test.cpp guide.cpp mechanisms_test.cpp
            staging_test.cpp travel_test.cpp wires_test.cpp workshop.cpp
    LINK cresset_sim)
