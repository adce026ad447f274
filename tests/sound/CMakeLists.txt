cresset_tests(sound
    SOURCES audio_test.cpp hearing_test.cpp reader_test.cpp shipped_test.cpp sound_game.cpp synthesiser_test.cpp
    LINK cresset_audio cresset_sound)
