# Any further arguments are for Xvfb.
function(cresset_window_test name script)
    list(JOIN ARGN " " more)
    add_test(NAME window/${name}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset ${more}"
                ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:cresset> ${CMAKE_CURRENT_SOURCE_DIR}/mod)
    set_tests_properties(window/${name} PROPERTIES TIMEOUT 180 ${with_a_display})
endfunction()

cresset_window_test(NewGameKillLootSaveQuitAndLoad play_test.sh)
cresset_window_test(GoesFullscreenOnce fullscreen_test.sh)
cresset_window_test(SurvivesFullscreenWithNoRandR fullscreen_test.sh -extension RANDR)
