cresset_tests(base
    SOURCES files_test.cpp line_test.cpp numbers_test.cpp text_test.cpp workers_test.cpp
    LINK cresset_base)
