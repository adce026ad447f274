// How a group finds its way to the party, and home again.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace cresset {

/// Steps. A longer way is not looked for, which bounds the cost of a tick on any size of level.
inline constexpr int pursuitReach = 24;

/// Where a step would take a group, whoever is there: through a door that it can open, and never into a hazard.
std::optional<Cell> stepFor(const World& world, const Group& group, Cell from, Direction side);

/// The same from its own cell, if nobody is there.
std::optional<Cell> freeStepFor(const World& world, const Group& group, Direction side);

enum class Gait : std::uint8_t {
    Stroll,
    Walk,
    Charge,
    Backwards,  ///< In any direction, without turning.
};

/// A free step that takes it further from its quarry.
std::optional<Direction> wayFromQuarry(const World& world, const Group& group, Gait gait);

/// The cell of the nearest lit cresset that it has a short, free way to.
std::optional<Cell> nearestLitCresset(const World& world, const Group& group);

/// The first step of a short, free way to the side or the back of `target`.
std::optional<Direction> wayRound(const World& world, const Group& group, Placement target);

/// The first step of a shortest way, round other groups if there is such a way and else up behind them. Of equal
/// ways, the one that needs no turn.
std::optional<Direction> wayTo(const World& world, const Group& group, Cell goal);

/// The direction that points most nearly at `goal`, whatever is between.
Direction bearingOf(const World& world, const Group& group, Cell goal);

}  // namespace cresset
