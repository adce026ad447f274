find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)
find_package(OpenGL REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS window system)

add_executable(cresset-bench
    bestiary.cpp battle_maps.cpp crowd.cpp difference.cpp heaviest_views.cpp hud_scene.cpp main.cpp ratios.cpp
    replay_times.cpp stage.cpp opengl/mesh.cpp opengl/painter.cpp opengl/polygon.cpp)
target_link_libraries(cresset-bench
    PRIVATE cresset_bake cresset_hud cresset_import cresset_platform cresset_support cresset_ui cresset_view
            benchmark::benchmark hwy::hwy OpenGL::GL sfml-window sfml-system)
target_compile_definitions(cresset-bench PRIVATE CRESSET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GL_GLEXT_PROTOTYPES)

# With no time to fill, each benchmark runs one iteration.
add_test(NAME bench/RunsAndThePeerDrawsTheSamePicture
         COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 640x480x24 -noreset" $<TARGET_FILE:cresset-bench> --benchmark_min_time=0)
set_tests_properties(bench/RunsAndThePeerDrawsTheSamePicture
                     PROPERTIES TIMEOUT 300 ${with_a_display} SKIP_REGULAR_EXPRESSION "frame/opengl is skipped")
