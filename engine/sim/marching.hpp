// How a group turns and steps.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// Turns each member that is free a quarter towards `goal`.
void face(World& world, Group& group, Direction goal);

enum class Gait : std::uint8_t { Stroll, Walk, Charge };

/// Turns that way, opens the door if there is one, and steps once every member has turned and the cell is free.
/// True once it has stepped.
bool head(World& world, Id<Group> id, Direction way, Gait gait, Events& events);

/// Makes for `goal` by the shortest way. False if it knows of none.
bool makeFor(World& world, Id<Group> id, Cell goal, Gait gait, Events& events);

/// Frees the cell that it came from, once it is half way out of it.
void leaveOldCell(World& world, Id<Group> id);

}  // namespace cresset
