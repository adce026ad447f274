find_package(ZLIB REQUIRED)

cresset_library(support
    SOURCES drawing.cpp game_folder.cpp random_game.cpp scratch.cpp zip_bytes.cpp
    PUBLIC cresset_base cresset_content cresset_image cresset_sim GTest::gmock
    PRIVATE ZLIB::ZLIB)
target_compile_options(cresset_support PRIVATE -O0)
target_compile_definitions(cresset_support PRIVATE CRESSET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The soak runs these ten million times.
target_sources(cresset_support PRIVATE invariants.cpp)
set_source_files_properties(invariants.cpp PROPERTIES COMPILE_OPTIONS -O2)
