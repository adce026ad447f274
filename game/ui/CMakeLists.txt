find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_package(utf8cpp REQUIRED)
find_file(CRESSET_FONT NAMES Vollkorn-Medium.ttf Vollkorn-Medium.otf Vollkorn-Regular.ttf Vollkorn-Regular.otf
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES truetype/vollkorn opentype/vollkorn vollkorn TTF OTF
    DOC "The Vollkorn typeface" REQUIRED)

cresset_library(ui
    SOURCES canvas.cpp compass.cpp font.cpp game.cpp hud.cpp move_buffer.cpp screen.cpp
    PUBLIC cresset_base cresset_image cresset_sim cresset_view
    PRIVATE utf8cpp)
target_include_directories(cresset_ui SYSTEM PRIVATE ${STB_INCLUDE_DIR})
set_source_files_properties(font.cpp PROPERTIES COMPILE_DEFINITIONS CRESSET_FONT="${CRESSET_FONT}")
