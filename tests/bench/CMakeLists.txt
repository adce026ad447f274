find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)

add_executable(cresset-bench main.cpp ratios.cpp stage.cpp)
target_link_libraries(cresset-bench PRIVATE cresset_view benchmark::benchmark hwy::hwy)
target_compile_definitions(cresset-bench PRIVATE CRESSET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
