find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)

cresset_tests(view
    SOURCES
        action_test.cpp fixtures_test.cpp floor_art_test.cpp light_test.cpp modders_art_test.cpp
        monster_rules_test.cpp motion_test.cpp noisy_content.cpp painters_test.cpp picking_test.cpp random_scene.cpp
        shot.cpp sight_test.cpp sprite_pixels_test.cpp stage.cpp turning_test.cpp walk_test.cpp
    LINK cresset_view hwy::hwy ZLIB::ZLIB)
# It replaces `new`, as ThreadSanitizer does.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_sources(view_tests PRIVATE allocation_test.cpp)
endif()
