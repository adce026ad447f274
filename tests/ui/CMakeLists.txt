cresset_tests(ui
    SOURCES canvas_test.cpp game_test.cpp menus_test.cpp player.cpp saving_test.cpp settings_test.cpp
    LINK cresset_ui)
