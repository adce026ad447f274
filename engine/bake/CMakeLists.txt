find_package(ZLIB REQUIRED)

cresset_library(bake
    SOURCES bake.cpp crew.cpp ledger.cpp noise.cpp picture_files.cpp recipe_file.cpp
    PUBLIC cresset_base cresset_image
    PRIVATE cresset_formats ZLIB::ZLIB)
# Neither changes a result. They let square roots and comparisons compile to single instructions, with no branch.
target_compile_options(cresset_bake PRIVATE -fno-math-errno -fno-trapping-math)
add_subdirectory(shape)
add_subdirectory(surface)
