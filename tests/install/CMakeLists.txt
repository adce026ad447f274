add_test(NAME install/RunsFromAMovedReadOnlyPrefix
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prefix_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
set_tests_properties(install/RunsFromAMovedReadOnlyPrefix PROPERTIES TIMEOUT 300)

# Debian 12's Clang can't compile some of its own standard library's ranges, and only trying tells which.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_test(NAME install/ClangCompilesEverything
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/other_compiler.py clang++ ${PROJECT_BINARY_DIR})
    set_tests_properties(install/ClangCompilesEverything PROPERTIES TIMEOUT 900 COST 200)
endif()
