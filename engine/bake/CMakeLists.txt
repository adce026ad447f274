cresset_library(bake
    SOURCES bake.cpp library.cpp noise.cpp
    PUBLIC cresset_base cresset_image
    PRIVATE cresset_xml)
add_subdirectory(shape)
add_subdirectory(surface)
