add_executable(cresset-replays main.cpp)
target_link_libraries(cresset-replays PRIVATE cresset_saves)
set_target_properties(cresset-replays PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(recordings down-the-pit.xml through-the-keep.xml)
list(TRANSFORM recordings PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(arguments ${CMAKE_CURRENT_SOURCE_DIR}/game ${recordings})
add_test(NAME replays/MatchTheirPinnedHashes COMMAND cresset-replays ${arguments})

# Unoptimised, which is both quicker to build and further from the usual build.
set(clang_build ${PROJECT_BINARY_DIR}/clang)
add_test(NAME replays/MatchInAClangBuild
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${PROJECT_SOURCE_DIR} ${clang_build}
                 --build-generator ${CMAKE_GENERATOR} --build-target cresset-replays --build-noclean
                 --build-options -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None
                 --test-command ${clang_build}/tests/cresset-replays ${arguments})
# The cost starts it first, so that the short tests run beside it.
set_tests_properties(replays/MatchInAClangBuild PROPERTIES TIMEOUT 600 COST 100)
