find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_package(hwy REQUIRED)
find_package(utf8cpp REQUIRED)

# Painting, input and widgets, which know nothing of the world.
add_library(cresset_toolkit STATIC
    input/bindings.cpp input/gestures.cpp
    paint/blend.cpp paint/canvas.cpp paint/canvas_text.cpp paint/font.cpp paint/grain.cpp paint/layer.cpp
    paint/look.cpp paint/resample.cpp
    widgets/controls.cpp widgets/gallery.cpp widgets/ui.cpp)
target_include_directories(cresset_toolkit PUBLIC ${PROJECT_BINARY_DIR}/include/ui)
target_include_directories(cresset_toolkit SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(cresset_toolkit PUBLIC cresset_base cresset_content cresset_image
    PRIVATE cresset_installation hwy::hwy utf8cpp)
# It includes itself once for each of Highway's targets.
set_source_files_properties(paint/blend.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What is shown and touched during a game.
add_library(cresset_hud STATIC
    hud/compass.cpp hud/fittings.cpp hud/floaters.cpp hud/hint_list.cpp hud/hints.cpp hud/hud.cpp hud/notices.cpp
    hud/party_panel.cpp hud/reaching.cpp hud/sighting.cpp hud/threats.cpp hud/volunteers.cpp
    journal/automap.cpp journal/chart.cpp journal/chart_ink.cpp journal/floor_pictures.cpp journal/journal.cpp
    parts/emblems.cpp parts/pieces.cpp
    plan/plan.cpp plan/plan_signs.cpp
    sheet/character_sheet.cpp sheet/figures.cpp sheet/spellbook.cpp
    words/cards.cpp words/messages.cpp words/phrases.cpp words/prompts.cpp)
target_link_libraries(cresset_hud PUBLIC cresset_sim cresset_toolkit cresset_view PRIVATE utf8cpp)

# The app round them, and its menus.
cresset_library(ui
    SOURCES
        app/app.cpp app/bulletin.cpp app/chimes.cpp app/command_buffer.cpp app/game.cpp app/session.cpp app/settings.cpp
        app/spectator.cpp app/view_painter.cpp
        menus/bindings_list.cpp menus/ending_page.cpp menus/help_page.cpp menus/logo.cpp menus/map_pages.cpp
        menus/mods_page.cpp menus/options_page.cpp menus/party_page.cpp menus/pause_page.cpp menus/play_options.cpp
        menus/question_page.cpp menus/save_words.cpp menus/saves_page.cpp menus/shell.cpp menus/title_page.cpp
        overlay/minimap.cpp overlay/overlay.cpp overlay/wiring.cpp
    PUBLIC cresset_hud cresset_saves cresset_toolkit cresset_view
    PRIVATE cresset_formats)
