find_package(utf8cpp REQUIRED)

cresset_library(cli
    SOURCES
        argument_values.cpp arguments.cpp cli.cpp command_line.cpp invocation.cpp monster_arguments.cpp

        autoplay.cpp bake.cpp check.cpp convert.cpp formats.cpp info.cpp monster_duel.cpp monster_new.cpp
        monster_preview.cpp monster_show.cpp play.cpp regress.cpp render.cpp replay.cpp run.cpp sound.cpp

        game_files.cpp model_files.cpp monster_sheet.cpp new_files.cpp soundtrack.cpp state.cpp
    PUBLIC cresset_base
    PRIVATE
        cresset_analysis cresset_audio cresset_audit cresset_bake cresset_bot cresset_content cresset_formats
        cresset_import cresset_live cresset_platform cresset_regress cresset_saves cresset_sim cresset_sound cresset_ui
        cresset_view cresset_xml CLI11::CLI11 utf8cpp)
target_compile_definitions(cresset_cli PRIVATE CRESSET_VERSION="${PROJECT_VERSION}")
