add_test(NAME install/RunsFromAMovedReadOnlyPrefix
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prefix_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
set_tests_properties(install/RunsFromAMovedReadOnlyPrefix PROPERTIES TIMEOUT 300)
