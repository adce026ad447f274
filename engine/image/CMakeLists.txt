find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

cresset_library(image
    SOURCES decode.cpp encode.cpp size_text.cpp warp.cpp
    PUBLIC cresset_base
    PRIVATE ZLIB::ZLIB)

# stb_image 2.27 writes past a JPEG's Huffman table of over 256 symbols, and reads the unset end of a PNG's palette.
file(READ ${STB_INCLUDE_DIR}/stb_image.h stb)
string(REPLACE "L -= 17;" "if (n > 256) return 0; L -= 17;" stb "${stb}")
string(REPLACE "stbi_uc palette[1024]," "stbi_uc palette[1024] = {0}," stb "${stb}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/mended_stb "${stb}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/mended_stb stb/stb_image.h COPYONLY)  # only if it has changed
target_include_directories(cresset_image SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb ${STB_INCLUDE_DIR})
