find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Declares the tests of one folder, linked with the libraries that they test.
function(cresset_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name}_tests ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE cresset_support GTest::gmock_main ${arg_LINK})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
                         PROPERTIES TIMEOUT 300)
endfunction()

add_subdirectory(support)
add_subdirectory(base)
add_subdirectory(xml)
add_subdirectory(image)
add_subdirectory(content)
add_subdirectory(sim)
add_subdirectory(view)
add_subdirectory(bake/shape)
add_subdirectory(bake/surface)
add_subdirectory(bench)
