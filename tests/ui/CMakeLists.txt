cresset_tests(ui SOURCES game_test.cpp screen_test.cpp LINK cresset_ui)
