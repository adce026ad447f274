find_package(SFML 2.5 REQUIRED COMPONENTS audio system)

cresset_library(audio
    SOURCES ambience_player.cpp audio.cpp effect_player.cpp
    PUBLIC cresset_base cresset_sound
    PRIVATE sfml-audio sfml-system)
