cmake_minimum_required(VERSION 3.22)
project(Cresset VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(CMAKE_UNITY_BUILD "Compile each target as one file: much faster from scratch, slower after a small edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Fused multiply-adds would make the baker's floats differ between machines.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It misfires inside std::string on "literal" + string.
    add_compile_options(-Wno-restrict)
endif()

include(GNUInstallDirs)
# Not share/cresset, which under the prefix ~/.local is where the player's saves and mods are.
set(CRESSET_INSTALL_DATADIR ${CMAKE_INSTALL_DATADIR}/games/cresset)

# Declares the current folder as the library cresset_NAME, whose headers are included as "NAME/file.hpp".
# Each library has an include root of its own, so a header of a library that isn't linked can't be found.
function(cresset_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
    add_library(cresset_${name} STATIC ${arg_SOURCES})
    target_include_directories(cresset_${name} PUBLIC ${root})
    target_link_libraries(cresset_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(game/packaging)
# These are outside every inner loop, and build in about half the time this way.
foreach(name IN ITEMS audio audit cli content hud import live platform regress saves ui)
    target_compile_options(cresset_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
