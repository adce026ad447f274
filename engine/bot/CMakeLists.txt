cresset_library(bot
    SOURCES
        autoplay.cpp diagnosis.cpp hands.cpp sitting.cpp surroundings.cpp wishes.cpp
        act.cpp imagination.cpp planner.cpp recital.cpp solution.cpp wiring.cpp
        arms.cpp care.cpp combatant.cpp footwork.cpp kit.cpp worth.cpp
    PUBLIC cresset_sim
    PRIVATE cresset_analysis cresset_saves)
