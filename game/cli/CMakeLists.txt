cresset_library(cli
    SOURCES
        argument_values.cpp arguments.cpp cli.cpp command_line.cpp monster_arguments.cpp

        bake.cpp check.cpp convert.cpp model_files.cpp monster_show.cpp formats.cpp game_files.cpp info.cpp invocation.cpp play.cpp regress.cpp render.cpp replay.cpp
        run.cpp sound.cpp soundtrack.cpp state.cpp
    PUBLIC cresset_base
    PRIVATE
        cresset_audio cresset_audit cresset_bake cresset_content cresset_formats cresset_import cresset_platform cresset_regress cresset_saves cresset_sim
        cresset_sound cresset_ui cresset_view CLI11::CLI11)
target_compile_definitions(cresset_cli PRIVATE CRESSET_VERSION="${PROJECT_VERSION}")
