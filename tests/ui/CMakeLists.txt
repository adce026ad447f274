cresset_tests(ui
    SOURCES
        blend_test.cpp canvas_test.cpp exploring_test.cpp game_test.cpp live_player.cpp map_browser_test.cpp
        menus_test.cpp mods_page_test.cpp overlay_test.cpp player.cpp reloading_test.cpp saving_test.cpp
        settings_test.cpp
    LINK cresset_bake cresset_live cresset_ui)
