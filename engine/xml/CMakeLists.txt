find_path(RAPIDXML_INCLUDE_DIR rapidxml.hpp PATH_SUFFIXES rapidxml REQUIRED)
find_package(utf8cpp REQUIRED)

cresset_library(xml
    SOURCES
        advice.cpp conform.cpp document.cpp element.cpp encoding.cpp escapes.cpp form.cpp nesting.cpp source.cpp
        value.cpp
    PUBLIC cresset_base
    PRIVATE utf8cpp)
target_include_directories(cresset_xml SYSTEM PRIVATE ${RAPIDXML_INCLUDE_DIR})
