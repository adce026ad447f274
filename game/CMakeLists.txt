find_package(CLI11 REQUIRED)

add_subdirectory(installation)
add_subdirectory(ui)
add_subdirectory(live)
add_subdirectory(platform)
add_subdirectory(platform/audio)
add_subdirectory(cli)

add_executable(cresset main.cpp)
target_link_libraries(cresset PRIVATE cresset_cli cresset_installation)
cresset_signpost(${PROJECT_BINARY_DIR})
