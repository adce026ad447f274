add_test(NAME window/NewGameKillLootSaveQuitAndLoad
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset"
            ${CMAKE_CURRENT_SOURCE_DIR}/play_test.sh $<TARGET_FILE:cresset> ${CMAKE_CURRENT_SOURCE_DIR}/mod)
set_tests_properties(window/NewGameKillLootSaveQuitAndLoad PROPERTIES TIMEOUT 180 RESOURCE_LOCK xvfb)

function(cresset_fullscreen_test name server_args)
    add_test(NAME window/${name}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset ${server_args}"
                ${CMAKE_CURRENT_SOURCE_DIR}/fullscreen_test.sh $<TARGET_FILE:cresset> ${CMAKE_CURRENT_SOURCE_DIR}/mod)
    # xvfb-run can give one number to two servers that start together.
    set_tests_properties(window/${name} PROPERTIES TIMEOUT 120 RESOURCE_LOCK xvfb)
endfunction()
cresset_fullscreen_test(GoesFullscreenOnce "")
cresset_fullscreen_test(SurvivesFullscreenWithNoRandR "-extension RANDR")
