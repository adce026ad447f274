# The descriptions are built into the program. Each may use the types and sets of those before it.
set(descriptions values combat sounds monsters database level model surface others)
foreach(name IN LISTS descriptions)
    set(file descriptions/${name}.xml)
    file(READ ${file} text)
    string(APPEND embedded "    Description{\"${file}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(descriptions.cpp.in descriptions.cpp @ONLY)

cresset_library(formats
    SOURCES formats.cpp read_descriptions.cpp reference.cpp schema.cpp ${CMAKE_CURRENT_BINARY_DIR}/descriptions.cpp
    PUBLIC cresset_xml)
# Every compiler that we support takes longer strings than the standard promises.
target_compile_options(cresset_formats PRIVATE -Wno-overlength-strings)
