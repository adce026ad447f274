// Moves the party, groups and items along their routes. Whoever finds no room at the far end stays where it is.
#pragma once

#include "sim/event.hpp"
#include "sim/mechanisms/routes.hpp"

namespace cresset {

/// Those on the floor of a cell of the party's level.
void carryItems(World& world, Cell from, const Route& route);

/// With what it carries. It counts as dead, and leaves no remains.
void removeGroup(World& world, Id<Group> id);

/// False if there is no room. One that leaves the level is a new group on the other, and dead on this one.
bool carryGroup(World& world, Id<Group> id, const Route& route, Events& events);

/// False if there is no room. If it leaves the level, so do the events about that level's monsters and mechanisms.
bool carryParty(World& world, const Route& route, Events& events);

}  // namespace cresset
