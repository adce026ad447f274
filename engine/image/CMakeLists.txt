find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

cresset_library(image
    SOURCES decode.cpp encode.cpp size_text.cpp warp.cpp
    PUBLIC cresset_base
    PRIVATE ZLIB::ZLIB)
target_include_directories(cresset_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
