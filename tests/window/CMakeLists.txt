add_test(NAME window/KeysMoveTheParty
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24"
            ${CMAKE_CURRENT_SOURCE_DIR}/keys_test.sh $<TARGET_FILE:cresset> ${CMAKE_CURRENT_SOURCE_DIR}/yard.xml)
set_tests_properties(window/KeysMoveTheParty PROPERTIES TIMEOUT 120)
