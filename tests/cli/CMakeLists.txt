find_package(nlohmann_json REQUIRED)

cresset_tests(cli
    SOURCES
        autoplay_test.cpp bad_input_test.cpp check_test.cpp commands_test.cpp mistakes_test.cpp monster_bench_test.cpp
        monster_show_test.cpp playing_test.cpp program.cpp shipped_test.cpp soft_lock_test.cpp sound_test.cpp
        tutorial_test.cpp
    LINK cresset_audit cresset_cli nlohmann_json::nlohmann_json)
