// What the bot makes of where the party stands.
#pragma once

#include "sim/world.hpp"

namespace cresset::bot {

/// Grows with all that can't be undone.
std::int64_t scoreOf(const World& world);
/// Whether the party can linger there: on nothing that moves or feels it, and out of the way of traps.
bool isQuietSpot(const World& world);
/// Whether it has a win, or a way to a level that the party has never been on.
bool leadsOn(const World& world, Id<Level> level);
/// Whether a missile is in that cell, or will be before a party could cross it.
bool isMissileNear(const World& world, Cell cell);

}  // namespace cresset::bot
