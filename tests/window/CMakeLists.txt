add_test(NAME window/NewGameKillLootSaveQuitAndLoad
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset"
            ${CMAKE_CURRENT_SOURCE_DIR}/play_test.sh $<TARGET_FILE:cresset> ${CMAKE_CURRENT_SOURCE_DIR}/mod)
set_tests_properties(window/NewGameKillLootSaveQuitAndLoad PROPERTIES TIMEOUT 180)
