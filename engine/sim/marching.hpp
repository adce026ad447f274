// How a group turns and steps.
#pragma once

#include "sim/event.hpp"
#include "sim/pursuit.hpp"

namespace cresset {

/// Turns each member that is free a quarter towards `goal`.
void face(World& world, Group& group, Direction goal);

/// Turns that way, opens the door if there is one, and steps once every member has turned and the cell is free.
/// True once it has stepped. It takes no step that it would at once back away from.
bool head(World& world, Id<Group> id, Direction way, Gait gait, Events& events);

/// Makes for `goal` by the shortest way, or round it if it flanks. False if it knows of none.
bool makeFor(World& world, Id<Group> id, Cell goal, Gait gait, Events& events);

/// Frees the cell that it came from, once it is half way out of it.
void leaveOldCell(World& world, Id<Group> id);

/// Frees both its cell and the one that it came from.
void vacate(World& world, Id<Group> id);

}  // namespace cresset
