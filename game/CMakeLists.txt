find_package(CLI11 REQUIRED)

add_subdirectory(ui)
add_subdirectory(live)
add_subdirectory(platform)
add_subdirectory(platform/audio)
add_subdirectory(cli)

add_executable(cresset main.cpp)
target_link_libraries(cresset PRIVATE cresset_cli)
target_compile_definitions(cresset PRIVATE CRESSET_DATA_DIR="${PROJECT_SOURCE_DIR}")
