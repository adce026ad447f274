cresset_tests(regress
    SOURCES
        command_test.cpp compare_test.cpp draw_changes_test.cpp report_test.cpp suite_folder.cpp suite_test.cpp
        update_test.cpp
    LINK cresset_cli cresset_regress)
