find_package(nlohmann_json REQUIRED)

cresset_tests(import
    SOURCES
        commands_test.cpp golden_test.cpp importing.cpp lv_test.cpp mapping_test.cpp samples_test.cpp tile_map_test.cpp
        warlock_logic_test.cpp warlock_test.cpp

        encounterplus/battle_map.cpp encounterplus/contents_test.cpp encounterplus/packages_test.cpp
        encounterplus/walls_test.cpp

        ../cli/program.cpp ../sim/mechanisms/guide.cpp
    LINK cresset_cli cresset_import cresset_regress cresset_saves nlohmann_json::nlohmann_json)
