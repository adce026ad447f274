find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

cresset_library(archive
    SOURCES file_tree.cpp zip.cpp
    PUBLIC cresset_base
    PRIVATE PkgConfig::libzip)
