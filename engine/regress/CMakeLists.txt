find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

file(READ page/report.css report_style)
file(READ page/report.js report_script)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/report.css page/report.js)
configure_file(page/assets.cpp.in assets.cpp @ONLY)

cresset_library(regress
    SOURCES
        draw_changes.cpp draw_pairs.cpp draw_record.cpp file_batch.cpp judge.cpp outcome.cpp pixels.cpp report.cpp
        run.cpp staging.cpp suite.cpp page/html.cpp ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp
    PUBLIC cresset_base cresset_view
    PRIVATE cresset_formats cresset_import nlohmann_json::nlohmann_json utf8cpp)
