cresset_library(support
    SOURCES scratch.cpp
    PUBLIC cresset_base cresset_image GTest::gmock)
target_compile_definitions(cresset_support PRIVATE CRESSET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
