// What can get from one cell to the next, with the doors as they are now.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace cresset {

Id<Door> doorAt(const Level& level, Cell cell, Direction side);

/// The cell that a step leads to, whoever is in it. None if a wall, a door or a prop is in the way.
std::optional<Cell> stepFrom(const World& world, Cell cell, Direction side);

bool canSeeAcross(const World& world, Cell cell, Direction side);

}  // namespace cresset
