// Which weapon, spell or flask to use on a foe.
#pragma once

#include "sim/command.hpp"

namespace cresset::bot {

struct Stroke {
    Command command;
    int harm = 0;  ///< In tenths of a point.
    Ticks cooldown{};
    bool isAimed = false;  ///< It holds the party still for a moment.
};

/// Whether it is worth the party's supplies.
bool isHardFoe(const World& world, const Group& group);
/// The most harmful for its time that the champion could make now, on a group that is `steps` cells ahead.
std::optional<Stroke> bestStroke(const World& world, Seat seat, const Group& foe, int steps, bool mayAim);

}  // namespace cresset::bot
