cresset_library(sim
    SOURCES
        command.cpp formation.cpp groups.cpp hash.cpp passage.cpp pursuit.cpp script.cpp senses.cpp tick.cpp world.cpp
    PUBLIC cresset_base cresset_content)
