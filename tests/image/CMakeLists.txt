find_package(ZLIB REQUIRED)

cresset_tests(image
    SOURCES image_test.cpp
    LINK cresset_image ZLIB::ZLIB)
