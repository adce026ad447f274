cresset_library(sim
    SOURCES
        command.cpp script.cpp tick.cpp words.cpp world.cpp
        field_walk.cpp hash.cpp level_fields.cpp party_fields.cpp
        champions.cpp exploration.cpp handling.cpp inventory.cpp light.cpp log.cpp movement.cpp passage.cpp
        combat.cpp condition.cpp effects.cpp formation.cpp magic.cpp missiles.cpp targets.cpp wounds.cpp
        alertness.cpp groups.cpp marching.cpp monster_attacks.cpp naps.cpp noise.cpp pursuit.cpp senses.cpp
        broods.cpp circumstances.cpp deeds.cpp loot.cpp quarry.cpp settling.cpp
        agenda.cpp mechanisms/by_hand.cpp mechanisms/circuit.cpp mechanisms/machinery.cpp mechanisms/prizes.cpp
        mechanisms/routes.cpp mechanisms/sensors.cpp mechanisms/switching.cpp mechanisms/travel.cpp
    PUBLIC cresset_base cresset_content)
