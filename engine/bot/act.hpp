// The steps of a plan, each of which comes to a few commands.
#pragma once

#include "bot/hands.hpp"

namespace cresset::bot {

struct Act {
    enum class Kind : std::uint8_t {
        Walk,   ///< Turns that way, opens the door if there is one, and steps.
        Dash,   ///< The same against the clock, and so sideways rather than turn.
        Work,   ///< Switches `mechanism` over by hand.
        Warm,   ///< Renews the torch and revives the fallen at the cresset `mechanism`.
        Put,    ///< `item` on the floor, or into the alcove that way.
        Throw,  ///< `item`.
        Cast,   ///< `spell`.
        Take,   ///< `item` from within reach. It opens the chest `mechanism` first.
        Break,  ///< Beats down the door or the obstacle that way.
        Wait,   ///< `until`.
    };

    Kind kind = Kind::Walk;
    std::optional<Direction> way;  ///< None if any facing will do.
    Id<Mechanism> mechanism;
    Id<ItemKind> item;
    Id<Spell> spell;
    Ticks until{};
    Cell from;  ///< Where the plan has the party as this begins.
};

/// False if the rules refused some part of it.
bool carryOut(const Hands& hands, const Act& act);
/// Which way a party that faces `facing` is to face for a step.
Direction facingFor(const Act& step, Direction facing);

}  // namespace cresset::bot
