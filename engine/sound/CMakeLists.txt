find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

cresset_library(sound
    SOURCES
        audio_file.cpp clip.cpp clip_maker.cpp cues.cpp earshot.cpp echo.cpp filters.cpp hearing.cpp loop.cpp signal.cpp
        sources.cpp synthesiser.cpp
    PUBLIC cresset_base cresset_content cresset_sim
    PRIVATE PkgConfig::sndfile)
