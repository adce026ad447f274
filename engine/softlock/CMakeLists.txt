cresset_library(softlock
    SOURCES
        diagrams.cpp search.cpp softlock.cpp
        stages.cpp supplies.cpp
        bits.cpp board.cpp relevance.cpp zones.cpp
        alarms.cpp chances.cpp consequences.cpp moves.cpp reach.cpp
    PUBLIC cresset_content
    PRIVATE cresset_bot)
