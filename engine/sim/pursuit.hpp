// How a group finds its way to the party, and home again.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace cresset {

/// Steps. A longer way is not looked for, which bounds the cost of a tick on any size of level.
inline constexpr int pursuitReach = 24;

/// The first step of a shortest way, round other groups if there is such a way and else up behind them. Of equal
/// ways, the one that needs no turn.
std::optional<Direction> wayTo(const World& world, const Group& group, Cell goal);

/// The direction that points most nearly at the party, whatever is between.
Direction bearingOfParty(const World& world, const Group& group);

}  // namespace cresset
