cresset_tests(bot
    SOURCES fighting_test.cpp puzzles_test.cpp solutions_test.cpp stuck_test.cpp trial.cpp
    LINK cresset_bot)
