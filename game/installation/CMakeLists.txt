cresset_library(installation SOURCES installation.cpp)

cmake_path(ABSOLUTE_PATH CRESSET_INSTALL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE data)
cmake_path(RELATIVE_PATH data BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(cresset_installation PRIVATE CRESSET_DATA_FROM_PROGRAM="${data}")

# Lets the programs that are built into `folder` run where they are, on the checkout's data and the build's fonts.
function(cresset_signpost folder)
    file(MAKE_DIRECTORY ${folder})
    file(REAL_PATH ${folder} from)
    file(REAL_PATH ${PROJECT_SOURCE_DIR} data)
    file(REAL_PATH ${PROJECT_BINARY_DIR}/fonts fonts)
    cmake_path(RELATIVE_PATH data BASE_DIRECTORY ${from})
    cmake_path(RELATIVE_PATH fonts BASE_DIRECTORY ${from})
    file(WRITE ${folder}/cresset.paths "${data}\n${fonts}\n")
endfunction()

# Finds one of the system's typefaces. It is linked into the build's fonts, and copied into an installation's, as `name`.
function(cresset_font name variable description)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FILES;FOLDERS")
    find_file(${variable} NAMES ${arg_FILES} PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        PATH_SUFFIXES ${arg_FOLDERS} TTF OTF DOC ${description} REQUIRED)
    file(REAL_PATH ${${variable}} font)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/fonts)
    file(CREATE_LINK ${font} ${PROJECT_BINARY_DIR}/fonts/${name} SYMBOLIC)
    install(FILES ${font} DESTINATION ${CRESSET_INSTALL_DATADIR}/fonts RENAME ${name})
endfunction()

cresset_font(text.ttf CRESSET_FONT "The Vollkorn typeface"
    FILES Vollkorn-Medium.ttf Vollkorn-Medium.otf Vollkorn-Regular.ttf Vollkorn-Regular.otf
    FOLDERS truetype/vollkorn opentype/vollkorn vollkorn)
cresset_font(bold.ttf CRESSET_BOLD_FONT "The Vollkorn typeface, in bold"
    FILES Vollkorn-Bold.ttf Vollkorn-Bold.otf
    FOLDERS truetype/vollkorn opentype/vollkorn vollkorn)
cresset_font(cjk.ttc CRESSET_CJK_FONT "WenQuanYi Micro Hei, for Chinese, Japanese and Korean"
    FILES wqy-microhei.ttc
    FOLDERS truetype/wqy wenquanyi/wqy-microhei wqy-microhei-fonts wqy-microhei)
cresset_font(symbols.ttf CRESSET_SYMBOL_FONT "DejaVu Sans, for symbols and further scripts"
    FILES DejaVuSans.ttf
    FOLDERS truetype/dejavu dejavu-sans-fonts dejavu)
